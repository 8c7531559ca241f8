#include "app/panels/setting_help.h"

#include <map>

namespace lab {

QString SettingHelp::of(std::string_view key) {
    static const std::map<std::string_view, const char*> help{
        {"subscribe", QT_TR_NOOP("The topics to read, with commas between them.")},
        {"session.timeout.ms",
         QT_TR_NOOP("How long the coordinator waits for a heartbeat before it removes the member.")},
        {"heartbeat.interval.ms",
         QT_TR_NOOP("The time between heartbeats, and so how soon a member hears of a rebalance.")},
        {"max.poll.interval.ms",
         QT_TR_NOOP("The longest time between two polls, and how long a rebalance waits for a member.")},
        {"max.poll.records", QT_TR_NOOP("The most records that one poll() returns.")},
        {"partition.assignment.strategy",
         QT_TR_NOOP("The assignors that this member can run, its favourite first.")},
        {"group.instance.id", QT_TR_NOOP("Makes the member static. ${name} stands for the consumer's name.")},
        {"client.id",
         QT_TR_NOOP("The start of a dynamic member's id, and so its place in the assignor's order.")},
        {"auto.offset.reset", QT_TR_NOOP("Where to start in a partition that has no committed offset.")},
        {"enable.auto.commit", QT_TR_NOOP("Whether poll() and close() commit the position by themselves.")},
        {"auto.commit.interval.ms", QT_TR_NOOP("How often poll() commits, when it does.")},
        {"fetch.min.bytes", QT_TR_NOOP("A broker holds a fetch until it has this much to send.")},
        {"fetch.max.wait.ms", QT_TR_NOOP("The longest that a broker holds a fetch.")},
        {"max.partition.fetch.bytes", QT_TR_NOOP("The most that one fetch takes from one partition.")},
        {"fetch.max.bytes", QT_TR_NOOP("The most that one fetch takes in all.")},
        {"metadata.max.age.ms", QT_TR_NOOP("How often the client asks for fresh metadata.")},
        {"group.remote.assignor", QT_TR_NOOP("The assignor that it asks the coordinator to run.")},
        {"request.timeout.ms",
         QT_TR_NOOP("How long it waits for an answer before it gives up the connection.")},
        {"default.api.timeout.ms", QT_TR_NOOP("How long commitSync() keeps trying.")},
        {"workers",
         QT_TR_NOOP("Threads that take records from the poll thread, through an unbounded queue.")},
        {"on-error",
         QT_TR_NOOP("When a record throws: crash dies, close calls close() first, skip-batch drops the rest "
                    "of the batch, skip-record drops only that one, and retry tries it again.")},
        {"restart-after",
         QT_TR_NOOP("How soon a supervisor restarts a process that died by itself, such as 5s.")},
        {"retention.ms", QT_TR_NOOP("How long records are kept, read or not; -1 is for ever.")},
        {"segment.ms",
         QT_TR_NOOP("Records are deleted a segment at a time. Unset, the lab keeps segments short.")},
        {"group.consumer.session.timeout.ms", QT_TR_NOOP("The session timeout under KIP-848.")},
        {"group.consumer.min.session.timeout.ms", QT_TR_NOOP("The least that it may be.")},
        {"group.consumer.max.session.timeout.ms", QT_TR_NOOP("The most that it may be.")},
        {"group.consumer.heartbeat.interval.ms", QT_TR_NOOP("The time between heartbeats under KIP-848.")},
        {"group.consumer.min.heartbeat.interval.ms", QT_TR_NOOP("The least that it may be.")},
        {"group.consumer.max.heartbeat.interval.ms", QT_TR_NOOP("The most that it may be.")},
        {"group.consumer.assignment.interval.ms",
         QT_TR_NOOP("The least time between two target assignments.")},
        {"group.consumer.assignors",
         QT_TR_NOOP("The assignors that the coordinator offers, its default first.")},
        {"group.consumer.max.size", QT_TR_NOOP("The most members that a group may have under KIP-848.")},
        {"offsets.retention.minutes", QT_TR_NOOP("How long the offsets of an empty group are kept.")},
        {"offsets.retention.check.interval.ms",
         QT_TR_NOOP("How often the coordinator looks for expired offsets.")},
        {"log.retention.check.interval.ms",
         QT_TR_NOOP(
             "How often old segments are deleted. Unset, the lab deletes them as soon as they are due.")},
        {"broker.session.timeout.ms",
         QT_TR_NOOP("How long the controller waits before it gives up a silent broker.")},
        {"auto.leader.rebalance.enable",
         QT_TR_NOOP("Whether a broker that is back gets its partitions again.")},
        {"leader.imbalance.check.interval.seconds", QT_TR_NOOP("How often the controller sees to that.")},
        {"processing", QT_TR_NOOP("The time for one record, such as 10ms or 1.5s.")},
        {"commit", QT_TR_NOOP("When the application commits. Any choice but auto turns auto-commit off.")},
        {"commit-on-revoke", QT_TR_NOOP("Whether it commits in onPartitionsRevoked.")},
        {"idempotent", QT_TR_NOOP("Whether a repeated record is recognised and has no second effect.")},
        {"group.initial.rebalance.delay.ms",
         QT_TR_NOOP("How long an empty group waits for more members before it rebalances.")},
        {"group.min.session.timeout.ms", QT_TR_NOOP("The shortest session that a member may ask for.")},
        {"group.max.session.timeout.ms", QT_TR_NOOP("The longest session that a member may ask for.")},
        {"group.max.size", QT_TR_NOOP("The most members that one group may have.")},
    };
    const auto found = help.find(key);
    return found == help.end() ? QString() : tr(found->second);
}

} // namespace lab
