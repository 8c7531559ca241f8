#include "app/words/example_words.h"

#include <QCoreApplication>

namespace lab {

// A test holds these equal to resources/examples/.
const QStringList& ExampleWords::all() {
    // NOLINTBEGIN(bugprone-suspicious-missing-comma): the long ones are wrapped.
    static const QStringList texts{
        QT_TRANSLATE_NOOP("Examples", "A group at work"),
        QT_TRANSLATE_NOOP("Examples",
                          "Three consumers share six partitions, on Kafka's default timeouts. Nothing is "
                          "scripted: add a consumer, kill one, or switch Static on and restart it."),
        QT_TRANSLATE_NOOP("Examples", "A group forms"),
        QT_TRANSLATE_NOOP("Examples",
                          "Two consumers start a second apart. Follow FindCoordinator, JoinGroup and "
                          "SyncGroup, and see the initial delay gather both into one generation."),
        QT_TRANSLATE_NOOP("Examples", "Leaving and dying"),
        QT_TRANSLATE_NOOP("Examples",
                          "c3 is stopped and says goodbye, so the group rebalances at once. Later c2 is "
                          "killed, and its partitions sit unread until its session runs out."),
        QT_TRANSLATE_NOOP("Examples", "A restart without a rebalance"),
        QT_TRANSLATE_NOOP("Examples",
                          "Every member has a group.instance.id. c2 is down for 20 s and gets its partitions "
                          "back in the same generation. The price is the lag that builds up meanwhile."),
        QT_TRANSLATE_NOOP("Examples", "One slow member holds up everyone"),
        QT_TRANSLATE_NOOP("Examples", "c3 takes on a long batch just before c4 joins. The others give up "
                                      "their partitions and wait, because c3 can rejoin only inside poll()."),
        QT_TRANSLATE_NOOP("Examples", "Alive but stuck"),
        QT_TRANSLATE_NOOP("Examples",
                          "c2's poll thread hangs while its heartbeats go on. After max.poll.interval.ms it "
                          "leaves the group by itself, and when it wakes it has lost its partitions."),
        QT_TRANSLATE_NOOP("Examples", "Two groups, one topic"),
        QT_TRANSLATE_NOOP(
            "Examples", "Each group has its own coordinator and its own offsets, so the slow one falls "
                        "behind without troubling the other. Click a group to see its offsets in the logs."),
        QT_TRANSLATE_NOOP("Examples", "Only what moves stops"),
        QT_TRANSLATE_NOOP("Examples",
                          "This group runs cooperative-sticky. When c4 joins, the others go on reading "
                          "through two short rebalances, and only the one partition that moves is let go."),
        QT_TRANSLATE_NOOP("Examples", "No leader and no barrier (KIP-848)"),
        QT_TRANSLATE_NOOP("Examples",
                          "The coordinator computes a target, and each member moves toward it by its own "
                          "heartbeats. c4 gets its partition only after the old owner has let go."),
        QT_TRANSLATE_NOOP("Examples", "Killed in the middle of a batch"),
        QT_TRANSLATE_NOOP("Examples",
                          "c2 dies with a batch half done. Nothing of that batch was committed, so the next "
                          "owner processes it all again. The Records tab lists the duplicates."),
        QT_TRANSLATE_NOOP("Examples", "Auto-commit and worker threads"),
        QT_TRANSLATE_NOOP("Examples",
                          "The poll thread hands records to workers, and auto-commit takes them for done. "
                          "When c2 is killed, whatever was still in its queue is lost."),
        QT_TRANSLATE_NOOP("Examples", "A poison record"),
        QT_TRANSLATE_NOOP("Examples",
                          "One record of P2 always throws. Whoever gets it crashes, is restarted by its "
                          "supervisor, and meets it again. Set on-error to skip-record to get past it."),
        QT_TRANSLATE_NOOP("Examples", "Two consumers on one partition"),
        QT_TRANSLATE_NOOP("Examples", "c2 loses its way to the coordinator, but not to the data. The group "
                                      "gives its partitions to others, and it goes on reading them."),
        QT_TRANSLATE_NOOP("Examples", "The coordinator dies"),
        QT_TRANSLATE_NOOP("Examples",
                          "Broker 1 coordinates the group and leads two partitions. Another broker reads the "
                          "group back from __consumer_offsets, and nothing rebalances."),
        QT_TRANSLATE_NOOP("Examples", "Retention passes the commit"),
        QT_TRANSLATE_NOOP("Examples", "The group is down for longer than the topic keeps its records. When "
                                      "c1 comes back, its committed offsets are no longer in the log."),
        QT_TRANSLATE_NOOP("Examples", "A rolling deploy"),
        QT_TRANSLATE_NOOP("Examples",
                          "Each of four consumers is down for 20 s in turn, and every stop and every start "
                          "rebalances the whole group. \"What if…\" shows how static membership, the "
                          "cooperative protocol and KIP-848 take the same deploy."),
        QT_TRANSLATE_NOOP("Examples", "Spring and a record that keeps failing"),
        QT_TRANSLATE_NOOP(
            "Examples",
            "These consumers run in Spring. One record of P2 always throws, so c2 tries it four times, "
            "sleeps between the tries, and then sends it to the dead-letter topic. P3 has to wait as well."),
        QT_TRANSLATE_NOOP("Examples", "A Python consumer is killed"),
        QT_TRANSLATE_NOOP(
            "Examples",
            "These consumers use librdkafka, as Python's confluent-kafka does. It stores a record's offset "
            "when it hands the record out, and commits in the background. c2 is killed just after such a "
            "commit, with a record still in hand, so that record is lost."),
        QT_TRANSLATE_NOOP("Examples", "A Deployment rolls out"),
        QT_TRANSLATE_NOOP("Examples", "Kubernetes replaces four Spring pods. They have no readiness probe, "
                                      "so a new pod counts as ready while its application is still starting, "
                                      "and the old pods are ended too early. Watch the record delay."),
        QT_TRANSLATE_NOOP("Examples", "An autoscaler that never rests"),
        QT_TRANSLATE_NOOP("Examples", "KEDA scales this group on its lag. With enough pods the lag falls, so "
                                      "it takes pods away, and the lag comes back. Every change rebalances "
                                      "the group. \"What if…\" can find settings that end this."),
        QT_TRANSLATE_NOOP("Examples", "A live migration to KIP-848"),
        QT_TRANSLATE_NOOP(
            "Examples",
            "The consumers are restarted one by one with group.protocol=consumer. The first converts the "
            "group, and the coordinator then serves both protocols until the last classic member is gone."),
        QT_TRANSLATE_NOOP("Examples", "A share group"),
        QT_TRANSLATE_NOOP("Examples", "Three consumers read one partition together. c1 is slow and holds up "
                                      "nobody, but the records are no longer done in order. When c2 hangs, "
                                      "its lock expires and another member gets its record."),
    };
    // NOLINTEND(bugprone-suspicious-missing-comma)
    return texts;
}

QString ExampleWords::translated(const QString& text) {
    return all().contains(text) ? QCoreApplication::translate("Examples", text.toUtf8().constData()) : text;
}

} // namespace lab
