#include "app/features/documents/recovery.h"

#include "app/formats/own_file.h"
#include "app/host/browser.h"
#include "model/core/base/limits.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace lab {
namespace {

/// The one that is written. All are read alike: 2 added bookmarks, and 3 a what-if.
constexpr int recoveryVersion = 3;

} // namespace

Recovery::Recovery(QString folder)
    : m_folder(std::move(folder)),
      m_file(QDir(m_folder).filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json")) {}

std::unique_ptr<QLockFile> Recovery::lock(const QString& file) {
    auto result = std::make_unique<QLockFile>(file + ".lock");
    // Only the death of its process makes a lock stale, never its age.
    result->setStaleLockTime(0);
    return result->tryLock(0) ? std::move(result) : nullptr;
}

QString Recovery::keep(const Work& work) {
    QDir().mkpath(m_folder);
    if (!m_lock)
        m_lock = lock(m_file);
    if (!m_lock)
        return tr("cannot write in %1").arg(QDir::toNativeSeparators(m_folder));
    QJsonObject content{{"version", recoveryVersion},
                        {"path", work.path},
                        {"stamp", work.stamp.toUTC().toString(Qt::ISODateWithMs)},
                        {"time_us", qint64{work.time.count()}},
                        {"scenario", QString::fromUtf8(RunFile::withBranches(work))}};
    // The text may hold secrets, so it is copied only if no file has it. A page's files end with the page.
    if ((work.path.isEmpty() || browser::isHost) && !work.source.isEmpty())
        content["source"] = QString::fromLatin1(work.source.toBase64());
    return own_file::write(m_file, QJsonDocument(content).toJson(), true);
}

void Recovery::clear() {
    if (m_lock)
        own_file::remove(m_file);
    m_lock.reset();
}

Recovery::Search Recovery::claim() {
    releaseClaim();
    Search search;
    for (const QFileInfo& entry : QDir(m_folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QFile file(entry.filePath());
        auto held = lock(entry.filePath());
        if (!held || !file.open(QIODevice::ReadOnly))
            continue;
        const QJsonObject content = QJsonDocument::fromJson(file.read(4 * largestFile)).object();
        file.close();
        // It is for the newer release that wrote it.
        if (content["version"].toInt() > recoveryVersion)
            continue;
        ScenarioReading reading = readScenario(content["scenario"].toString().toUtf8());
        if (!reading.scenario) {
            if (const QString aside = entry.filePath() + ".damaged";
                own_file::rename(entry.filePath(), aside))
                search.setAside << aside;
        } else if (!search.work) {
            search.work = {Branches(std::move(*reading.scenario), reading.branching),
                           std::clamp(Time(content["time_us"].toInteger()), Time{}, limits::duration),
                           content["path"].toString(),
                           QDateTime::fromString(content["stamp"].toString(), Qt::ISODateWithMs),
                           reading.bookmarks};
            search.work->source = content.contains("source")
                                      ? QByteArray::fromBase64(content["source"].toString().toLatin1())
                                      : InputFile::readOrEmpty(search.work->path);
            search.work->plan = reading.plan;
            search.written = entry.lastModified();
            m_claimed = entry.filePath();
            m_claim = std::move(held);
        }
    }
    return search;
}

void Recovery::deleteClaim() {
    if (m_claim)
        own_file::remove(m_claimed);
    releaseClaim();
}

} // namespace lab
