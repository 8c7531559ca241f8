#include "app/formats/output_file.h"

#include "app/formats/scenario_reader.h"
#include "app/host/browser.h"

#include <QDir>
#include <QSaveFile>

#include <filesystem>

namespace lab {
namespace {

bool holdsA(OutputFile::Kind kind, QFile& file) {
    using Kind = OutputFile::Kind;
    const QByteArray start = file.peek(4096);
    switch (kind) {
    case Kind::Png:
        return start.startsWith("\x89PNG");
    case Kind::Svg:
        return start.contains("<svg") && !start.contains("<html");
    case Kind::Pdf:
        return start.startsWith("%PDF");
    case Kind::Gif:
        return start.startsWith("GIF8");
    case Kind::Scenario:
        return readScenario(file.read(largestFile + 1)).scenario.has_value();
    case Kind::Mermaid:
        return start.startsWith("sequenceDiagram") || start.contains("\nsequenceDiagram");
    case Kind::Markdown:
        // A team's own notes are Markdown too, so only a page of ours is replaced.
        return start.startsWith(OutputFile::pageMark);
    case Kind::Homework:
        // A student's file holds the homework too.
        return start.contains("rebalance-lab-homework") && !holdsA(Kind::HandIn, file);
    case Kind::HandIn:
        return start.contains("rebalance-lab-hand-in");
    case Kind::Lesson:
    case Kind::Playlist:
        return (u'\n' + InputFile::text(file.read(largestFile)))
            .contains(kind == Kind::Lesson ? "\nsteps:" : "\nplaylist:");
    case Kind::Csv:
        // A table has no signature, so the name that a link leads to must say it too. One of ours may be
        // large, and need not be tried as a scenario.
        return QFileInfo(file).canonicalFilePath().endsWith(".csv", Qt::CaseInsensitive) &&
               (start.split('\n').first().contains(',') || start.split('\n').first().contains(';')) &&
               (start.left(16).contains("time_ms,") || !holdsA(Kind::Scenario, file));
    }
    return false;
}

} // namespace

QString OutputFile::check(const QString& path, Kind kind, const QStringList& inputs) {
    const QFileInfo target(path);
    if (!target.exists())
        return {};
    for (const QString& input : inputs)
        if (std::error_code missing; std::filesystem::equivalent(QFileInfo(input).filesystemFilePath(),
                                                                 target.filesystemFilePath(), missing))
            return tr("that would overwrite the input %1").arg(QDir::toNativeSeparators(input));
    if (!target.isFile())
        return target.isDir() ? tr("that is a folder") : tr("that is a device or a pipe, not a file");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return file.errorString();
    if (file.size() == 0 || holdsA(kind, file))
        return {};
    const QString name = [&] {
        switch (kind) {
        case Kind::Png:
            return tr("a PNG picture");
        case Kind::Svg:
            return tr("an SVG drawing");
        case Kind::Pdf:
            return tr("a PDF");
        case Kind::Gif:
            return tr("a GIF");
        case Kind::Csv:
            return tr("a CSV table");
        case Kind::Mermaid:
            return tr("a Mermaid sequence diagram");
        case Kind::Markdown:
            return tr("a page that the lab wrote");
        case Kind::Homework:
            return tr("a homework");
        case Kind::HandIn:
            return tr("work to hand in");
        case Kind::Lesson:
            return tr("a lesson");
        case Kind::Playlist:
            return tr("a playlist");
        case Kind::Scenario:
            break;
        }
        return tr("a scenario");
    }();
    return target.isSymLink()
               ? tr("it is a link to %1, which is not %2; choose another name")
                     .arg(QDir::toNativeSeparators(target.canonicalFilePath()), name)
               : tr("the file that is there is not %1; choose another name, or delete it first").arg(name);
}

QString OutputFile::save(const QString& path, Kind kind, const QByteArray& bytes, bool onlyForOwner) {
    QString problem = check(path, kind);
    if (problem.isEmpty())
        problem = write(path, bytes, onlyForOwner);
    if constexpr (browser::isHost)
        if (problem.isEmpty())
            browser::download(path);
    return problem;
}

QString OutputFile::write(const QString& path, const QByteArray& bytes, bool onlyForOwner) {
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a buffer that did not fit on the disk.
    bool written = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    if (written && onlyForOwner)
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    // A write that falls short gives no cause, but the next one does.
    for (qint64 done = 0; written && done < bytes.size();) {
        const qint64 more = file.write(bytes.constData() + done, bytes.size() - done);
        written = more > 0;
        done += more;
    }
    return written && file.commit() ? QString() : file.errorString();
}

} // namespace lab
