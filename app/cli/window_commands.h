#pragma once

#include "app/cli/arguments.h"

namespace lab::cli {

/// The commands that draw. They need a QApplication.
class WindowCommands {
    Q_DECLARE_TR_FUNCTIONS(WindowCommands)

public:
    /// With an empty path, on the first example.
    static int open(const QString& path);
    static ExitCode exportPicture(const QStringList& words);
};

} // namespace lab::cli
