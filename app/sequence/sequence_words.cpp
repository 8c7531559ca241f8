#include "app/sequence/sequence_words.h"

#include "app/formats/trace.h"
#include "app/formats/wording.h"
#include "app/session/action_words.h"
#include "app/session/captions.h"
#include "app/session/steps.h"

namespace lab {
namespace {

template <class... Data>
bool isOneOf(const Event& event) {
    return (event.as<Data>() || ...);
}

/// Whether an action gives no event of its own that says more, and bears on this group.
bool isNotedAction(const Action& action, const Setup& setup, GroupId group) {
    if (std::holds_alternative<action::Process>(action) || std::holds_alternative<action::Add>(action))
        return false;
    const auto* set = std::get_if<action::Set>(&action);
    return !set ||
           (set->consumer.empty() ? setup.groupId(set->group)
                                  : setup.consumers()[setup.consumerId(set->consumer)].group) == group;
}

} // namespace

bool SequenceWords::isNoted(const Event& event, const World& names, GroupId group) {
    using namespace event;
    // Step 0 only sets up a run that begins in mid-life.
    if (event.step == 0)
        return isOneOf<PartitionsAssigned>(event);
    if (const auto* taken = event.as<ActionTaken>())
        return isNotedAction(*taken->action, names.setup(), group);
    if (const auto* rejoin = event.as<RejoinNeeded>())
        return rejoin->busy;
    if (const auto* set = event.as<PositionsSet>())
        return set->reset || set->repeats > 0;
    // The messages beside these say the same.
    return !isOneOf<CommitStarted, PartitionsReleased, JoinAccepted, MemberAdded, AssignmentStored,
                    OffsetsCommitted>(event);
}

bool SequenceWords::atCoordinator(const Event& event) {
    return !subjectOf(event).valid() || std::visit(
                                            [](const auto& data) {
                                                return requires {
                                                    data.group.index;
                                                };
                                            },
                                            event.data);
}

SequenceLabel SequenceWords::of(const SequenceRow& row) const {
    if (row.kind == SequenceRow::Kind::Message)
        return message(row);
    if (row.kind == SequenceRow::Kind::Note) {
        const Event* event = m_history.event(row.event);
        return event ? note(*event) : SequenceLabel{};
    }
    const QString length = Wording::duration(
        std::chrono::floor<std::chrono::seconds>(row.until.time - row.moment.time + Time(1)));
    return {m_sequence.isUnfolded(row) ? tr("%1 pass").arg(length) : tr("%1 of routine traffic").arg(length),
            {},
            Tone::Quiet};
}

QString SequenceWords::explain(const SequenceRow& row) const {
    if (row.kind == SequenceRow::Kind::Fold)
        return m_sequence.isUnfolded(row) ? QString() : tr("Click to unfold the heartbeats and commits.");
    if (const Event* event = m_history.event(row.event)) {
        // As the step's headline it is told with the rest of the step.
        const std::vector<Event> step = m_history.eventsOfStep(event->step);
        const Event* headline = headlineOf(step).event;
        return Captions::of(headline && headline->id == event->id ? std::span<const Event>(step)
                                                                  : std::span(event, 1),
                            m_history.names());
    }
    if (!row.message)
        return {};
    const Event sent{.data = event::MessageSent{row.message}};
    return Captions::of({&sent, 1}, m_history.names());
}

SequenceLabel SequenceWords::message(const SequenceRow& row) const {
    const Header& header = row.message->header;
    SequenceLabel label{qs(name(header.api)), contents(*row.message),
                        row.event == noEvent ? Tone::Quiet : Tone::Plain, header.client.consumer};
    if (header.error != ErrorCode::None) {
        label.detail = qs(name(header.error));
        label.tone = isMishap(header.error) ? Tone::Danger : Tone::Rebalancing;
    }
    const auto add = [&](const QString& words) {
        label.detail = label.detail.isEmpty() ? words : tr("%1 · %2").arg(label.detail, words);
    };
    const MessageFate fate = m_sequence.fateOf(row);
    if (fate.held)
        add(fate.held->api == Api::JoinGroup
                ? tr("held, %1 of %2").arg(fate.held->arrived).arg(fate.held->members)
                : tr("held"));
    if (fate.undelivered) {
        add(tr("never arrives"));
        label.tone = Tone::Danger;
    }
    return label;
}

QString SequenceWords::contents(const Message& message) const {
    return std::visit(
        Overloaded{
            [](const FindCoordinatorResponse& body) { return tr("broker %1").arg(body.coordinator); },
            [&](const JoinGroupRequest& body) {
                return body.subscription.owned.empty()
                           ? QString()
                           : tr("keeps %1").arg(m_names.of(body.subscription.owned));
            },
            [](const JoinGroupResponse& body) {
                return (body.leader == body.memberId ? tr("generation %1, leader") : tr("generation %1"))
                    .arg(body.generation);
            },
            [](const SyncGroupRequest& body) {
                return body.assignments.empty() ? QString() : tr("the plan");
            },
            [&](const SyncGroupResponse& body) {
                return body.assignment.empty() ? tr("no partitions") : m_names.of(body.assignment);
            },
            [&](const OffsetCommitRequest& body) { return m_names.of(body.offsets); },
            [&](const OffsetsResponse& body) { return m_names.of(body.offsets); },
            [](const FetchResponse& body) {
                std::int64_t records = 0;
                for (const Records& each : body.records)
                    records += each.count();
                return tr("records: %1").arg(Names::number(records));
            },
            [&](const auto&) {
                const Header& header = message.header;
                return Sequence::goesToAnyBroker(header.api) && !header.isResponse
                           ? tr("to broker %1").arg(header.broker)
                           : QString();
            },
        },
        message.body);
}

SequenceLabel SequenceWords::note(const Event& event) const {
    SequenceLabel label = std::visit(
        [&](const auto& data) {
            if constexpr (requires { say(data); })
                return say(data);
            else
                return SequenceLabel{traceText(event, m_history.names())};
        },
        event.data);
    label.consumer = atCoordinator(event) ? ConsumerId{} : subjectOf(event);
    return label;
}

SequenceLabel SequenceWords::say(const event::ActionTaken& e) const {
    return {ActionWords::of(*e.action, m_history.names()), {}, Tone::Act};
}

SequenceLabel SequenceWords::say(const event::ActionRefused& e) const {
    return {ActionWords::of(*e.action, m_history.names()), tr("refused"), Tone::Danger};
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
    return {e.earliest ? tr("resets to earliest") : tr("resets to latest"), m_names.of(e.positions)};
}

SequenceLabel SequenceWords::say(const event::MemberReplaced& e) const {
    return {tr("%1 takes its old place").arg(m_names.of(e.consumer))};
}

SequenceLabel SequenceWords::say(const event::MemberRemoved& e) const {
    using Reason = event::MemberRemoved::Reason;
    const QString removed = tr("removes %1").arg(m_names.of(e.consumer));
    const QString timeout = Wording::duration(e.timeout);
    switch (e.reason) {
    case Reason::Left:
        return {removed};
    case Reason::SessionExpired:
        return {removed, tr("no heartbeat for %1").arg(timeout), Tone::Danger, {}, true};
    case Reason::MissedJoin:
        return {removed, tr("no JoinGroup in %1").arg(timeout), Tone::Danger, {}, true};
    case Reason::MissedSync:
        return {removed, tr("no SyncGroup in %1").arg(timeout), Tone::Danger, {}, true};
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
    return {qs(name(e.to)),
            e.to == GroupState::PreparingRebalance ? QString() : tr("generation %1").arg(e.generation), tone};
}

} // namespace lab
