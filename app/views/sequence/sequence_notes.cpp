#include "app/views/sequence/sequence_words.h"
#include "app/words/action_words.h"
#include "app/words/wording.h"

namespace lab {

SequenceLabel SequenceWords::say(const event::ActionTaken& e) const {
    return {ActionWords::of(*e.action, m_run.names()), {}, Tone::Act};
}

SequenceLabel SequenceWords::say(const event::ActionRefused& e) const {
    return {ActionWords::of(*e.action, m_run.names()), tr("refused"), Tone::Danger};
}

SequenceLabel SequenceWords::say(const event::ProcessStarted& e) {
    return {tr("starts"), e.isStatic ? tr("static") : QString(), Tone::Act};
}

SequenceLabel SequenceWords::say(const event::StopRequested& e) {
    return {e.restarting ? tr("asked to restart") : tr("asked to stop"), {}, Tone::Act};
}

SequenceLabel SequenceWords::say(const event::ProcessEnded& e) {
    if (e.status == ProcessStatus::Stopped)
        return {tr("closed")};
    return {e.status == ProcessStatus::Killed ? tr("killed") : tr("failed"), {}, Tone::Danger};
}

SequenceLabel SequenceWords::say(const event::PollThreadHung& /*e*/) {
    return {tr("hangs"), {}, Tone::Danger};
}

SequenceLabel SequenceWords::say(const event::PollThreadResumed& /*e*/) {
    return {tr("resumes"), {}, Tone::Act};
}

SequenceLabel SequenceWords::say(const event::PollTimedOut& e) {
    return {tr("no poll() for %1").arg(Wording::duration(e.maxPollInterval)),
            "max.poll.interval.ms",
            Tone::Danger,
            {},
            true};
}

SequenceLabel SequenceWords::say(const event::ExceptionThrown& e) {
    return {qs(name(e.exception)), e.onlyLogged ? tr("only logged") : QString(), Tone::Danger};
}

SequenceLabel SequenceWords::say(const event::RejoinNeeded& /*e*/) {
    return {tr("must rejoin"), tr("but is not in poll()"), Tone::Rebalancing};
}

SequenceLabel SequenceWords::say(const event::PartitionsRevoked& e) const {
    return {e.lost ? tr("lost") : tr("revoked"), m_names.of(e.partitions),
            e.lost ? Tone::Danger : Tone::Rebalancing};
}

SequenceLabel SequenceWords::say(const event::AssignmentComputed& e) const {
    return {tr("runs %1").arg(qs(name(e.assignor))),
            e.withheld.empty() ? QString() : tr("withholds %1").arg(m_names.of(e.withheld))};
}

SequenceLabel SequenceWords::say(const event::PartitionsAssigned& e) const {
    if (e.partitions.empty())
        return e.held.empty() ? SequenceLabel{tr("assigned nothing")}
                              : SequenceLabel{tr("keeps"), m_names.of(e.held)};
    return {tr("assigned"), m_names.of(e.partitions)};
}

SequenceLabel SequenceWords::say(const event::PositionsSet& e) const {
    if (e.repeats > 0)
        return {tr("will repeat records"), Names::number(e.repeats), Tone::Duplicate};
    return {tr("resets to %1").arg(qs(name(e.policy))), m_names.of(e.positions)};
}

SequenceLabel SequenceWords::say(const event::MemberReplaced& e) const {
    return {tr("%1 takes over the static place").arg(m_names.of(e.consumer))};
}

SequenceLabel SequenceWords::say(const event::MemberRemoved& e) const {
    using Reason = event::MemberRemoved::Reason;
    const QString removed = tr("removes %1").arg(m_names.of(e.consumer));
    const QString timeout = Wording::duration(e.timeout);
    switch (e.reason) {
    case Reason::Left:
    case Reason::ByAdmin:
        return {removed};
    case Reason::SessionExpired:
        return {removed, tr("no heartbeat for %1").arg(timeout), Tone::Danger, {}, true};
    case Reason::MissedJoin:
        return {removed, tr("no JoinGroup in %1").arg(timeout), Tone::Danger, {}, true};
    case Reason::MissedSync:
        return {removed, tr("no SyncGroup in %1").arg(timeout), Tone::Danger, {}, true};
    case Reason::MissedRevocation:
        return {removed, tr("did not revoke in %1").arg(timeout), Tone::Danger, {}, true};
    case Reason::GroupFull:
        return {removed, "group.max.size", Tone::Danger};
    default:
        return {removed,
                e.timeout > 0s ? tr("after %1").arg(timeout) : QString(),
                Tone::Danger,
                {},
                e.timeout > 0s};
    }
}

SequenceLabel SequenceWords::say(const event::InitialDelayStarted& e) {
    return {(e.extended ? tr("waits %1 more") : tr("waits %1 for others")).arg(Wording::duration(e.delay)),
            {},
            Tone::Rebalancing,
            {},
            true};
}

SequenceLabel SequenceWords::say(const event::GroupStateChanged& e) {
    const Tone tone = e.to == GroupState::Stable  ? Tone::Stable
                      : e.to == GroupState::Empty ? Tone::Plain
                                                  : Tone::Rebalancing;
    // The consumer protocol has epochs instead, which rows of their own tell.
    const bool numbered =
        e.to == GroupState::CompletingRebalance || e.from == GroupState::CompletingRebalance;
    return {qs(name(e.to)), numbered ? tr("generation %1").arg(e.generation) : QString(), tone};
}

SequenceLabel SequenceWords::say(const event::CoordinatorLost& e) {
    return {tr("loses its coordinator"),
            e.timeout ? tr("no answer in %1").arg(Wording::duration(*e.timeout)) : QString(),
            Tone::Danger,
            {},
            e.timeout.has_value()};
}

SequenceLabel SequenceWords::say(const event::CoordinatorRegained& e) {
    return {tr("reaches its coordinator"), tr("broker %1").arg(e.broker)};
}

SequenceLabel SequenceWords::say(const event::LeadersMoved& e) {
    if (e.to == noBroker)
        return {tr("No broker is left to lead"), {}, Tone::Danger};
    return {tr("Partition leaders move"),
            e.from == noBroker ? tr("to broker %1").arg(e.to)
                               : tr("from broker %1 to %2").arg(e.from).arg(e.to),
            Tone::Act};
}

SequenceLabel SequenceWords::say(const event::CoordinatorMoved& e) {
    if (e.to == noBroker)
        return {tr("no coordinator"), {}, Tone::Danger};
    return {tr("moves to broker %1").arg(e.to), e.rolledBack ? tr("forgets the rebalance") : QString(),
            Tone::Rebalancing};
}

SequenceLabel SequenceWords::say(const event::RecordsExpired& e) const {
    return {tr("Retention deletes unread records"),
            qs(m_run.names().topics()[e.topic].name),
            Tone::Danger,
            {},
            true};
}

SequenceLabel SequenceWords::say(const event::RestartScheduled& e) {
    return {tr("restart in %1").arg(Wording::duration(e.after)), {}, Tone::Act, {}, true};
}

SequenceLabel SequenceWords::say(const event::RecordFailed& e) const {
    const QString record = m_names.of(std::vector{e.record});
    return {tr("throws"),
            e.abandoned > 0 ? tr("on %1, dropping %2").arg(record, Names::number(e.abandoned))
                            : tr("on %1").arg(record),
            Tone::Danger};
}

SequenceLabel SequenceWords::say(const event::GroupEpochBumped& e) {
    return {tr("group epoch %1").arg(e.epoch), {}, Tone::Rebalancing};
}

SequenceLabel SequenceWords::say(const event::TargetComputed& e) const {
    return {tr("target of epoch %1").arg(e.epoch),
            e.moving.empty() ? qs(name(e.assignor)) : tr("moves %1").arg(m_names.of(e.moving)),
            Tone::Rebalancing};
}

SequenceLabel SequenceWords::say(const event::MemberReconciled& e) const {
    const QString who = m_names.of(e.consumer);
    if (!e.revoking.empty())
        return {tr("%1 must revoke").arg(who), m_names.of(e.revoking), Tone::Rebalancing};
    if (!e.awaited.empty())
        return {tr("%1 waits for").arg(who), m_names.of(e.awaited), Tone::Rebalancing};
    return {tr("%1 has released").arg(who), m_names.of(e.released)};
}

SequenceLabel SequenceWords::say(const event::StaticMemberLeft& e) const {
    return {tr("keeps %1's place").arg(m_names.of(e.consumer)),
            tr("for %1").arg(Wording::duration(e.keptFor)),
            Tone::Plain,
            {},
            true};
}

SequenceLabel SequenceWords::say(const event::OffsetsReset& e) const {
    return {tr("offsets reset"), m_names.of(e.offsets), Tone::Act};
}

SequenceLabel SequenceWords::say(const event::OffsetsExpired& e) const {
    return {tr("offsets expire"), m_names.of(e.partitions), Tone::Danger, {}, true};
}

SequenceLabel SequenceWords::say(const event::GroupDeleted& e) {
    return {tr("deletes the group"), e.offsetsKept ? tr("offsets kept") : QString()};
}

} // namespace lab
