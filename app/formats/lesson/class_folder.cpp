#include "app/formats/lesson/class_folder.h"

#include <QDir>
#include <QDirIterator>

#include <algorithm>

namespace lab {
namespace {

constexpr std::size_t mostClassFiles = 2000;

/// Their paths, by the names to show. It stops one past the limit.
std::map<QString, QString> classFilesAt(const QStringList& paths) {
    std::map<QString, QString> files;
    for (const QString& path : paths) {
        if (const QString name = QFileInfo(path).fileName(); !QFileInfo(path).isDir())
            files[files.contains(name) ? path : name] = path;
        // A learning platform's download has a folder for each student.
        for (QDirIterator next(path, QDir::Files, QDirIterator::Subdirectories);
             next.hasNext() && files.size() <= mostClassFiles;) {
            const QString file = next.next();
            const QString name =
                QDir::toNativeSeparators(QDir(path).relativeFilePath(next.fileInfo().absoluteFilePath()));
            files[files.contains(name) ? file : name] = file;
        }
    }
    return files;
}

} // namespace

bool ClassFolder::hasHandIn(const QStringList& paths) {
    return std::ranges::any_of(classFilesAt(paths), [](const auto& each) {
        QFile file(each.second);
        return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) && HandIn::isOne(file.read(4096));
    });
}

ClassFolder ClassFolder::read(const QStringList& paths) {
    const auto files = classFilesAt(paths);
    if (files.size() > mostClassFiles)
        throw Diagnostic{0, tr("there are more than %1 files").arg(mostClassFiles)};
    ClassFolder folder;
    std::vector<Homework> sent;
    for (const auto& [name, path] : files) {
        try {
            const QByteArray bytes = InputFile::read(path);
            if (Homework::isOne(bytes))
                sent.push_back(Homework::read(bytes));
            else if (HandIn::isOne(bytes))
                folder.entries.push_back({name, HandIn::read(bytes)});
            else
                folder.remarks
                    << tr("%1 is not marked: it is not a file that a student handed in.").arg(name);
        } catch (const Diagnostic& error) {
            folder.remarks << tr("%1 is not marked: %2.").arg(name, error.cause);
        }
    }
    folder.keepOneHomework(sent);
    folder.sortOutDuplicates();
    std::ranges::stable_sort(folder.entries, {},
                             [](const Entry& entry) { return entry.handIn.name.toCaseFolded(); });
    return folder;
}

void ClassFolder::keepOneHomework(const std::vector<Homework>& sent) {
    // The teacher's own file decides, or else the majority.
    std::map<QString, std::pair<bool, int>> votes;
    for (const Homework& homework : sent)
        votes[homework.id()].first = true;
    for (const Entry& entry : entries)
        ++votes[entry.handIn.homework.id()].second;
    const auto chosen = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    std::erase_if(entries, [&](const Entry& entry) {
        const bool foreign = entry.handIn.homework.id() != chosen->first;
        if (foreign)
            remarks << tr("%1 is not marked: it answers another homework, “%2”.")
                           .arg(entry.file, entry.handIn.homework.title());
        return foreign;
    });
}

void ClassFolder::sortOutDuplicates() {
    std::ranges::stable_sort(entries, std::greater(), [](const Entry& entry) { return entry.handIn.date; });
    std::vector<Entry> kept;
    for (Entry& entry : entries) {
        const auto sameName = [&](const Entry& other) {
            return other.handIn.name.compare(entry.handIn.name, Qt::CaseInsensitive) == 0;
        };
        const auto sameStart = [&](const Entry& other) {
            return other.handIn.student == entry.handIn.student;
        };
        if (const auto later = std::ranges::find_if(
                kept, [&](const Entry& other) { return sameName(other) && sameStart(other); });
            later != kept.end()) {
            remarks << tr("%1 is not marked: %2 is the same student's, and no older.")
                           .arg(entry.file, later->file);
            continue;
        }
        // Only the teacher can tell which of the two is meant.
        if (const auto copy = std::ranges::find_if(kept, sameStart); copy != kept.end())
            remarks << tr("%1 and %2 are the same work under two names. Both are marked.")
                           .arg(entry.file, copy->file);
        else if (const auto twin = std::ranges::find_if(kept, sameName); twin != kept.end())
            remarks << tr("%1 and %2 have the same name, but were begun apart. Both are marked.")
                           .arg(entry.file, twin->file);
        kept.push_back(std::move(entry));
    }
    entries = std::move(kept);
}

} // namespace lab
