#include "app/features/explain/incident_viewer.h"

#include "app/formats/log/explanation.h"
#include "app/kit/file_picker.h"
#include "app/session/seconds.h"
#include "app/words/names.h"
#include "model/incident/replay.h"

#include <QFileInfo>

namespace lab {
namespace {

/// Of each list. The timeline has all rebalances.
constexpr std::size_t mostClaims = 200;

whatif::Task<> readInto(std::vector<logs::Log> logs, std::shared_ptr<logs::Reading> reading) {
    auto task = logs::LogReader::read(std::move(logs));
    *reading = co_await task;
}

} // namespace

IncidentViewer::IncidentViewer(QObject* parent)
    : QObject(parent), m_session(std::make_unique<Recording>(Scenario{}, std::vector<TimedReport>{}), this) {
    connect(&AppEvents::instance(), &AppEvents::languageChanged, this, &IncidentViewer::describe);
}

QStringList IncidentViewer::inputs() const {
    QStringList names;
    for (const logs::Log& log : m_logs)
        names << QFileInfo(log.path).fileName();
    return names;
}

QStringList IncidentViewer::groups() const {
    QStringList names;
    for (const incident::Incident& each : m_reading.incidents)
        names << logs::Explanation(m_reading, each).group();
    return names;
}

bool IncidentViewer::explained() const {
    return !m_reading.incidents.empty() && m_reading.incidents[m_group].cause != incident::Cause::Unknown;
}

void IncidentViewer::addFiles(const QStringList& paths) {
    std::vector<logs::Log> wanted = m_jobs.busy() ? m_wanted : m_logs;
    for (const QString& path : paths)
        if (const QString whole = QFileInfo(path).absoluteFilePath();
            std::ranges::count(wanted, whole, &logs::Log::path) == 0)
            wanted.push_back({whole});
    read(std::move(wanted));
}

void IncidentViewer::addText(const QString& text) {
    std::vector<logs::Log> wanted = m_jobs.busy() ? m_wanted : m_logs;
    if (const std::optional bytes = text.toUtf8(); std::ranges::count(wanted, bytes, &logs::Log::text) == 0)
        wanted.push_back({tr("Paste %1").arg(wanted.size() + 1), bytes});
    read(std::move(wanted));
}

void IncidentViewer::browse() {
    FilePicker{this, tr("Add logs"), tr("All files (*)")}.openFiles(
        [this](const QStringList& paths) { addFiles(paths); });
}

void IncidentViewer::clear() {
    m_jobs.reset();
    m_logs.clear();
    m_wanted.clear();
    m_reading = {};
    m_error.clear();
    show(0);
}

void IncidentViewer::read(std::vector<logs::Log> wanted) {
    m_wanted = std::move(wanted);
    const auto reading = std::make_shared<logs::Reading>();
    m_jobs.start({[logs = m_wanted, reading] { return readInto(logs, reading); }}, logs::allRead,
                 [this, reading] {
                     m_error = reading->error;
                     if (!m_error.isEmpty())
                         return emit changed();
                     m_logs = m_wanted;
                     m_reading = std::move(*reading);
                     if (m_reading.incidents.empty())
                         m_error = logs::Explanation::nothingHappened();
                     show(0);
                 });
}

void IncidentViewer::show(int group) {
    m_group = group >= 0 && group < std::ssize(m_reading.incidents) ? group : 0;
    incident::Replay replay =
        m_reading.incidents.empty()
            ? incident::Replay{std::make_unique<Recording>(Scenario{}, std::vector<TimedReport>{})}
            : incident::replay(m_reading.incidents[m_group]);
    m_origin = replay.origin;
    m_whole = replay.whole;
    m_playback.setPlaying(false);
    emit m_session.interrupted();
    auto scenario = std::make_shared<const Scenario>(replay.run->scenario());
    m_session.show(std::move(replay.run), std::move(scenario));
    // It opens on the trouble, as the beginning of a log says little.
    const auto claims = m_reading.incidents.empty()
                            ? std::vector<const incident::Claim*>()
                            : m_reading.incidents[m_group].claimsOf(m_reading.incidents[m_group].cause);
    m_playback.seek(claims.empty() ? 0 : secondsTo(*claims.front()));
    describe();
}

double IncidentViewer::secondsTo(const incident::Claim& claim) const {
    return toSeconds(claim.at - m_origin) + 0.001;
}

void IncidentViewer::describe() {
    m_rows.clear();
    if (!m_reading.incidents.empty()) {
        const incident::Incident& shown = m_reading.incidents[m_group];
        const logs::Explanation words(m_reading, shown);
        m_headline = words.headline();
        m_summary = words.summary();
        m_lesson = words.lesson();
        m_caveat = !m_whole ? tr("The stage has room only for the first part of these logs.")
                   : shown.timed()
                       ? tr("The stage shows only what the logs say. Its clock starts at %1.")
                             .arg(words.time(m_origin))
                       : tr("These logs have no times, so the stage shows only the order of events.");
        const auto section = [&](const QString& heading, const auto& items, const auto& rowOf) {
            if (!items.empty())
                m_rows << QVariantMap{{"kind", "heading"}, {"text", heading}};
            for (std::size_t at = 0; at < std::min<std::size_t>(items.size(), mostClaims); ++at)
                m_rows << rowOf(items[at]);
            if (const std::int64_t more = std::ssize(items) - std::int64_t{mostClaims}; more > 0)
                m_rows << QVariantMap{{"kind", "point"},
                                      {"text", tr("and %1 more").arg(Names::number(more))}};
        };
        const auto point = [](const QString& text) { return QVariantMap{{"kind", "point"}, {"text", text}}; };
        const auto claim = [&](const incident::Claim& each, const QString& title = {}) {
            QVariantList lines;
            for (const incident::Fact* fact : words.lines(each))
                lines << QVariantMap{{"place", tr("%1, line %2")
                                                   .arg(QFileInfo(m_reading.files[fact->file]).fileName(),
                                                        Names::number(fact->line))},
                                     {"text", QString::fromStdString(fact->quote)}};
            return QVariantMap{{"kind", "claim"},
                               {"title", QStringList{words.time(each.at), title}.join("  ").trimmed()},
                               {"text", words.sentence(each)},
                               {"seconds", secondsTo(each)},
                               {"lines", lines}};
        };
        section(logs::Explanation::tr("What to change"), words.advice(), point);
        section(logs::Explanation::tr("What to fetch next"), words.toFetch(), point);
        section(logs::Explanation::tr("Trouble"), shown.findings, claim);
        section(logs::Explanation::tr("Rebalances"), shown.rebalances,
                [&](const incident::Round& round) { return claim(round.claim, words.title(round)); });
    }
    emit rowsChanged();
    emit changed();
}

QString IncidentViewer::question() const {
    if (m_reading.incidents.empty())
        return {};
    return QString::fromUtf8(logs::Explanation(m_reading, m_reading.incidents[m_group]).question());
}

} // namespace lab
