#include "app/views/sequence/sequence_words.h"

#include "app/words/captions.h"
#include "app/words/trace.h"
#include "app/words/wording.h"
#include "model/run/steps.h"

namespace lab {
namespace {

template <class... Data>
bool isOneOf(const Event& event) {
    return (event.as<Data>() || ...);
}

/// Whether an action bears on this group, and gives no event of its own that says more.
bool isNotedAction(const Action& action, const Setup& names, GroupId group, const std::set<TopicId>& topics) {
    const Setup& setup = names;
    // A process with several members is named without their numbers.
    const auto hasConsumer = [&](const std::string& name) {
        const ConsumerId id = setup.consumerId(name);
        const ConsumerId member = id.valid() ? id : setup.consumerId(name + "-0");
        return member.valid() && setup.consumers()[member].group == group;
    };
    const auto reads = [&](const std::string& topic) { return topics.contains(setup.topicId(topic)); };
    using Verb = action::Process::Verb;
    return std::visit(
        Overloaded{
            [&](const action::Process& a) {
                return (a.verb == Verb::Disconnect || a.verb == Verb::Reconnect) && hasConsumer(a.consumer);
            },
            [&](const action::Set& a) {
                return a.consumer.empty() ? setup.groupId(a.group) == group : hasConsumer(a.consumer);
            },
            [&](const action::Intercept& a) { return hasConsumer(a.consumer); },
            [&](const action::RollingRestart& a) { return setup.groupId(a.group) == group; },
            [&](const action::SwitchProtocol& a) { return setup.groupId(a.group) == group; },
            [&](const action::Produce& a) { return reads(a.topic); },
            [&](const action::AddPartitions& a) { return reads(a.topic); },
            [&](const action::SetRate& a) {
                return reads(setup.producers()[setup.producerId(a.producer)].topic);
            },
            [](const action::Broker&) { return true; },
            [](const action::SetCluster&) { return true; },
            [](const auto&) { return false; },
        },
        action);
}

} // namespace

bool SequenceWords::isNoted(const Event& event, const Setup& names, GroupId group,
                            const std::set<TopicId>& topics) {
    using namespace event;
    // Step 0 only sets up a run that begins in mid-life.
    if (event.step == 0)
        return isOneOf<PartitionsAssigned>(event);
    if (const auto* taken = event.as<ActionTaken>())
        return isNotedAction(*taken->action, names, group, topics);
    if (const auto* rejoin = event.as<RejoinNeeded>())
        return rejoin->busy;
    if (const auto* set = event.as<PositionsSet>())
        return set->reset || set->repeats > 0;
    if (const auto* reconciled = event.as<MemberReconciled>())
        return !reconciled->revoking.empty() || !reconciled->awaited.empty() || !reconciled->released.empty();
    // The messages beside these say the same.
    return !isOneOf<AssignmentReceived, CommitStarted, PartitionsReleased, JoinAccepted, MemberAdded,
                    AssignmentStored, OffsetsCommitted>(event);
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
        const Event* event = m_run.event(row.event);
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
    if (const Event* event = m_run.event(row.event)) {
        // As the step's headline it is told with the rest of the step.
        const std::vector<Event> step = m_run.eventsOfStep(event->step);
        const Event* headline = headlineOf(step).event;
        return Captions::of(headline && headline->id == event->id ? std::span<const Event>(step)
                                                                  : std::span(event, 1),
                            m_run.names());
    }
    if (!row.message)
        return {};
    const Event sent{.data = event::MessageSent{row.message}};
    return Captions::of({&sent, 1}, m_run.names());
}

SequenceLabel SequenceWords::message(const SequenceRow& row) const {
    const Header& header = row.message->header;
    SequenceLabel label{qs(name(header.api)), contents(*row.message),
                        row.event == noEvent ? Tone::Quiet : Tone::Plain, header.client.consumer};
    if (header.error != ErrorCode::None) {
        // No broker sends this one: the client finds its connection broken.
        label.detail =
            header.error == ErrorCode::NetworkException ? tr("connection lost") : qs(name(header.error));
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
    if (fate.delay) {
        add(tr("delayed by %1").arg(Wording::duration(*fate.delay)));
        label.tone = Tone::Danger;
    }
    if (fate.undelivered) {
        add(tr("never arrives"));
        label.tone = Tone::Danger;
    }
    return label;
}

QString SequenceWords::contents(const Message& message) const {
    const auto listed = [&](const Partitions& partitions) {
        return partitions.empty() ? tr("nothing") : m_names.of(partitions);
    };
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
            [&](const ConsumerGroupHeartbeatRequest& body) {
                const int epoch = body.identity.generation;
                if (epoch <= joinEpoch)
                    return (epoch == joinEpoch ? tr("epoch %1, to join") : tr("epoch %1, to leave"))
                        .arg(epoch);
                return body.owned ? tr("epoch %1, owns %2").arg(epoch).arg(listed(*body.owned))
                                  : tr("epoch %1").arg(epoch);
            },
            [&](const ConsumerGroupHeartbeatResponse& body) {
                return body.assignment
                           ? tr("epoch %1, assignment %2").arg(body.memberEpoch).arg(listed(*body.assignment))
                           : tr("epoch %1").arg(body.memberEpoch);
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
                return !isForCoordinator(header.api) && !header.isResponse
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
                return SequenceLabel{traceText(event, m_run.names())};
        },
        event.data);
    label.consumer = atCoordinator(event) ? ConsumerId{} : subjectOf(event);
    label.across =
        isOneOf<event::ActionTaken, event::ActionRefused, event::LeadersMoved, event::RecordsExpired>(event);
    return label;
}

} // namespace lab
