#pragma once

#include "app/services/lab/branches.h"

#include <QDateTime>

namespace lab {

/// A run that is not saved, and where the user was in it.
struct Work {
    Branches run;
    Time time{};
    /// Of the file that it came from, if any, and when that had last been written.
    QString path{};
    QDateTime stamp{};
    std::vector<Bookmark> bookmarks{};
    /// The text that the user opened or pasted. It may hold secrets.
    QByteArray source{};
    whatif::Plan plan{};
};

/// A run with its branches as a scenario file.
class RunFile {
    Q_DECLARE_TR_FUNCTIONS(RunFile)

public:
    /// As a plain scenario wherever that loses nothing, as that is easier to read.
    static QByteArray shareable(const Work& work);
    /// With the user's actions apart from the scenario's, even if there is one branch.
    static QByteArray withBranches(const Work& work);

    /// Returns why not, or an empty text, and replaces the file whole or not at all.
    static QString save(const QString& path, const Work& work);

private:
    static Scenario covering(const Work& work);
};

} // namespace lab
