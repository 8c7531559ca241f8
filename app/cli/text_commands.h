#pragma once

#include "app/cli/arguments.h"

namespace lab::cli {

/// The commands that print text. Each takes its name and then its arguments.
class TextCommands {
    Q_DECLARE_TR_FUNCTIONS(TextCommands)

public:
    static ExitCode run(const QStringList& words);
    static ExitCode describe(const QStringList& words);
};

} // namespace lab::cli
