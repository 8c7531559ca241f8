#include "app/formats/lesson/syllabus.h"

#include "app/formats/lesson/lesson_reader.h"
#include "app/formats/lesson/playlist.h"

#include <QDir>

#include <algorithm>

namespace lab::syllabus {

QStringList builtIn() {
    return filesAt(":/lessons");
}

QStringList filesAt(const QString& path) {
    if (!QFileInfo(path).isDir())
        return {path};
    QFileInfoList found = QDir(path).entryInfoList({"*.yaml", "*.yml"}, QDir::Files, QDir::Name);
    // 2-keys.yaml comes before 2q-quiz.yaml, and that before 10-join.yaml.
    static const QRegularExpression number("^\\d+");
    std::ranges::stable_sort(
        found, {}, [](const QFileInfo& file) { return number.match(file.fileName()).captured().toInt(); });
    QStringList files;
    for (const QFileInfo& file : found)
        if (file.fileName() != "glossary.yaml" && !Playlist::isOne(InputFile::readOrEmpty(file.filePath())))
            files << file.filePath();
    return files;
}

bool isLesson(const QString& path) {
    // By its look, as a lesson with a mistake in its YAML should be refused as a lesson.
    static const QRegularExpression steps("^(steps|\\s*\"steps\")\\s*:", QRegularExpression::MultilineOption);
    return QFileInfo(path).isDir() || InputFile::text(InputFile::readOrEmpty(path)).contains(steps);
}

const std::vector<Lesson>& lessons() {
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> read;
        for (const QString& file : builtIn()) {
            LessonReading reading = readLessonFile(file);
            if (!reading.lesson)
                throw std::runtime_error(Faults::text(reading.errors, file).toStdString());
            read.push_back(std::move(*reading.lesson));
        }
        return read;
    }();
    return all;
}

const std::vector<GlossaryEntry>& glossary() {
    static const std::vector<GlossaryEntry> all = [] {
        const QString file = ":/lessons/glossary.yaml";
        try {
            return readGlossary(InputFile::read(file));
        } catch (const Diagnostic& error) {
            throw std::runtime_error(error.toString(file).toStdString());
        }
    }();
    return all;
}

} // namespace lab::syllabus
