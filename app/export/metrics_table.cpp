#include "app/export/metrics_table.h"

#include "app/formats/wording.h"
#include "app/session/names.h"
#include "app/session/seconds.h"
#include "model/base/limits.h"
#include "model/metrics/summary.h"

#include <QRegularExpression>

namespace lab {
namespace {

constexpr std::int64_t mostTableRows = 50'000;

Time tableInterval(const World& world, const Shot& shot) {
    std::int64_t rows = 0;
    for (const Group& group : world.groups())
        rows += shot.view == Shot::View::PartitionLag ? std::ssize(partitionStatuses(world, group.id)) : 1;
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

MetricsTable::MetricsTable(History& history, const Shot& shot)
    : m_history(history), m_shot(shot), m_interval(tableInterval(history.world(), shot)), m_next(shot.from),
      m_text(shot.view == Shot::View::PartitionLag
                 ? "time_ms,group,topic,partition,owner,committed,log_end,lag\r\n"
                 : "time_ms,group,state,generation,members,rebalances,lag,backlog,produced,processed,"
                   "duplicates,lost,unread_ms\r\n") {
    history.rewindFor(std::min(Moment::endOf(shot.from), shot.at));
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
    if (m_history.advance(std::min(Moment::endOf(m_next), m_shot.at), {}, stepsPerSlice) !=
        History::Halt::Arrived)
        return std::nullopt;
    const World& world = m_history.world();
    for (const Group& group : world.groups())
        m_shot.view == Shot::View::PartitionLag ? addPartitions(world, group) : addGroup(world, group);
    if (m_next < m_shot.at.time) {
        m_next = std::min(m_next + m_interval, m_shot.at.time);
        return std::nullopt;
    }
    // Excel reads UTF-8 only after a byte-order mark, which scripts would rather not see.
    const QByteArray bytes = m_text.toUtf8();
    return bytes.size() == m_text.size() ? bytes : QByteArray("\xEF\xBB\xBF") + bytes;
}

double MetricsTable::progress() const {
    return toSeconds(m_next - m_shot.from) / toSeconds(m_shot.at.time - m_shot.from + m_interval);
}

void MetricsTable::addRow(const World& world, const Group& group, const QStringList& cells) {
    m_text += millisCell(m_next) + u',' + cell(qs(world.setup().groups()[group.id].name)) + u',' +
              cells.join(u',') + "\r\n";
}

void MetricsTable::addGroup(const World& world, const Group& group) {
    const Tally tally = tallyOf(world, group.id, m_next);
    const GroupMetrics& metrics = world.metrics().group(group.id);
    addRow(world, group,
           {qs(name(group.state)), numberCell(group.generation), numberCell(std::ssize(group.members)),
            numberCell(std::ssize(metrics.rebalances)),
            tally.lag == noLag ? QString() : numberCell(tally.lag), numberCell(tally.backlog),
            numberCell(tally.produced), numberCell(tally.processed - tally.duplicates),
            numberCell(tally.duplicates), numberCell(tally.lost), millisCell(metrics.unread(m_next))});
}

void MetricsTable::addPartitions(const World& world, const Group& group) {
    for (const PartitionStatus& status : partitionStatuses(world, group.id))
        addRow(world, group,
               {cell(qs(world.metadata()[status.partition.topic].name)),
                numberCell(status.partition.partition),
                status.owner ? cell(Names(world).of(status.owner->address.consumer)) : QString(),
                numberCell(status.committed), numberCell(status.logEnd), numberCell(status.lag())});
}

} // namespace lab
