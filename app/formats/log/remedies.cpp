#include "app/formats/log/explanation.h"
#include "app/words/wording.h"

namespace lab::logs {

using incident::Cause;
using incident::Claim;
using Writer = incident::Fact::Program;

QStringList Explanation::adviceOnPolls() const {
    const ConfigMap settings = m_incident.settings();
    const auto withValue = [&](const std::string& key) {
        return settings.contains(key) ? tr("%1 (now %2)").arg(qs(key), qs(settings.at(key))) : qs(key);
    };
    QStringList advice;
    // librdkafka hands out one record at a time.
    if (!isWrittenBy(Writer::librdkafka))
        advice << tr("Lower %1, so that a batch is done in time.").arg(withValue("max.poll.records"));
    advice
        << tr("If the work must take that long, raise %1. A stuck consumer then keeps its partitions longer.")
               .arg(withValue("max.poll.interval.ms"))
        << tr("Give every call in the handler a timeout. A higher session.timeout.ms does not help here.");
    return advice;
}

QStringList Explanation::adviceOnSessions() const {
    QStringList advice;
    if (isWrittenBy(Writer::KafkaJS))
        advice << tr("kafkajs sends heartbeats only between messages. Call heartbeat() in a slow handler.");
    advice << tr("If the process was killed, find out why, and close the consumer on SIGTERM, so that it "
                 "leaves at once.")
           << tr("If it was only paused or cut off, raise %1 above the longest pause. A crash then takes "
                 "longer to be noticed.")
                  .arg(m_incident.kip848 ? tr("the group's consumer.session.timeout.ms")
                                         : QStringLiteral("session.timeout.ms"));
    return advice;
}

QStringList Explanation::adviceOnDeploys() const {
    QStringList advice{tr("A rebalance is normal when a consumer starts or stops. If nobody meant it to, "
                          "look for restarts and autoscaling.")};
    if (std::ranges::none_of(m_incident.members, &incident::Member::isStatic))
        advice << tr("With a group.instance.id for each consumer, a quick restart needs no rebalance.");
    const ConfigMap settings = m_incident.settings();
    const auto assignor = settings.find("partition.assignment.strategy");
    if (!m_incident.kip848 && (assignor == settings.end() || assignor->second != "cooperative-sticky"))
        advice << tr("With the cooperative-sticky assignor or group.protocol=consumer, the others keep "
                     "reading meanwhile.");
    return advice;
}

QStringList Explanation::advice() const {
    switch (m_incident.cause) {
    case Cause::FencedInstance:
        return {
            tr("Give each consumer a group.instance.id of its own, such as the name of a StatefulSet's pod."),
            tr("Let the old process end before the new one with its id starts.")};
    case Cause::InconsistentProtocol:
        return {tr("List an assignor in partition.assignment.strategy that all members have. Change "
                   "assignors in two deploys: add the new one, then remove the old."),
                tr("Check that no other application, or other client library, uses the same group.id.")};
    case Cause::PollTimeout:
        return adviceOnPolls();
    case Cause::SessionTimeout:
        return adviceOnSessions();
    case Cause::OffsetReset:
        return {tr("auto.offset.reset decides what happens then. With latest the group skips the records "
                   "that are there, with earliest it reads them all, and with none it stops. Choose what "
                   "does the least harm."),
                shows(Claim::Kind::OutOfRange)
                    ? tr("Raise the topic's retention.ms above your longest outage, and alert on lag before "
                         "records expire.")
                    : tr("This is normal for a new group. An old one loses its offsets once it has been "
                         "empty for offsets.retention.minutes.")};
    case Cause::CoordinatorMoved:
        return {tr("The consumers need no change: they find the new coordinator by themselves, mostly "
                   "without a rebalance."),
                tr("If no broker was restarted on purpose, find out why that one failed.")};
    case Cause::MetadataChanged:
        return {tr("One rebalance is normal after partitions or matching topics are added. If it repeats, "
                   "narrow the subscription's pattern."),
                tr("With auto.offset.reset=latest, the first records of a new partition can be missed. Use "
                   "earliest.")};
    case Cause::MemberLeft:
    case Cause::MemberJoined:
        return adviceOnDeploys();
    case Cause::Unknown:
        break;
    }
    return {};
}

QStringList Explanation::toFetch() const {
    const bool unknown = std::ranges::any_of(m_incident.rebalances, [](const incident::Round& round) {
        return round.claim.cause == Cause::Unknown;
    });
    const auto isSilent = [&](const Claim* claim) {
        return claim->member >= 0 && !m_incident.members[claim->member].speaks;
    };
    const std::vector<const Claim*> claims = m_incident.claimsOf(m_incident.cause);
    const auto silent = std::ranges::find_if(claims, isSilent);
    const QString who = silent == claims.end() ? QString() : qs(m_incident.members[(*silent)->member].name);
    QStringList wanted;
    if (shows(Claim::Kind::Dropped) && m_incident.cause == Cause::Unknown)
        wanted << tr("The same consumer's log from the minutes before, at the level INFO. Most often it "
                     "shows a poll timeout there.");
    if ((unknown || m_incident.unseen > 0 || m_incident.cause == Cause::Unknown) && !m_incident.hasBroker())
        wanted << tr("The log of the group's coordinator, which names who began each rebalance. "
                     "kafka-consumer-groups --describe --state shows which broker that is.")
               << tr("Or the logs of all the group's other consumers from the same minutes.");
    else if (unknown)
        wanted << tr(
            "The logs of the group's consumers, and above all of its leader, from the same minutes.");
    if (m_incident.cause == Cause::SessionTimeout && !who.isEmpty())
        wanted << tr("The log of %1. It shows whether that consumer crashed, was paused or was cut off. A "
                     "static member that is stuck also looks like this.")
                      .arg(who);
    else if (m_incident.cause == Cause::SessionTimeout)
        wanted << tr("The pod's events and the garbage collector's log. They show whether the consumer "
                     "crashed, was paused or was cut off.");
    if (m_incident.cause == Cause::MemberLeft && !who.isEmpty() &&
        m_incident.facts[(*silent)->facts.front()].detail.empty())
        wanted << tr("The log of %1. A consumer also leaves when its poll times out, and this broker's log "
                     "does not say which it was.")
                      .arg(who);
    if (m_incident.cause == Cause::InconsistentProtocol)
        wanted << tr("The output of kafka-consumer-groups --describe --state, which shows the assignor that "
                     "the group uses.");
    if (isWrittenBy(Writer::librdkafka) && m_incident.rebalances.empty())
        wanted << tr("librdkafka's log with debug=cgrp. Without that, it logs no rebalances.");
    return wanted;
}

QString Explanation::lesson() const {
    static const std::map<Cause, const char*> lessons{{Cause::FencedInstance, "one-instance-id"},
                                                      {Cause::InconsistentProtocol, "cannot-join"},
                                                      {Cause::PollTimeout, "alive-but-stuck"},
                                                      {Cause::SessionTimeout, "leaving-and-dying"},
                                                      {Cause::OffsetReset, "where-a-group-starts"},
                                                      {Cause::CoordinatorMoved, "finding-the-coordinator"},
                                                      {Cause::MetadataChanged, "missing-first-records"},
                                                      {Cause::MemberLeft, "leaving-and-dying"},
                                                      {Cause::MemberJoined, "join-group"},
                                                      {Cause::Unknown, "join-group"}};
    return m_incident.cause == Cause::OffsetReset && shows(Claim::Kind::OutOfRange)
               ? "gap-after-outage"
               : lessons.at(m_incident.cause);
}

} // namespace lab::logs
