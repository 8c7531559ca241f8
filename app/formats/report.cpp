#include "app/formats/report.h"

#include "app/words/wording.h"
#include "model/run/summary.h"

#include <QJsonArray>

#include <array>

namespace lab {
namespace {

constexpr int reportVersion = 1;

QJsonValue number(std::int64_t value) {
    return static_cast<qint64>(value);
}

QJsonValue numberOrNull(std::optional<std::int64_t> value) {
    return value ? number(*value) : QJsonValue();
}

/// Whole when it can be, as most readers expect; a latency of 0.2ms still shows.
QJsonValue millis(Time time) {
    return time % 1ms == 0s ? number(time / 1ms) : QJsonValue(static_cast<double>(time.count()) / 1000);
}

QJsonValue consumerName(const World& world, const Member* member) {
    return member ? qs(world.setup().consumers()[member->address.consumer].name) : QJsonValue();
}

QJsonObject topicReport(const World& world, TopicId id) {
    QJsonArray starts;
    QJsonArray ends;
    for (int partition = 0; partition < world.metadata()[id].partitions(); ++partition) {
        starts.append(number(world.logs()[{id, partition}].start));
        ends.append(number(world.logs()[{id, partition}].end));
    }
    return {{"name", qs(world.metadata()[id].name)}, {"log_start", starts}, {"log_end", ends}};
}

QJsonObject consumerReport(const World& world, ConsumerId id) {
    const Consumer& consumer = world.consumers()[id];
    QJsonArray assignment;
    for (const TopicPartition partition : consumer.process.assignment())
        assignment.append(qs(world.setup().nameOf(partition)));
    QJsonArray errors;
    for (const Exception exception : world.metrics().consumer(id).errors)
        errors.append(qs(name(exception)));
    const std::string& memberId = consumer.process.identity.memberId;
    return {{"name", qs(world.setup().consumers()[id].name)},
            {"status", qs(name(consumer.status))},
            {"member_id", memberId.empty() ? QJsonValue() : qs(memberId)},
            {"assignment", assignment},
            {"revoked", number(world.metrics().consumer(id).revoked)},
            {"errors", errors}};
}

QJsonObject groupReport(const World& world, const Group& group) {
    const GroupMetrics& metrics = world.metrics().group(group.id);
    QJsonArray rebalances;
    for (const Rebalance& rebalance : metrics.rebalances)
        rebalances.append(QJsonObject{{"generation", rebalance.generation},
                                      {"start_ms", millis(rebalance.start)},
                                      {"end_ms", rebalance.end ? millis(*rebalance.end) : QJsonValue()},
                                      {"moved", rebalance.moved}});
    QJsonArray consumers;
    for (const ConsumerId id : world.setup().groups()[group.id].consumers)
        consumers.append(consumerReport(world, id));
    QJsonArray partitions;
    for (const PartitionStatus& status : partitionStatuses(world, group.id))
        partitions.append(QJsonObject{{"topic", qs(world.metadata()[status.partition.topic].name)},
                                      {"partition", status.partition.partition},
                                      {"owner", consumerName(world, status.owner)},
                                      {"committed", numberOrNull(status.committed)},
                                      {"log_end", number(status.logEnd)},
                                      {"lag", numberOrNull(status.lag())}});
    const RecordTotals totals = recordTotals(world, group.id);
    const std::string_view assignor = assignorOf(world, group.id);
    return {{"id", qs(world.setup().groups()[group.id].name)},
            {"protocol", protocolOf(world, group.id) == GroupProtocol::Classic ? "classic" : "consumer"},
            {"state", qs(name(group.state))},
            {"assignor", assignor.empty() ? QJsonValue() : qs(assignor)},
            {"generation", group.generation},
            {"leader", consumerName(world, group.member(group.leader))},
            {"coordinator", group.coordinator == noBroker ? QJsonValue() : group.coordinator},
            {"offsets_partition", group.offsetsPartition},
            {"rebalances", rebalances},
            {"consumers", consumers},
            {"partitions", partitions},
            {"records", QJsonObject{{"processed", number(totals.processed)},
                                    {"duplicates", number(totals.duplicates)},
                                    {"duplicate_effects", number(totals.duplicateEffects)},
                                    {"lost", number(totals.lost)},
                                    {"skipped", number(totals.skipped)},
                                    {"pending", number(totals.pending)}}},
            {"peak_lag", number(metrics.peakLag)},
            {"unread_ms", millis(metrics.unread(world.now()))}};
}

class Summary {
    Q_DECLARE_TR_FUNCTIONS(Summary)

public:
    static QString heading(const World& world, const Scenario& scenario) {
        const QString when =
            tr("After %1, with seed %2").arg(Wording::duration(world.now())).arg(scenario.seed);
        return scenario.title.empty() ? when : qs(scenario.title) + u'\n' + when;
    }

