#pragma once

#include "app/session/branches.h"

namespace lab {

/// A run with its branches as a scenario file.
class RunFile {
    Q_DECLARE_TR_FUNCTIONS(RunFile)

public:
    /// As a plain scenario wherever that loses nothing, so that every release can read it.
    static QByteArray shareable(const Branches& run, const std::vector<Bookmark>& bookmarks = {});
    /// With the user's actions apart from the scenario's, even if there is one branch.
    static QByteArray withBranches(const Branches& run, const std::vector<Bookmark>& bookmarks = {});

    /// Each returns why not, or an empty text, and replaces the file whole or not at all.
    static QString save(const QString& path, const Branches& run,
                        const std::vector<Bookmark>& bookmarks = {});
    static QString write(const QString& path, const QByteArray& bytes);

private:
    static Scenario covering(const Branches& run);
};

} // namespace lab
