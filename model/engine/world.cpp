#include "model/engine/world.h"

#include "model/base/invariant.h"
#include "model/consumer/client.h"
#include "model/coordinator/coordinator.h"

namespace lab {

Time World::nextTime(const Timeline& timeline) const {
    const Time action = m_actionsTaken < timeline.size() ? timeline[m_actionsTaken].at : never;
    return std::min(action, m_kernel.agenda.nextTime());
}

void World::step(const Timeline& timeline, EventSink& sink) {
    Context context(m_kernel, sink);
    Agenda& agenda = m_kernel.agenda;
    const Time due = agenda.nextTime();
    ++m_kernel.steps;
    if (m_actionsTaken < timeline.size() && timeline[m_actionsTaken].at < due) {
        idleUntil(timeline[m_actionsTaken].at);
        return take(timeline[m_actionsTaken++].action, context);
    }
    invariant(due != never, "a step with nothing to do");
    idleUntil(due);
    if (agenda.nextIsMessage())
        deliver(agenda.takeMessage(), context);
    else
        fire(agenda.takeAlarm(), context);
}

void World::idleUntil(Time time) {
    invariant(time >= m_kernel.now, "time ran backwards");
    m_kernel.now = time;
}

void World::runUntil(Time time, const Timeline& timeline, EventSink& sink) {
    while (nextTime(timeline) <= time)
        step(timeline, sink);
    idleUntil(time);
}

void World::deliver(Message&& message, Context& context) {
    const Header& header = message.header;
    Consumer& consumer = m_consumers[header.client.consumer];
    const bool delivered = !header.isResponse || (consumer.running() && consumer.address() == header.client);
    const auto arrived = [&] { return event::MessageArrived{header, delivered}; };
    // Routine traffic passes on no cause, or every fetch would descend from the last rebalance.
    context.because(header.routine ? noEvent : message.cause);
    if (header.routine)
        context.routine(arrived);
    else
        context.record(arrived());
    message.cause = context.cause();

    if (header.isResponse) {
        if (delivered)
            Client(consumer, context).receive(std::move(message));
        return;
    }
    Group& group = m_groups[header.group];
    switch (header.api) {
    case Api::Fetch:
        return m_server.onFetch(header, std::move(std::get<FetchRequest>(message.body)), context);
    case Api::ListOffsets:
        return m_server.onListOffsets(header, std::get<ListOffsetsRequest>(message.body), context);
    case Api::Metadata:
        return context.respond(header, ErrorCode::None, MetadataResponse{m_server.metadata()});
    case Api::FindCoordinator:
        return context.respond(header, ErrorCode::None, FindCoordinatorResponse{group.coordinator});
    default:
        return Coordinator(group, m_brokerConfig, logs(), context).receive(std::move(message));
    }
}

void World::fire(const Alarm& alarm, Context& context) {
    context.because(alarm.cause);
    switch (alarm.kind) {
    case Alarm::Kind::ProducerTick:
        return m_producers[ProducerId{alarm.owner}].onTick(m_server, context);
    case Alarm::Kind::FetchWait:
        return m_server.onFetchWait(ConsumerId{alarm.owner}, alarm.detail, context);
    case Alarm::Kind::StartProcess:
        return start(ConsumerId{alarm.owner}, context);
    case Alarm::Kind::JoinDeadline:
    case Alarm::Kind::SyncDeadline:
    case Alarm::Kind::SessionDeadline:
        return Coordinator(m_groups[GroupId{alarm.owner}], m_brokerConfig, logs(), context).onAlarm(alarm);
    default:
        return Client(m_consumers[ConsumerId{alarm.owner}], context).onAlarm(alarm.kind);
    }
}

} // namespace lab
