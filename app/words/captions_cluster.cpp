#include "app/words/captions.h"
#include "app/words/wording.h"

namespace lab {

QString Captions::say(const action::Broker& broker) const {
    if (broker.verb == action::Broker::Verb::Start)
        return tr("Broker %1 is back, and for now only keeps copies. It leads again after the controller's "
                  "next check for preferred leaders.")
            .arg(broker.broker);
    return tr("Broker %1 is killed. Its connections break at once, but its leaderships move only after %2 "
              "(broker.session.timeout.ms).")
        .arg(QString::number(broker.broker),
             Wording::duration(resolveBrokerConfig(m_setup.brokerConfig()).brokerSessionTimeout));
}

QString Captions::say(const event::MessageDropped& e) const {
    return (e.header.isResponse ? tr("The answer to %1's %2 never arrives. Only a timeout will tell it.")
                                : tr("%1's %2 never arrives. Only a timeout will tell it."))
        .arg(m_who, qs(name(e.header.api)));
}

QString Captions::say(const event::MessageDelayed& e) const {
    if (e.forReplica)
        return tr("The coordinator cannot answer %1's %2 yet, because the dead broker still counts as in "
                  "sync and has not copied the group's last write.")
            .arg(m_who, qs(name(e.header.api)));
    return (e.header.isResponse
                ? tr("The answer to %1's %2 is held up for %3, with all that follows on its connection.")
                : tr("%1's %2 is held up for %3, with all that follows on its connection."))
        .arg(m_who, qs(name(e.header.api)), Wording::duration(e.delay));
}

QString Captions::say(const event::CoordinatorLost& e) const {
    if (e.error == ErrorCode::NotCoordinator)
        return tr("Broker %2 answers %1 with NOT_COORDINATOR, so it asks who the coordinator is now.")
            .arg(m_who, QString::number(e.broker));
    if (e.timeout)
        return tr("%1 has had no answer for %2, and looks for its coordinator again. It keeps its "
                  "partitions.")
            .arg(m_who, Wording::duration(*e.timeout));
    return tr("%1's connection to the coordinator breaks. It keeps its partitions, and asks around for the "
              "coordinator.")
        .arg(m_who);
}

QString Captions::say(const event::CoordinatorRegained& e) const {
    return tr("%1 is in touch with its coordinator again, on broker %2.")
        .arg(m_who, QString::number(e.broker));
}

QString Captions::say(const event::LeadersMoved& e) {
    switch (e.reason) {
    case event::LeadersMoved::Reason::BrokerBack:
        return tr("Broker %1 is back, and takes over every partition that had no leader.").arg(e.to);
    case event::LeadersMoved::Reason::Preferred:
        return tr("The controller hands broker %1 its own partitions back.").arg(e.to);
    case event::LeadersMoved::Reason::BrokerFenced:
        break;
    }
    if (e.to == noBroker)
        return tr("The controller gives broker %1 up, and no other is left to lead.").arg(e.from);
    return (e.running ? tr("The controller gives broker %1 up. Broker %2 now leads its partitions.")
                      : tr("The controller gives broker %1 up and turns to broker %2, not knowing yet that "
                           "it is dead too."))
        .arg(e.from)
        .arg(e.to);
}

QString Captions::say(const event::CoordinatorMoved& e) const {
    const QString group = m_names.of(e.group);
    const QString broker = QString::number(e.to);
    if (e.to == noBroker && resolveBrokerConfig(m_setup.brokerConfig()).offsetsUnreplicated)
        return tr("No other broker has a copy of the offsets of %1, so it has no coordinator until this "
                  "broker is back.")
            .arg(group);
    if (e.to == noBroker)
        return tr("No broker is left to coordinate %1.").arg(group);
    if (!e.running)
        return tr("The controller hands %1 to broker %2, not knowing yet that it is dead too.")
            .arg(group, broker);
    return (e.rolledBack ? tr("Broker %2 takes over %1. The unfinished rebalance was never written to "
                              "__consumer_offsets, and is forgotten.")
                         : tr("Broker %2 reads %1 back from __consumer_offsets and is now its coordinator. "
                              "No rebalance is needed."))
        .arg(group, broker);
}

QString Captions::say(const event::RecordsExpired& e) const {
    return tr("Retention (%1) has caught up with %2: records of %3 are deleted before it has read them.")
        .arg(Wording::duration(e.retention), m_names.of(e.group),
             Names::marked(m_setup.topics()[e.topic].name));
}

QString Captions::say(const event::OffsetsReset& e) const {
    if (e.offsets.empty())
        return tr("%1 has no committed offsets to shift.").arg(m_names.of(e.group));
    return tr("The offsets of %1 are reset: %2. Its lag is now %3.")
        .arg(m_names.of(e.group), m_names.of(e.offsets), Names::number(e.lagAfter));
}

QString Captions::say(const event::OffsetsExpired& e) const {
    return tr("After %1 unused (offsets.retention.minutes), the offsets of %2 expire. Its next consumer will "
              "go by auto.offset.reset.")
        .arg(Wording::duration(e.retention), m_names.of(e.group));
}

QString Captions::say(const event::OffsetsDeleted& e) const {
    return tr("%1 no longer has an offset for %2.").arg(m_names.of(e.group), m_names.of(e.partitions));
}

QString Captions::say(const event::GroupDeleted& e) const {
    return (e.offsetsKept ? tr("%1 begins anew under the other protocol, and keeps its offsets.")
                          : tr("%1 has neither members nor offsets, so the coordinator forgets it."))
        .arg(m_names.of(e.group));
}

} // namespace lab
