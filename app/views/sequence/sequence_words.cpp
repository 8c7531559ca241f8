#include "app/views/sequence/sequence_words.h"

#include "app/words/captions.h"
#include "app/words/wording.h"
#include "model/run/steps.h"

namespace lab {
namespace {

/// Whether an action bears on this group, and gives no event of its own that says more.
bool isNotedAction(const Action& action, const Setup& setup, GroupId group, const std::set<TopicId>& topics) {
    const auto hasConsumer = [&](const std::string& name) {
        const std::vector<ConsumerId> members = setup.consumersNamed(name);
        return !members.empty() && setup.consumers()[members.front()].group == group;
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
            [&](const OneOf<action::RollingRestart, action::SwitchProtocol, action::Downstream,
                            action::DeleteGroup, action::DeleteOffsets, action::RemoveMember> auto& a) {
                return setup.groupId(a.group) == group;
            },
            [&](const OneOf<action::Produce, action::AddPartitions, action::DeleteTopic> auto& a) {
                return reads(a.topic);
            },
            [&](const action::SetRate& a) {
                return reads(setup.producers()[setup.producerId(a.producer)].topic);
            },
            [](const OneOf<action::Broker, action::SetCluster> auto&) { return true; },
            [](const OneOf<action::Add, action::Poison, action::ResetOffsets, action::AddTopic,
                           action::SetTopic, action::AddProducer, action::AddGroup> auto&) { return false; },
        },
        action);
}

} // namespace

bool SequenceWords::isNoted(const Event& event, const Setup& names, GroupId group,
                            const std::set<TopicId>& topics) {
    // Step 0 only sets up a run that begins in mid-life.
    if (event.step == 0)
        return event.as<event::PartitionsAssigned>();
    if (const auto* taken = event.as<event::ActionTaken>())
        return isNotedAction(*taken->action, names, group, topics);
    return !SequenceNotes(names).of(event).text.isEmpty();
}

SequenceLabel SequenceWords::of(const SequenceRow& row) const {
    if (row.kind == SequenceRow::Kind::Message)
        return message(row);
    if (row.kind == SequenceRow::Kind::Note) {
        const Event* event = m_run.event(row.event);
        return event ? m_notes.of(*event) : SequenceLabel{};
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
    SequenceLabel label{.text = qs(name(header.api)),
                        .detail = m_notes.contents(*row.message),
                        .tone = row.event == noEvent ? Tone::Quiet : Tone::Plain,
                        .consumer = header.client.consumer};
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

} // namespace lab
