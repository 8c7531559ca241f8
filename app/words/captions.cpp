#include "app/words/captions.h"

#include "app/words/removal_words.h"
#include "app/words/wording.h"
#include "model/run/steps.h"

namespace lab {

QString Captions::of(std::span<const Event> step, const Setup& setup) {
    return Names::unmarked(marked(step, setup));
}

QString Captions::marked(std::span<const Event> step, const Setup& setup) {
    const Event* headline = headlineOf(step).event;
    if (!headline)
        return {};
    const Captions captions(step, setup, subjectOf(*headline));
    return std::visit([&](const auto& data) { return captions.say(data); }, headline->data);
}

bool Captions::sends(Api api) const {
    return std::ranges::any_of(m_step, [&](const Event& event) {
        const auto* sent = event.as<event::MessageSent>();
        return sent && sent->message->header.api == api;
    });
}

/// What a member's coming or going did to the group, as a second sentence.
QString Captions::consequence() const {
    const event::GroupStateChanged* last = nullptr;
    for (const Event& event : m_step)
        last = event.as<event::GroupStateChanged>() ? event.as<event::GroupStateChanged>() : last;
    if (last && last->to == GroupState::Empty)
        return tr("The group is now Empty.");
    if (also<event::GroupEpochBumped>())
        return epochAndTarget();
    if (!last || last->to > GroupState::CompletingRebalance)
        return {};
    if (last->to == GroupState::CompletingRebalance)
        return tr("That ends the wait: generation %1 begins, led by %2.")
            .arg(last->generation)
            .arg(m_names.of(last->leader));
    if (const auto* delay = also<event::InitialDelayStarted>(); delay && delay->delay > 0s)
        return tr("The group was empty, so it waits %1 for others.").arg(Wording::duration(delay->delay));
    return tr("A rebalance begins.");
}

QString Captions::say(const event::MessageSent& e) const {
    return e.message->header.isResponse ? response(*e.message) : request(*e.message);
}

QString Captions::request(const Message& message) const {
    switch (message.header.api) {
    case Api::FindCoordinator:
        return tr("%1 asks a broker which of them coordinates %2.")
            .arg(m_who, m_names.of(message.header.group));
    case Api::JoinGroup: {
        const auto& join = std::get<JoinGroupRequest>(message.body);
        const Identity& identity = join.identity;
        if (!join.subscription.owned.empty())
            return tr("%1 sends JoinGroup, but goes on reading %2: it is cooperative.")
                .arg(m_who, m_names.of(join.subscription.owned));
        if (identity.memberId.empty())
            return identity.instanceId ? tr("%1 sends JoinGroup with its instance id, %2.")
                                             .arg(m_who, Names::marked(*identity.instanceId))
                                       : tr("%1 sends JoinGroup. It has no member id yet.").arg(m_who);
        if (also<event::PartitionsReleased>())
            return tr("%1 has let go of its partitions and sends JoinGroup.").arg(m_who);
        return tr("%1 sends JoinGroup with its member id.").arg(m_who);
    }
    case Api::SyncGroup:
        return tr("%1 sends SyncGroup to ask for its partitions.").arg(m_who);
    case Api::LeaveGroup:
        return tr("%1 sends LeaveGroup, so that nobody has to wait for its session to end.").arg(m_who);
    case Api::ConsumerGroupHeartbeat:
    case Api::ShareGroupHeartbeat:
        return heartbeat(message);
    case Api::ShareFetch:
    case Api::ShareAcknowledge:
        return shareTraffic(message);
    case Api::Heartbeat:
        return tr("%1's heartbeat thread tells the coordinator that the process is alive.").arg(m_who);
    case Api::Fetch:
        return tr("%1 asks broker %2 for new records.").arg(m_who).arg(message.header.broker);
    case Api::Metadata:
    case Api::OffsetFetch:
    case Api::OffsetCommit:
    case Api::ListOffsets:
        break; // These are never a headline.
    }
    return {};
}

QString Captions::response(const Message& message) const {
    const Header& header = message.header;
    if (header.error == ErrorCode::MemberIdRequired)
        return tr("The coordinator gives %1 a member id, and tells it to join again with that.").arg(m_who);
    if (header.error == ErrorCode::RebalanceInProgress && header.api == Api::Heartbeat)
        return tr("The coordinator speaks only when asked: it answers %1's heartbeat with "
                  "REBALANCE_IN_PROGRESS.")
            .arg(m_who);
    if (header.error == ErrorCode::NetworkException)
        return tr("Broker %1 is down, so %2's %3 fails.")
            .arg(QString::number(header.broker), m_who, qs(name(header.api)));
    if (isRetriable(header.error))
        return tr("Broker %1 answers %2's %3 with %4. It will try again.")
            .arg(QString::number(header.broker), m_who, qs(name(header.api)), qs(name(header.error)));
    if (header.error != ErrorCode::None)
        return tr("The coordinator refuses %1's %2 with %3.")
            .arg(m_who, qs(name(header.api)), qs(name(header.error)));
    switch (header.api) {
    case Api::FindCoordinator:
        return tr("The id %1 hashes to partition %2 of __consumer_offsets. Its leader, broker %3, is the "
                  "coordinator.")
            .arg(m_names.of(header.group), QString::number(m_setup.offsetsPartition(header.group)),
                 QString::number(std::get<FindCoordinatorResponse>(message.body).coordinator));
    case Api::JoinGroup:
        if (std::get<JoinGroupResponse>(message.body).leader.empty())
            return tr("The group runs KIP-848, so the coordinator answers %1's JoinGroup at once, and names "
                      "no leader.")
                .arg(m_who);
        return tr("Nothing has changed for %1, so the coordinator repeats the current generation.")
            .arg(m_who);
    case Api::SyncGroup:
        return tr("The plan is already stored, so the coordinator answers %1's SyncGroup at once.")
            .arg(m_who);
    case Api::ConsumerGroupHeartbeat:
    case Api::ShareGroupHeartbeat:
        return heartbeat(message);
    case Api::ShareFetch:
    case Api::ShareAcknowledge:
        return shareTraffic(message);
    case Api::Heartbeat:
        return tr("The coordinator gets %1's heartbeat and restarts its session timer.").arg(m_who);
    case Api::Fetch:
        return std::get<FetchResponse>(message.body).records.empty()
                   ? tr("Broker %1 has waited fetch.max.wait.ms and has nothing new for %2.")
                         .arg(header.broker)
                         .arg(m_who)
                   : tr("Broker %1 answers %2's fetch with new records.").arg(header.broker).arg(m_who);
    case Api::Metadata:
    case Api::LeaveGroup:
    case Api::OffsetFetch:
    case Api::OffsetCommit:
    case Api::ListOffsets:
        break; // Without an error, these are never a headline.
    }
    return {};
}

QString Captions::say(const event::RejoinNeeded& e) const {
    if (e.api == Api::Metadata && e.error != ErrorCode::None)
        return tr("%1, the leader, dropped its metadata while no broker could be reached. It takes that for "
                  "a change in the topics and rejoins, which starts a rebalance.")
            .arg(m_who);
    if (e.api == Api::Metadata && (m_setup.consumerConfig(e.consumer).pattern ||
                                   std::ranges::any_of(m_setup.topics(), &TopicSpec::deleted)))
        return tr("%1 refreshes its metadata and sees that its topics have changed. It rejoins, which starts "
                  "a rebalance.")
            .arg(m_who);
    if (e.api == Api::Metadata)
        return tr("%1, the leader, refreshes its metadata and sees the new partitions. It rejoins, which "
                  "starts a rebalance.")
            .arg(m_who);
    if (e.error == ErrorCode::NetworkException)
        return tr("%1 has had no answer for a whole session. librdkafka takes it that the group has gone on, "
                  "and gives "
                  "up its partitions.")
            .arg(m_who);
    if (e.error == ErrorCode::None)
        return tr("%1 cannot keep its share as it is, so it asks for another rebalance.").arg(m_who);
    if (e.error != ErrorCode::RebalanceInProgress)
        return tr("%1 learns from %2 that the group has gone on without it. It must join again.")
            .arg(m_who, qs(name(e.error)));
    if (e.busy)
        return tr("%1 hears that a rebalance has begun, but it can rejoin only when it is back in poll().")
            .arg(m_who);
    return also<event::CommitStarted>()
               ? tr("%1 hears that a rebalance has begun. First it commits how far it has read.").arg(m_who)
               : tr("%1 hears that a rebalance has begun, and rejoins.").arg(m_who);
}

QString Captions::say(const event::PartitionsRevoked& e) const {
    const QString partitions = m_names.of(e.partitions);
    if (e.lost)
        return tr("%1 has lost its place in the group, so it reports %2 as lost and cannot commit.")
            .arg(m_who, partitions);
    if (sends(Api::JoinGroup) && !e.cooperative)
        return tr("%1 gives up %2 and sends JoinGroup. It reads nothing until the rebalance ends.")
            .arg(m_who, partitions);
    if (sends(Api::LeaveGroup))
        return tr("%1 gives up %2 and says goodbye with LeaveGroup.").arg(m_who, partitions);
    if (sends(Api::OffsetCommit))
        return tr("%1 is about to give up %2, and commits in its revoked callback.").arg(m_who, partitions);
    return tr("%1 gives up %2.").arg(m_who, partitions);
}

QString Captions::say(const event::JoinAccepted& e) const {
    if (e.skipAssignment)
        return tr("%1 is still the leader, but is told to skip assigning: the old plan stands.").arg(m_who);
    if (e.leader)
        return tr("%1 is the leader. It first looks up the topics that the others subscribe to.").arg(m_who);
    return tr("%1 is a follower in generation %2. It sends an empty SyncGroup to ask for its share.")
        .arg(m_who, QString::number(e.generation));
}

QString Captions::say(const event::AssignmentComputed& e) const {
    if (!e.withheld.empty())
        return tr("%1, the leader, plans to move %2. What must move goes to nobody in this round, so that "
                  "its owner lets go first.")
            .arg(m_who, m_names.of(e.withheld));
    return tr("%1, the leader, gets the member list, shares out the partitions by %2, and sends the plan in "
              "SyncGroup.")
        .arg(m_who, qs(name(e.assignor)));
}

QString Captions::say(const event::PartitionsAssigned& e) const {
    if (e.shared)
        return sharing(e);
    if (e.style == RebalanceStyle::Consumer)
        return reconciled(e);
    if (const auto* revoked = also<event::PartitionsRevoked>();
        revoked && e.style == RebalanceStyle::Cooperative && !revoked->lost)
        return tr("%1 gives up only %2, and rejoins: a second round will pass that on.")
            .arg(m_who, m_names.of(revoked->partitions));
    if (e.partitions.empty() && !e.held.empty())
        return tr("%1 keeps %2. It never stopped reading.").arg(m_who, m_names.of(e.held));
    if (e.partitions.empty() && e.style == RebalanceStyle::Cooperative)
        return tr("%1 is a member, but gets no partition in this round.").arg(m_who);
    if (e.partitions.empty())
        return tr("%1 is a member, but no partition is left for it. It idles.").arg(m_who);
    return tr("%1 is given %2, and asks where the group left off.").arg(m_who, m_names.of(e.partitions));
}

QString Captions::say(const event::MemberAdded& /*e*/) const {
    const QString rest = consequence();
    if (also<event::GroupEpochBumped>() && sends(Api::JoinGroup))
        return tr("%1 speaks the classic protocol, but the group runs KIP-848. The coordinator admits it at "
                  "once. %2")
            .arg(m_who, rest);
    if (also<event::GroupEpochBumped>())
        return tr("The coordinator admits %1 at once: no barrier, no leader. %2").arg(m_who, rest);
    return tr("The coordinator admits %1 and holds its JoinGroup. %2")
        .arg(m_who, rest.isEmpty() ? tr("The rebalance under way takes it in.") : rest);
}

QString Captions::say(const event::MemberReplaced& /*e*/) const {
    if (also<event::RequestHeld>())
        return tr("%1 takes the place of the old member with its instance id, and joins the rebalance. %2")
            .arg(m_who, consequence())
            .trimmed();
    return tr("The coordinator knows this instance id: %1 gets a new member id and the old partitions. No "
              "rebalance.")
        .arg(m_who);
}

QString Captions::say(const event::MemberRemoved& e) const {
    const QString what = RemovalWords::of(e, m_who, !also<event::GroupEpochBumped>()).caption;
    const auto* taken = also<event::ActionTaken>();
    if (e.reason == event::MemberRemoved::Reason::ByAdmin &&
        !(taken && std::holds_alternative<action::RemoveMember>(*taken->action)))
        return tr(
            "All have stopped. The members that are left are removed by hand, and the group starts again.");
    return (what + u' ' + consequence()).trimmed();
}

QString Captions::say(const event::RequestHeld& e) const {
    if (e.api == Api::SyncGroup)
        return tr("The coordinator holds %1's SyncGroup until the leader's plan arrives.").arg(m_who);
    return tr("The coordinator holds %1's JoinGroup: %2 of %3 have joined.")
        .arg(m_who, QString::number(e.arrived), QString::number(e.members));
}

QString Captions::say(const event::InitialDelayStarted& e) {
    return tr("Another member came during the initial delay, so the coordinator waits %1 more.")
        .arg(Wording::duration(e.delay));
}

QString Captions::say(const event::GroupStateChanged& e) const {
    const QString group = m_names.of(e.group);
    const QString generation = QString::number(e.generation);
    switch (e.to) {
    case GroupState::PreparingRebalance:
        return tr("A member of %1 has sent a new JoinGroup. %2").arg(group, consequence());
    case GroupState::CompletingRebalance:
        return (also<event::RequestHeld>()
                    ? tr("Everyone has joined. Generation %1 begins, and the coordinator names %2 the "
                         "leader.")
                    : tr("The wait is over. Generation %1 begins, and the coordinator names %2 the leader."))
            .arg(generation, m_names.of(e.leader));
    case GroupState::Assigning:
    case GroupState::Reconciling:
        return tr("%1 is %2: not every member has reached its target.").arg(group, qs(name(e.to)));
    case GroupState::Stable:
        if (also<event::MemberReconciled>())
            return tr("%1 That was the last step: %2 is Stable.")
                .arg(say(*also<event::MemberReconciled>()), group);
        return tr("The coordinator stores the leader's plan and answers each SyncGroup with that member's "
                  "part. %1 is Stable.")
            .arg(group);
    case GroupState::Empty:
        break;
    }
    return tr("Nobody is left: %1 is Empty. Its committed offsets stay.").arg(group);
}

} // namespace lab
