#pragma once

#include "app/cli/arguments.h"

namespace lab::cli {

/// Each takes its name and then its arguments. Those that draw need a QApplication.
class Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    static ExitCode run(const QStringList& words);
    static ExitCode describe(const QStringList& words);
    static ExitCode importGroup(const QStringList& words);
    static ExitCode explain(const QStringList& words);
    static ExitCode exportView(const QStringList& words);
    static ExitCode compare(const QStringList& words);
    static ExitCode sweep(const QStringList& words);
    static ExitCode find(const QStringList& words);
    static ExitCode lessons(const QStringList& words);
    static ExitCode link(const QStringList& words);
    static ExitCode events(const QStringList& words);
    static ExitCode grade(const QStringList& words);
    static ExitCode check(const QStringList& words);
};

} // namespace lab::cli
