#include "app/words/captions.h"
#include "app/words/wording.h"

namespace lab {

QString Captions::heartbeat(const Message& message) const {
    const auto* request = std::get_if<ConsumerGroupHeartbeatRequest>(&message.body);
    if (!request)
        return tr("The coordinator gets %1's heartbeat, and has no news for it.").arg(m_who);
    const int epoch = request->identity.generation;
    if (epoch == joinEpoch)
        return tr("%1 joins with a heartbeat at epoch 0. It brings its own member id and its subscription.")
            .arg(m_who);
    if (epoch == leaveEpoch)
        return tr("%1 leaves with a heartbeat at epoch -1.").arg(m_who);
    if (epoch == staticLeaveEpoch)
        return tr("%1 is static, so it leaves with epoch -2: it means to come back.").arg(m_who);
    return (request->owned ? tr("%1 tells the coordinator what it holds now.")
                           : tr("%1's background thread tells the coordinator that the process is alive."))
        .arg(m_who);
}

/// What a member's coming or going did to the group, as a second sentence.
QString Captions::epochAndTarget() const {
    const auto* bumped = also<event::GroupEpochBumped>();
    const auto* target = also<event::TargetComputed>();
    if (bumped && bumped->share)
        return tr("The group epoch rises to %1. Nobody has to stop or give anything up.").arg(bumped->epoch);
    if (!target)
        return tr("The group epoch rises to %1, and a new target is due.").arg(bumped->epoch);
    if (target->moving.empty())
        return tr("The target for epoch %1 takes nothing from anybody.").arg(target->epoch);
    return tr("The target for epoch %1 moves %2.")
        .arg(QString::number(target->epoch), m_names.of(target->moving));
}

QString Captions::say(const event::GroupEpochBumped& e) const {
    using Reason = event::GroupEpochBumped::Reason;
    if (e.reason == Reason::PartitionsInitialized)
        return tr("The brokers have set up the share state of %1, so its partitions can now be assigned.")
            .arg(m_names.of(e.group));
    if (e.reason == Reason::PatternMatched)
        return tr("The coordinator of %1 has matched the pattern against the topics. %2")
            .arg(m_names.of(e.group), epochAndTarget());
    return (e.reason == Reason::PartitionsChanged
                ? tr("At the next heartbeat, the coordinator of %1 sees that the partitions have changed. %2")
                : tr("A member of %1 asks for something else. %2"))
        .arg(m_names.of(e.group), epochAndTarget());
}

QString Captions::say(const event::TargetComputed& e) const {
    return tr("The coordinator itself runs the %1 assignor. %2").arg(qs(name(e.assignor)), epochAndTarget());
}

QString Captions::say(const event::MemberReconciled& e) const {
    const QString who = m_names.of(e.consumer);
    const QString epoch = QString::number(e.epoch);
    if (!e.revoking.empty())
        return tr("The coordinator tells %1 to give up %2. Until it confirms, it stays at epoch %3.")
            .arg(who, m_names.of(e.revoking), epoch);
    if (!e.released.empty())
        return tr("%1 has confirmed, so it moves up to epoch %2. Now free for the next owner: %3.")
            .arg(who, epoch, m_names.of(e.released));
    if (!e.granted.empty() && !e.awaited.empty())
        return tr("%1 is granted %2. It must wait for %3, which another member still holds.")
            .arg(who, m_names.of(e.granted), m_names.of(e.awaited));
    if (!e.granted.empty())
        return tr("Nobody holds %2 any more, so %1's heartbeat is answered with the grant.")
            .arg(who, m_names.of(e.granted));
    if (!e.awaited.empty())
        return tr("%1 moves up to epoch %2, but must wait for %3: revoke comes before grant.")
            .arg(who, epoch, m_names.of(e.awaited));
    return tr("Nothing changes for %1, so it simply moves up to epoch %2.").arg(who, epoch);
}

QString Captions::say(const event::AssignmentReceived& e) const {
    if (e.busy)
        return tr("%1's background thread has a new assignment, but it can act only when the application is "
                  "back in poll().")
            .arg(m_who);
    if (e.removed.empty() && e.added.empty())
        return tr("%1 hears that its assignment has nothing new in it.").arg(m_who);
    return e.removed.empty()
               ? tr("%1 hears of its new assignment. First it commits whatever it has read.").arg(m_who)
               : tr("%1 stops reading %2, and commits how far it came. The rest keeps flowing.")
                     .arg(m_who, m_names.of(e.removed));
}

QString Captions::say(const event::StaticMemberLeft& e) const {
    return tr("The coordinator keeps %1's partitions for a successor, for up to %2. The group epoch does not "
              "rise.")
        .arg(m_who, Wording::countdown(e.keptFor));
}

QString Captions::say(const event::GroupConverted& e) const {
    const QString group = m_names.of(e.group);
    if (e.to == GroupProtocol::Consumer)
        return tr("The first KIP-848 member converts %1. From now on the coordinator assigns, also for the "
                  "classic members.")
            .arg(group);
    return (e.rebalances
                ? tr("The last KIP-848 member is gone, so %1 becomes a classic group again, and rebalances.")
                : tr("The last KIP-848 member is replaced, so %1 becomes a classic group again. Everybody "
                     "keeps their partitions."))
        .arg(group);
}

QString Captions::reconciled(const event::PartitionsAssigned& e) const {
    if (const auto* revoked = also<event::PartitionsRevoked>(); revoked && !revoked->lost)
        return tr("%1 gives up %2, and confirms it with a heartbeat at once.")
            .arg(m_who, m_names.of(revoked->partitions));
    if (!e.partitions.empty())
        return tr("%1 takes on %2, confirms it, and asks where the group left off.")
            .arg(m_who, m_names.of(e.partitions));
    return e.held.empty() ? tr("%1 is a member, with no partitions so far.").arg(m_who)
                          : tr("%1 confirms that it holds only %2.").arg(m_who, m_names.of(e.held));
}

} // namespace lab
