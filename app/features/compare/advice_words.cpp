#include "app/features/compare/advice_words.h"

#include "app/formats/scorecard.h"
#include "app/words/names.h"
#include "app/words/wording.h"

namespace lab {

std::pair<QString, QString> AdviceWords::of(const whatif::Advice& advice, const World& world) {
    using Kind = whatif::Advice::Kind;
    const QString group = Wording::excerpt(world.setup().groups()[advice.group].name);
    const QString consumer = Wording::excerpt(world.setup().consumers()[advice.consumer].name);
    const QString count = Names::number(advice.count);
    const QString limit = Names::number(advice.limit);
    const QString length = Wording::duration(
        advice.length < 10min ? advice.length : std::chrono::round<std::chrono::minutes>(advice.length));
    const QString allowed = Wording::duration(advice.allowed);
    const auto perSecond = [](Rate rate) {
        const Rate unit = rate < oneRecordPerSecond         ? 1000
                          : rate < 100 * oneRecordPerSecond ? 100'000
                                                            : oneRecordPerSecond;
        return Names::rate(rate / unit * unit);
    };
    switch (advice.kind) {
    case Kind::SlowBatch:
        return {tr("A full batch outlasts the poll interval"),
                tr("In %1, a batch of %2 takes %3, and max.poll.interval.ms allows %4. With a backlog, the "
                   "consumer drops out of the group, and its records are processed again.")
                    .arg(group, count, length, allowed)};
    case Kind::BatchOutlastsShutdown:
        return {tr("A deploy can repeat records"),
                tr("In %1, a batch of %2 takes %3, and a process that is asked to stop is killed after %4. "
                   "With a backlog it never commits that batch, and the next owner processes it again.")
                    .arg(group, count, length, allowed)};
    case Kind::IdleConsumers:
        return {tr("Some consumers sit idle"), tr("%1 has %2 members, and partitions for only %3. The others "
                                                  "can stand by, but add no throughput.")
                                                   .arg(group, count, limit)};
    case Kind::RangeLeavesIdle:
        return {
            tr("The range assignor leaves consumers idle"),
            tr("It deals out each topic apart, so only %3 of the %2 members of %1 get a partition, though "
               "there are enough for all.")
                .arg(group, count, limit)};
    case Kind::SlowStaticRestart:
        if (advice.length < advice.allowed)
            return {
                tr("A restart can outlast the static session"),
                tr("In %1, a restart takes %2, and the session ends %3 after the last heartbeat or commit. "
                   "That may have been some seconds before the stop, and then the group rebalances twice.")
                    .arg(group, length, allowed)};
        return {
            tr("A restart outlasts the static session"),
            tr("In %1, a restart takes %2, and the session ends after %3. The group waits in vain, and then "
               "rebalances twice. A longer session also makes a crash go unnoticed for longer.")
                .arg(group, length, allowed)};
    case Kind::CommitAheadOfWorkers:
        return {
            tr("Commits run ahead of the workers"),
            tr("%1 commits what the poll thread has handed to its workers, finished or not. A crash loses "
               "what is still in their queue. The fix costs their throughput.")
                .arg(group)};
    case Kind::CommitBeforeProcessing:
        return {tr("A crash loses the batch in hand"),
                tr("%1 commits each batch before processing it. The fix trades lost records for duplicates.")
                    .arg(group)};
    case Kind::StoredBeforeProcessing:
        return {tr("A crash can lose the record in hand"),
                tr("In %1, librdkafka stores an offset as it hands the record out, and may commit it before "
                   "the work is "
                   "done. With the fix, your code calls store_offsets() afterwards.")
                    .arg(group)};
    case Kind::StaticInDeployment:
        return {tr("Each new pod is a stranger"), tr("The pods of %1 get new names at every deploy, and so "
                                                     "new instance ids. The old members keep their "
                                                     "partitions for %2.")
                                                      .arg(group, Wording::duration(advice.allowed))};
    case Kind::NoCommits:
        return {tr("Nothing is ever committed"),
                tr("After any restart or rebalance, %1 cannot go on from where it was.").arg(group)};
    case Kind::SkippedBatch:
        return {tr("One error loses the rest of its batch"),
                tr("%1 swallows an exception and polls again, and the next commit passes the records that it "
                   "did not get to.")
                    .arg(group)};
    case Kind::Overloaded:
        return {tr("The group cannot keep up"),
                tr("%1 is sent %2 records a second, and can process %3. Its lag grows without end.")
                    .arg(group, perSecond(advice.count), perSecond(advice.limit))};
    case Kind::UnevenLoad:
        return {
            tr("One consumer gets more than it can process"),
            tr("In %1, the partitions of %2 are sent %3 records a second, and it can process %4. Their lag "
               "grows without end, as the others cannot help with a partition that is not theirs.")
                .arg(group, consumer, perSecond(advice.count), perSecond(advice.limit))};
    case Kind::SlowConsumer:
        return {tr("One consumer is far slower than the others"),
                tr("In %1, %2 is sent %3 records a second, and can process %4. Kafka deals out partitions by "
                   "count and not by speed, so its lag grows without end.")
                    .arg(group, consumer, perSecond(advice.count), perSecond(advice.limit))};
    case Kind::LatestSkipsNewPartitions:
        break;
    }
    return {tr("New partitions begin with a gap"),
            tr("With auto.offset.reset=latest, %1 skips what is written to a new partition before it notices "
               "that partition, which can take %2.")
                .arg(group, length)};
}

QString AdviceWords::step(const whatif::Change& change) {
    const QString value = Wording::excerpt(change.value.value_or(""));
    if (change.key == "consumers")
        return tr("Run %1 consumer processes.").arg(value);
    if (change.key == "partitions")
        return tr("Add partitions, so that each topic has %1.").arg(value);
    if (change.key == "without")
        return tr("Take %1 out of the group.").arg(value);
    if (change.key == "keys")
        return tr("Have the producers use keys that spread evenly. More consumers cannot share a busy key.");
    if (change.key == "workers")
        return tr("Process the records on the poll thread.");
    if (change.key == "commit")
        return tr("Call commitSync() after processing each batch.");
    if (change.key == "on-error")
        return tr("Retry a record that fails.");
    if (isGroupSetting(change.key))
        return tr("Set %1 on the group.").arg(ScoreWords::change(change));
    return (findSetting(ConfigScope::Broker, change.key) ? tr("Set %1 on the brokers.") : tr("Set %1."))
        .arg(ScoreWords::change(change));
}

} // namespace lab
