#pragma once

#include "app/cli/arguments.h"

namespace lab::cli {

/// The commands about lessons. Each takes its name and then its arguments.
class CourseCommands {
    Q_DECLARE_TR_FUNCTIONS(CourseCommands)

public:
    static ExitCode lessons(const QStringList& words);
    static ExitCode events(const QStringList& words);
    static ExitCode check(const QStringList& words);

private:
    /// The files that an id, a file or a folder stands for.
    static QStringList filesOf(const QString& name, const Arguments& arguments);
    /// Returns how many faults it printed.
    static int checkGlossary();
};

} // namespace lab::cli
