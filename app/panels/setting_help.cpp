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
