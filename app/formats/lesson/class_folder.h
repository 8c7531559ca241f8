#pragma once

#include "app/formats/lesson/homework.h"

namespace lab {

/// The files that a class has handed in, sorted into those to mark and those to tell the teacher about.
struct ClassFolder {
    Q_DECLARE_TR_FUNCTIONS(ClassFolder)

public:
    struct Entry {
        /// From the folder that was given.
        QString file;
        HandIn handIn;
    };

    /// Of files and folders, with the folders below them. Throws Diagnostic.
    static ClassFolder read(const QStringList& paths);
    static bool hasHandIn(const QStringList& paths);

    /// All of one homework, in the order of their names.
    std::vector<Entry> entries;
    /// Each as file: cause.
    QStringList remarks;

private:
    void keepOneHomework(const std::vector<Homework>& sent);
    void sortOutDuplicates();
};

} // namespace lab
