#include "app/formats/report.h"

#include "app/words/wording.h"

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

QJsonValue consumerName(const Snapshot& snapshot, ConsumerId id) {
    return id.valid() ? qs(snapshot.setup().consumers()[id].name) : QJsonValue();
}

QJsonObject topicReport(const Snapshot& snapshot, TopicId id) {
    QJsonArray starts;
    QJsonArray ends;
    for (int partition = 0; partition < snapshot.setup().topics()[id].partitions; ++partition) {
        starts.append(number(snapshot.cluster.value().logs[{id, partition}].start));
        ends.append(number(snapshot.cluster.value().logs[{id, partition}].end));
    }
    return {{"name", qs(snapshot.setup().topics()[id].name)}, {"log_start", starts}, {"log_end", ends}};
}

QJsonObject consumerReport(const Snapshot& snapshot, ConsumerId id) {
    const ConsumerSnapshot& consumer = snapshot.consumers[id];
    QJsonArray assignment;
    for (const TopicPartition partition : snapshot.holding(id).held)
        assignment.append(qs(snapshot.setup().nameOf(partition)));
    QJsonArray errors;
    for (const Exception exception : snapshot.metrics.consumer(id).errors)
        errors.append(qs(name(exception)));
    const std::string& memberId = consumer.identity.memberId;
    return {{"name", qs(snapshot.setup().consumers()[id].name)},
            {"status", qs(name(consumer.status))},
            {"member_id", memberId.empty() ? QJsonValue() : qs(memberId)},
            {"assignment", assignment},
            {"revoked", number(snapshot.metrics.consumer(id).revoked)},
            {"errors", errors},
            {"protocol", qs(name(consumer.client ? consumer.client->config->protocol
                                                 : snapshot.setup().consumerConfig(id).protocol))}};
}

QJsonObject shareReport(const Snapshot& snapshot, const GroupSnapshot& group) {
    const GroupMetrics& metrics = snapshot.metrics.group(group.id);
    QJsonArray records;
    for (const auto& [partition, window] : group.windows)
        for (const InFlight& each : window.records)
            records.append(QJsonObject{
                {"partition", qs(snapshot.setup().nameOf(partition))},
                {"first", number(each.from)},
                {"last", number(each.to - 1)},
                {"state", qs(name(each.state))},
                {"deliveries", each.deliveries},
                {"holder", consumerName(snapshot, each.state == RecordState::Acquired ? each.holder.consumer
                                                                                      : ConsumerId{})}});
    return {{"redelivered", number(metrics.redelivered)},
            {"locks_expired", number(metrics.locksExpired)},
            {"archived", number(metrics.archived)},
            {"in_flight", records}};
}

QJsonObject groupReport(const Snapshot& snapshot, const GroupSnapshot& group) {
    const GroupMetrics& metrics = snapshot.metrics.group(group.id);
    const Delay delay = metrics.delays.all().summary();
    QJsonArray rebalances;
    for (const Rebalance& rebalance : metrics.rebalances)
        rebalances.append(QJsonObject{{"generation", rebalance.generation},
                                      {"start_ms", millis(rebalance.start)},
                                      {"end_ms", rebalance.end ? millis(*rebalance.end) : QJsonValue()},
                                      {"moved", rebalance.moved}});
    QJsonArray consumers;
    for (const ConsumerId id : snapshot.setup().groups()[group.id].consumers)
        consumers.append(consumerReport(snapshot, id));
    QJsonArray partitions;
    for (const PartitionStatus& status : snapshot.statuses(group.id))
        partitions.append(QJsonObject{
            {"topic", qs(snapshot.setup().topics()[status.partition.topic].name)},
            {"partition", status.partition.partition},
            {"owner", consumerName(snapshot, status.owner ? status.owner->consumer : ConsumerId{})},
            {"committed", numberOrNull(status.committed)},
            {"log_end", numberOrNull(status.logEnd)},
            {"lag", numberOrNull(status.lag)}});
    const RecordTotals totals = snapshot.fates(group.id).value().totals();
    const BrokerId broker = group.coordinator.value().broker;
    QJsonObject report{{"id", qs(snapshot.setup().groups()[group.id].name)},
                       {"protocol", qs(name(snapshot.protocolOf(group.id)))},
                       {"state", qs(name(group.state))},
                       {"assignor", group.assignor.empty() ? QJsonValue() : qs(group.assignor)},
                       {"generation", group.generation},
                       {"leader", consumerName(snapshot, group.leader)},
                       {"coordinator", broker == noBroker ? QJsonValue() : broker},
                       {"offsets_partition", snapshot.setup().offsetsPartition(group.id)},
                       {"rebalances", rebalances},
                       {"consumers", consumers},
                       {"partitions", partitions},
                       {"records", QJsonObject{{"processed", number(totals.processed)},
                                               {"duplicates", number(totals.duplicates)},
                                               {"duplicate_effects", number(totals.duplicateEffects)},
                                               {"lost", number(totals.lost)},
                                               {"skipped", number(totals.skipped)},
                                               {"out_of_order", number(metrics.outOfOrder)},
                                               {"pending", number(totals.pending)}}},
                       {"delay_ms", QJsonObject{{"median", millis(delay.median)},
                                                {"p99", millis(delay.p99)},
                                                {"worst", millis(delay.worst)}}},
                       {"peak_lag", number(metrics.peakLag)},
                       {"unread_ms", millis(metrics.unread(snapshot.now()))}};
    if (group.share())
        report["share"] = shareReport(snapshot, group);
    return report;
}