    static QStringList group(const World& world, const Group& group) {
        const GroupMetrics& metrics = world.metrics().group(group.id);
        QStringList lines{(group.classic() ? tr("Group %1: %2 in generation %3, coordinated by broker %4")
                                           : tr("Group %1: %2 in epoch %3, coordinated by broker %4"))
                              .arg(qs(world.setup().groups()[group.id].name), qs(name(group.state)),
                                   QString::number(group.generation),
                                   group.coordinator == noBroker ? "-" : QString::number(group.coordinator))};
        if (!group.classic())
            lines << tr("  Consumer protocol, assignor %1")
                         .arg(qs(name(group.preferredAssignor(world.brokerConfig()))));
        if (group.protocol && !group.leader.empty())
            lines << tr("  Leader %1, assignor %2")
                         .arg(consumerName(world, group.member(group.leader)).toString(),
                              qs(name(*group.protocol)));
        for (const Rebalance& each : metrics.rebalances)
            lines << (group.classic() ? tr("  Rebalance to generation %1: %2 to %3, partitions moved: %4")
                                      : tr("  Rebalance to epoch %1: %2 to %3, partitions moved: %4"))
                         .arg(QString::number(each.generation), Wording::clock(each.start),
                              each.end ? Wording::clock(*each.end) : tr("now"), QString::number(each.moved));
        for (const ConsumerId id : world.setup().groups()[group.id].consumers)
            lines << consumer(consumerReport(world, id));
        const RecordTotals totals = recordTotals(world, group.id);
        lines << tr("  Records: %1 processed, %2 pending, %3 lost, %4 skipped; duplicates: %5")
                     .arg(totals.processed)
                     .arg(totals.pending)
                     .arg(totals.lost)
                     .arg(totals.skipped)
                     .arg(totals.duplicates)
              << tr("  Lag: %1 now, %2 at its peak. Unread time, summed over partitions: %3")
                     .arg(metrics.lag)
                     .arg(metrics.peakLag)
                     .arg(Wording::duration(metrics.unread(world.now())));
        return lines;
    }

private:
    static QString consumer(const QJsonObject& report) {
        const QStringList held = report["assignment"].toVariant().toStringList();
        const QStringList errors = report["errors"].toVariant().toStringList();
        const QString line = QStringLiteral("  %1 (%2): %3")
                                 .arg(report["name"].toString(), report["status"].toString(),
                                      held.empty() ? tr("no partitions") : held.join(u' '));
        return errors.empty() ? line : tr("%1; met %2").arg(line, errors.join(", "));
    }
};

} // namespace

QJsonObject jsonReport(const World& world) {
    QJsonArray topics;
    for (TopicId id{0}; id.index < world.metadata().count(); ++id.index)
        topics.append(topicReport(world, id));
    QJsonArray groups;
    for (const Group& group : world.groups())
        groups.append(groupReport(world, group));
    return {
        {"version", reportVersion}, {"time_ms", millis(world.now())}, {"topics", topics}, {"groups", groups}};
}

QString readableReport(const World& world, const Scenario& scenario) {
    QStringList lines{Summary::heading(world, scenario)};
    for (const Group& group : world.groups())
        lines << QString() << Summary::group(world, group);
    return lines.join(u'\n') + u'\n';
}

} // namespace lab
