#pragma once

#include "app/cli/arguments.h"

namespace lab::cli {

/// The command that opens the window. It needs a QApplication.
class WindowCommands {
    Q_DECLARE_TR_FUNCTIONS(WindowCommands)

public:
    /// With an empty path, on the first example.
    static int open(const QString& path);
};

} // namespace lab::cli