class Summary {
    Q_DECLARE_TR_FUNCTIONS(Summary)

public:
    static QString heading(const Snapshot& snapshot, const Scenario& scenario) {
        const QString when =
            tr("After %1, with seed %2").arg(Wording::duration(snapshot.now())).arg(scenario.seed);
        return scenario.title.empty() ? when : qs(scenario.title) + u'\n' + when;
    }

    static QStringList group(const Snapshot& snapshot, const GroupSnapshot& group) {
        const GroupMetrics& metrics = snapshot.metrics.group(group.id);
        const CoordinatorSnapshot& coordinator = group.coordinator.value();
        QStringList lines{
            (group.classic() ? tr("Group %1: %2 in generation %3, coordinated by broker %4")
                             : tr("Group %1: %2 in epoch %3, coordinated by broker %4"))
                .arg(qs(snapshot.setup().groups()[group.id].name), qs(name(group.state)),
                     QString::number(group.generation),
                     coordinator.broker == noBroker ? "-" : QString::number(coordinator.broker))};
        if (group.share())
            lines << tr("  Share group, assignor simple");
        else if (!group.classic())
            lines << tr("  Consumer protocol, assignor %1").arg(qs(name(coordinator.preferredAssignor)));
        if (group.classic() && !group.assignor.empty() && group.leader.valid())
            lines << tr("  Leader %1, assignor %2")
                         .arg(consumerName(snapshot, group.leader).toString(), qs(group.assignor));
        for (const Rebalance& each : metrics.rebalances)
            lines << (group.classic() ? tr("  Rebalance to generation %1: %2 to %3, partitions moved: %4")
                                      : tr("  Rebalance to epoch %1: %2 to %3, partitions moved: %4"))
                         .arg(QString::number(each.generation), Wording::clock(each.start),
                              each.end ? Wording::clock(*each.end) : tr("now"), QString::number(each.moved));
        for (const ConsumerId id : snapshot.setup().groups()[group.id].consumers)
            lines << consumer(consumerReport(snapshot, id));
        const RecordTotals totals = snapshot.fates(group.id).value().totals();
        lines << tr("  Records: %1 processed, %2 pending, %3 lost, %4 skipped; duplicates: %5")
                     .arg(totals.processed)
                     .arg(totals.pending)
                     .arg(totals.lost)
                     .arg(totals.skipped)
                     .arg(totals.duplicates)
              << tr("  Lag: %1 now, %2 at its peak. Unread time, summed over partitions: %3")
                     .arg(metrics.lag)
                     .arg(metrics.peakLag)
                     .arg(Wording::duration(metrics.unread(snapshot.now())));
        if (group.share())
            lines << tr("  Out of order: %1. Delivered again: %2. Locks expired: %3. Archived: %4")
                         .arg(metrics.outOfOrder)
                         .arg(metrics.redelivered)
                         .arg(metrics.locksExpired)
                         .arg(metrics.archived);
        const Delay delay = metrics.delays.all().summary();
        lines << tr("  Record delay: %1 at the median, %2 at p99, %3 at worst")
                     .arg(Wording::duration(delay.median), Wording::duration(delay.p99),
                          Wording::duration(delay.worst));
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

QJsonObject jsonReport(const Snapshot& snapshot) {
    QJsonArray topics;
    for (TopicId id{0}; id.index < snapshot.setup().topics().count(); ++id.index)
        topics.append(topicReport(snapshot, id));
    QJsonArray groups;
    for (const GroupSnapshot& group : snapshot.groups)
        groups.append(groupReport(snapshot, group));
    return {{"version", reportVersion},
            {"time_ms", millis(snapshot.now())},
            {"topics", topics},
            {"groups", groups}};
}

QString readableReport(const Snapshot& snapshot, const Scenario& scenario) {
    QStringList lines{Summary::heading(snapshot, scenario)};
    for (const GroupSnapshot& group : snapshot.groups)
        lines << QString() << Summary::group(snapshot, group);
    return lines.join(u'\n') + u'\n';
}

} // namespace lab
