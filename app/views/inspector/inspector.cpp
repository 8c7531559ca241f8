#include "app/views/inspector/inspector.h"

#include "app/kit/app_events.h"
#include "app/words/captions.h"
#include "app/words/situation.h"
#include "app/words/wording.h"
#include "model/run/causes.h"

#include <algorithm>
#include <utility>

namespace lab {

void Inspector::componentComplete() {
    SessionView::componentComplete();
    connect(&session(), &Session::selectedEventChanged, this, &Inspector::onEventSelected);
    connect(&session(), &Session::loaded, this, [this] {
        m_trail.clear();
        m_subject = GroupId{};
    });
}

void Inspector::setOpen(bool open) {
    m_open = open;
    m_trail.clear();
    refresh();
    emit changed();
}

void Inspector::show(const Subject& subject) {
    constexpr std::size_t longestTrail = 30;
    if (m_open)
        m_trail.push_back(m_subject);
    if (m_trail.size() > longestTrail)
        m_trail.erase(m_trail.begin());
    m_subject = subject;
    m_stamp.reset();
    m_open = true;
    refresh();
    emit changed();
    emit subjectChanged();
}

void Inspector::goBack() {
    if (m_trail.empty())
        return;
    m_subject = m_trail.back();
    m_trail.pop_back();
    m_stamp.reset();
    refresh();
    emit changed();
    emit subjectChanged();
}

void Inspector::showRecord(int topic, int partition, qint64 offset) {
    const TopicPartition which{TopicId{topic}, partition};
    show(offset < 0 ? Subject(which) : Subject(PartitionOffset{which, offset}));
}

void Inspector::showNamed(const QString& name) {
    const std::string whom = name.section(u'/', 0, 0).toStdString();
    const QString what = name.section(u'/', 1);
    const ConsumerId consumer = snapshot().setup().consumerId(whom);
    if (const GroupId group = snapshot().setup().groupId(whom); group.valid() && what == "coordinator")
        show(group);
    else if (consumer.valid() && what.isEmpty())
        show(consumer);
    else if (consumer.valid())
        showMessage(consumer.index, what == "response");
}

void Inspector::showMessage(int consumer, bool response) {
    const auto matches = [&](const Header& header) {
        return header.client.consumer == ConsumerId{consumer} && header.isResponse == response &&
               header.api != Api::Fetch;
    };
    m_playback->setPlaying(false);
    // As on the lane: the latest in flight, or else the one that is held or lingers there.
    const Message* flying = nullptr;
    for (const Flight& flight : snapshot().flights)
        if (matches(flight.message.header) && (!flight.message.header.routine || session().showsRoutine))
            flying = &flight.message;
    if (flying)
        return show(flying->header.routine ? Subject(subject::OfMessage{Shared(*flying)})
                                           : Subject(subject::OfEvent{flying->cause}));
    const Run& run = session().run();
    const Event* sent =
        lastEvent<event::MessageSent>(run, nextEventId(run), [&](const event::MessageSent& e, const Event&) {
            const Header& header = e.message->header;
            return matches(header) && header.api != Api::OffsetFetch && header.api != Api::ListOffsets;
        });
    if (sent)
        show(subject::OfEvent{sent->id});
}

void Inspector::explainCaption() {
    for (const std::vector<Event>& step : recentSteps(session().run(), Weight::Detail, 40))
        if (Captions::of(step, snapshot().setup()) == session().caption())
            return show(subject::OfEvent{headlineOf(step).event->id});
    show(behindSituation());
}

/// For a caption that describes how things stand, in the order in which Situation picks one.
Subject Inspector::behindSituation() const {
    const Run& run = session().run();
    const EventId now = nextEventId(run);
    const auto eventOr = [&](EventId id, const Subject& otherwise) {
        return run.event(id) ? subject::OfEvent{id} : otherwise;
    };
    for (const ConsumerSnapshot& consumer : snapshot().consumers) {
        if (snapshot().holding(consumer.id).cut != Cut::Coordinator || !consumer.running() ||
            snapshot().groups[consumer.group].member(consumer.identity.memberId))
            continue;
        if (const Event* removed = lastEvent<event::MemberRemoved>(
                run, now, [&](const auto& e, const Event&) { return e.consumer == consumer.id; }))
            return subject::OfEvent{removed->id};
    }
    const auto wait = snapshot().nextWait();
    if (wait && wait->kind == Wait::Kind::Failover)
        return eventOr(snapshot()
                           .cluster.value()
                           .broker(snapshot().groups[wait->group].coordinator.value().broker)
                           .cause,
                       wait->group);
    if (wait && wait->kind == Wait::Kind::Metadata) {
        const Event* grown = lastEvent<event::ActionTaken>(run, now, [](const auto& e, const Event&) {
            return std::holds_alternative<action::AddPartitions>(*e.action);
        });
        return eventOr(grown ? grown->id : noEvent, wait->consumer);
    }
    for (const GroupSnapshot& group : snapshot().groups)
        if ((!wait || wait->group == group.id) && whyRebalancing(run, group.id) != noEvent)
            return group.id;
    if (wait && wait->consumer.valid())
        return eventOr(snapshot().consumers[wait->consumer].cutCause, wait->consumer);
    for (const ConsumerSnapshot& consumer : snapshot().consumers)
        if (consumer.failure || consumer.retrying())
            return consumer.id;
    const GroupId focus = session().focus();
    if (const auto mishap = Situation::mishapOf(snapshot(), focus))
        return PartitionOffset{mishap->records.partition, mishap->records.from};
    return eventOr(focus.valid() && snapshot().groups[focus].coordinator
                       ? snapshot().groups[focus].coordinator->stateCause
                       : noEvent,
                   focus);
}

void Inspector::onEventSelected() {
    const Event* event = session().run().event(session().selectedEvent());
    if (event && std::exchange(m_visiting, noEvent) != event->id &&
        (m_open || event->as<event::MessageSent>()))
        show(subject::OfEvent{event->id});
}

void Inspector::activate(int line) {
    if (line >= 0 && line < std::ssize(m_effects))
        AppEvents::guard([this, effect = m_effects[line]] { carryOut(effect); });
}

void Inspector::carryOut(const Sheet::Effect& effect) {
    const auto* shown = std::get_if<subject::OfEvent>(&m_subject);
    const auto* next = effect.show ? std::get_if<subject::OfEvent>(&*effect.show) : nullptr;
    // A chain stays on show while its links are visited.
    const bool stays = shown && next && shown->id == next->id;
    if (effect.show && !stays)
        show(*effect.show);
    if (effect.visit != noEvent) {
        m_visiting = effect.visit;
        m_playback->showEvent(effect.visit);
    }
    if (const Verdict problem =
            effect.action && session().intervene ? session().intervene(*effect.action) : std::nullopt)
        emit refused(Wording::problem(*problem));
}

bool Inspector::exists(const Subject& subject) const {
    const auto within = [](int index, int count) { return index >= 0 && index < count; };
    const auto known = [&](TopicPartition each) {
        return within(each.topic.index, snapshot().setup().topics().count()) &&
               within(each.partition, snapshot().setup().topics()[each.topic].partitions);
    };
    return std::visit(
        Overloaded{
            [&](GroupId id) { return within(id.index, snapshot().groups.count()); },
            [&](ConsumerId id) { return within(id.index, snapshot().consumers.count()); },
            [&](TopicPartition partition) { return known(partition); },
            [&](const PartitionOffset& record) { return known(record.partition); },
            [&](const subject::OfMessage& each) {
                // Nothing keeps a routine message but the agenda.
                return std::ranges::count(snapshot().flights, *each.message, &Flight::message) > 0;
            },
            [&](subject::OfEvent each) {
                const Event* event = session().run().event(each.id);
                return event && (!m_stamp || *m_stamp == std::pair(event->time, event->data.index()));
            },
        },
        subject);
}

void Inspector::refresh() {
    // A sheet may replay the model, and QML calls this.
    if (m_open)
        AppEvents::guard([this] { fillSheet(); });
}

void Inspector::fillSheet() {
    // Going back may take the subject away, and going on brings it again.
    const bool there = exists(m_subject);
    if (const auto* shown = there ? std::get_if<subject::OfEvent>(&m_subject) : nullptr)
        m_stamp = {session().run().event(shown->id)->time, session().run().event(shown->id)->data.index()};
    Sheet sheet(session().run(), session().focus(), theme(), there ? m_subject : Subject(session().focus()));
    m_lines.assign<LineView>(sheet.lines);
    m_effects = std::move(sheet.effects);
    if (std::exchange(m_title, sheet.title) != sheet.title)
        emit changed();
}

} // namespace lab
