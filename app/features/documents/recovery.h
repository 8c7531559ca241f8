#pragma once

#include "app/features/documents/run_file.h"

#include <QLockFile>

namespace lab {

/// Keeps a window's unsaved work in a file of its own, which is locked for as long as the window lives.
/// A file without a living lock is what a crash has left.
class Recovery {
    Q_DECLARE_TR_FUNCTIONS(Recovery)

public:
    struct Search {
        std::optional<Work> work{};
        QDateTime written{};
        /// Where the files that could not be read are now.
        QStringList setAside{};
    };

    explicit Recovery(QString folder);

    /// Returns why not, or an empty text.
    QString keep(const Work& work);
    void clear();

    /// Finds the newest work that a crash has left, and locks it against other windows.
    Search claim();
    void releaseClaim() { m_claim.reset(); }
    void deleteClaim();

private:
    static std::unique_ptr<QLockFile> lock(const QString& file);

    QString m_folder;
    QString m_file;
    std::unique_ptr<QLockFile> m_lock;
    QString m_claimed;
    std::unique_ptr<QLockFile> m_claim;
};

} // namespace lab
