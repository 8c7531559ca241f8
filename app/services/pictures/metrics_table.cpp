#include "app/services/pictures/metrics_table.h"

#include "app/session/seconds.h"
#include "app/words/names.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"
#include "model/sim/world/snapshots.h"

#include <QRegularExpression>

namespace lab {
namespace {

constexpr std::int64_t mostTableRows = 50'000;

Time tableInterval(const World& world, const Shot& shot) {
    std::int64_t rows = 0;
    for (const Group& group : world.groups())
        rows += shot.view == Shot::View::PartitionLag
                    ? std::ssize(world.setup().partitionsOf(world.metrics().group(group.id).topicsInUse()))
                    : 1;
    for (const Time interval : std::initializer_list<Time>{100ms, 1s, 10s, 1min, 10min, 1h, 24h})
        if ((shot.at.time - shot.from) / interval * rows <= mostTableRows)
            return interval;
    return limits::duration;
}

QString numberCell(std::optional<std::int64_t> value) {
    return value ? QString::number(*value) : QString();
}

QString millisCell(Time time) {
    return QString::number(toSeconds(time) * 1000, 'g', 15);
}

} // namespace

MetricsTable::MetricsTable(const Scenario& scenario, Shot shot)
    : m_timeline(scenario.timeline), m_world(scenario, m_sink), m_shot(std::move(shot)), m_next(m_shot.from) {
}

QString MetricsTable::cell(const QString& name) {
    // Spreadsheets skip blanks before a formula, and take the full-width signs too.
    const QString start = name.normalized(QString::NormalizationForm_KC).trimmed().left(1);
    const bool formula = !start.isEmpty() && QStringView(u"=+-@").contains(start);
    // Where the separator is a semicolon, a cell begins after each, in spite of our quotes.
    static const QRegularExpression laterFormula(R"(;(?=[\s"]*[-=+@＝＋－＠]))");
    return (formula ? "\"'" : "\"") + QString(name).replace(laterFormula, ";'").replace(u'"', "\"\"") + u'"';
}

std::optional<QByteArray> MetricsTable::proceed() {
    for (auto left = stepsPerSlice;
         m_world.nextTime(m_timeline) <= m_next && m_world.steps() < m_shot.at.steps; --left) {
        if (left == 0)
            return std::nullopt;
        m_sink.events.clear();
        m_world.step(m_timeline, m_sink);
    }
    m_world.idleUntil(std::min(m_next, m_world.nextTime(m_timeline)));
    keepShort();
    const auto due = [&] {
        return std::min(m_shot.from + std::ssize(m_starts) * m_interval, m_shot.at.time);
    };
    if (m_next == due()) {
        m_starts.push_back(m_rows.size());
        const Snapshot snapshot = snapshotOf(m_world);
        for (const GroupSnapshot& group : snapshot.groups)
            m_shot.view == Shot::View::PartitionLag ? addPartitions(snapshot, group)
                                                    : addGroup(snapshot, group);
        if (m_next == m_shot.at.time)
            return content();
    }
    m_next = due();
    return std::nullopt;
}

double MetricsTable::progress() const {
    return toSeconds(m_world.now()) / toSeconds(m_shot.at.time + 1ms);
}

void MetricsTable::keepShort() {
    const Time interval = tableInterval(m_world, m_shot);
    if (interval <= m_interval)
        return;
    // Each interval is a multiple of those before it.
    const auto every = static_cast<std::size_t>(interval / std::exchange(m_interval, interval));
    const QByteArray rows = std::exchange(m_rows, {});
    std::vector<qsizetype> starts = std::exchange(m_starts, {});
    starts.push_back(rows.size());
    for (std::size_t index = 0; index + 1 < starts.size(); index += every) {
        m_starts.push_back(m_rows.size());
        m_rows += rows.sliced(starts[index], starts[index + 1] - starts[index]);
    }
}

QByteArray MetricsTable::content() const {
    QByteArray bytes =
        m_shot.view == Shot::View::PartitionLag
            ? "time_ms,group,topic,partition,owner,committed,log_end,lag\r\n"
        : m_shot.view == Shot::View::Delay
            ? "time_ms,group,median_ms,p99_ms,worst_ms\r\n"
            : "time_ms,group,state,generation,members,rebalances,lag,backlog,produced,processed,"
              "duplicates,lost,unread_ms\r\n";
    bytes += m_rows;
    // Excel reads UTF-8 only after a byte-order mark, which scripts would rather not see.
    if (std::ranges::any_of(bytes, [](char byte) { return (byte & 0x80) != 0; }))
        bytes.prepend("\xEF\xBB\xBF");
    return bytes;
}

void MetricsTable::addRow(const GroupSnapshot& group, const QStringList& cells) {
    const QString row = millisCell(m_next) + u',' + cell(qs(m_world.setup().groups()[group.id].name)) + u',' +
                        cells.join(u',') + "\r\n";
    m_rows += row.toUtf8();
}

void MetricsTable::addGroup(const Snapshot& snapshot, const GroupSnapshot& group) {
    if (m_shot.view == Shot::View::Delay) {
        const Delay delay = group.delay.value_or(Delay{});
        return addRow(group, {millisCell(delay.median), millisCell(delay.p99), millisCell(delay.worst)});
    }
    const Tally tally = fatesOf(m_world, group.id, m_next).tally();
    const GroupMetrics& metrics = snapshot.metrics.group(group.id);
    addRow(group, {qs(name(group.state)), numberCell(group.generation),
                   numberCell(std::ssize(group.members())), numberCell(std::ssize(metrics.rebalances)),
                   tally.lag == noLag ? QString() : numberCell(tally.lag), numberCell(tally.backlog),
                   numberCell(tally.produced), numberCell(tally.processed - tally.duplicates),
                   numberCell(tally.duplicates), numberCell(tally.lost), millisCell(metrics.unread(m_next))});
}

void MetricsTable::addPartitions(const Snapshot& snapshot, const GroupSnapshot& group) {
    for (const PartitionStatus& status : snapshot.statuses(group.id))
        addRow(group, {cell(qs(m_world.metadata()[status.partition.topic].name)),
                       numberCell(status.partition.partition),
                       status.owner ? cell(Names(m_world.setup()).of(status.owner->consumer)) : QString(),
                       numberCell(status.committed), numberCell(status.logEnd), numberCell(status.lag)});
}

} // namespace lab
