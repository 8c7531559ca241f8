#include "model/sim/world/world.h"

#include "model/core/base/invariant.h"
#include "model/sim/coordinator/coordinator.h"

namespace lab {

void World::step(const Timeline& timeline, EventSink& sink) {
    Context context(m_kernel, logs(), sink);
    Agenda& agenda = m_kernel.agenda;
    const Time due = agenda.nextTime();
    ++m_kernel.steps;
    const std::size_t first = sink.events.size();
    const EventId last = m_kernel.lastEvent;
    const bool acts = m_actionsTaken < timeline.size() && timeline[m_actionsTaken].at < due;
    invariant(acts || due != never, "a step with nothing to do");
    idleUntil(acts ? timeline[m_actionsTaken].at : due);
    if (acts)
        take(timeline[m_actionsTaken++].action, context);
    else if (!agenda.nextIsMessage() && !putOffIfFrozen())
        fire(agenda.takeAlarm(), context);
    else if (agenda.nextIsMessage())
        if (Message& message = agenda.takeMessage(); !isEndangered(message) || !intercept(message, context))
            deliver(std::move(message), context);
    if (m_kernel.lastEvent != last)
        supervise(sink, first, context);
    agenda.settle();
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

bool World::isEndangered(const Message& message) const {
    const Consumer& consumer = m_consumers[message.header.client.consumer];
    return consumer.cut != Cut::None || !consumer.client.network.stalls.empty() || !m_holdups.empty() ||
           !m_traps.empty() || m_brokers.stall();
}

bool World::putOffIfFrozen() {
    if (m_freezes.empty())
        return false;
    const Alarm& alarm = m_kernel.agenda.nextAlarm();
    if (!std::holds_alternative<ClientAlarm>(alarm.kind) &&
        !std::holds_alternative<ApplicationAlarm>(alarm.kind))
        return false;
    const Time until = m_consumers[ConsumerId{alarm.owner}].frozenUntil;
    // Just after the thaw, so that it has first read what has come meanwhile.
    if (until > 0s)
        m_kernel.agenda.putOffAlarm(until + Time(1));
    return until > 0s;
}

Coordinator World::coordinatorOf(GroupId group, Context& context) {
    return {m_groups[group], m_brokerConfig, m_server, context};
}

void World::deliver(Message&& message, Context& context) {
    const Header& header = message.header;
    Consumer& consumer = m_consumers[header.client.consumer];
    const bool delivered = header.isResponse ? consumer.running() && consumer.address() == header.client
                                             : m_brokers[header.broker].running;
    const auto arrived = [&] { return event::MessageArrived{header, delivered}; };
    // Routine traffic passes on no cause, or every fetch would descend from the last rebalance.
    // A retry goes back to the trouble that called for it.
    const EventId trouble = isForCoordinator(header.api) ? consumer.client.network.trouble : noEvent;
    context.because(header.routine && header.error == ErrorCode::None ? trouble : message.cause);
    if (header.routine)
        context.routine(arrived);
    else
        context.record(arrived());
    message.cause = context.cause();

    if (!delivered && !header.isResponse) {
        context.because(m_brokers[header.broker].cause);
        context.respond(header, ErrorCode::NetworkException);
    } else if (!header.isResponse) {
        serve(std::move(message), context);
    } else if (delivered && consumer.frozenUntil > 0s) {
        m_freezes[consumer.id].unread.push_back(std::move(message));
    } else if (delivered) {
        Runtime runtime(consumer, context);
        runtime.client.receive(std::move(message));
        runtime.application.run();
    }
}

void World::serve(Message&& request, Context& context) {
    const Header& header = request.header;
    const BrokerId coordinator = m_groups[header.group].coordinator;
    switch (header.api) {
    case Api::Fetch:
        return m_server.onFetch(header, std::move(std::get<FetchRequest>(request.body)), context);
    case Api::ShareFetch:
    case Api::ShareAcknowledge:
        return serveShares(std::move(request), context);
    case Api::ListOffsets:
        return m_server.onListOffsets(header, std::get<ListOffsetsRequest>(request.body), context);
    case Api::Metadata:
        return context.respond(header, ErrorCode::None,
                               MetadataResponse{m_server.metadata(), m_server.grownBy()});
    case Api::FindCoordinator:
        return context.respond(header,
                               coordinator == noBroker ? ErrorCode::CoordinatorNotAvailable : ErrorCode::None,
                               FindCoordinatorResponse{coordinator});
    case Api::JoinGroup:
    case Api::SyncGroup:
    case Api::Heartbeat:
    case Api::LeaveGroup:
    case Api::ConsumerGroupHeartbeat:
    case Api::ShareGroupHeartbeat:
    case Api::OffsetFetch:
    case Api::OffsetCommit:
        return coordinatorOf(header.group, context).receive(std::move(request));
    }
}

void World::fire(const Alarm& alarm, Context& context) {
    context.because(alarm.cause);
    const ConsumerId consumer{alarm.owner};
    std::visit(
        Overloaded{
            [&](OneOf<WorldAlarm, PodAlarm> auto kind) { fire(kind, alarm, context); },
            [&](GroupAlarm kind) {
                coordinatorOf(GroupId{alarm.owner}, context).onAlarm(kind, alarm.detail);
            },
            [&](ClientAlarm kind) {
                if (Runtime runtime(m_consumers[consumer], context); runtime.client.onAlarm(kind))
                    runtime.application.run();
            },
            [&](ApplicationAlarm kind) { Runtime(m_consumers[consumer], context).application.onAlarm(kind); },
        },
        alarm.kind);
}

void World::fire(WorldAlarm kind, const Alarm& alarm, Context& context) {
    switch (kind) {
    case WorldAlarm::ProducerTick:
        m_producers[ProducerId{alarm.owner}].onTick(m_server, context);
        return wakeShareFetches(context);
    case WorldAlarm::ShareFetchWait:
        return sharesOf(GroupId{alarm.owner}, context).onFetchWait(alarm.detail);
    case WorldAlarm::LockDeadline:
        return expireLocks(GroupId{alarm.owner}, context);
    case WorldAlarm::FetchWait:
        return m_server.onFetchWait(ConsumerId{alarm.owner}, alarm.detail, context);
    case WorldAlarm::RetentionCheck:
        return m_server.onRetentionCheck(TopicId{alarm.owner}, context);
    case WorldAlarm::OffsetsCheck:
        context.set(m_offsetsCheck, m_offsetsCheck.deadline - m_offsetsCheck.startedAt, alarm.kind, 0);
        for (const Group& group : m_groups)
            coordinatorOf(group.id, context).expireOffsets();
        return;
    case WorldAlarm::LeaderCheck:
        m_brokers.electPreferredLeaders(context);
        return followLeaders(context);
    case WorldAlarm::BrokerFenced:
        m_brokers.fence(alarm.detail, context);
        return followLeaders(context);
    case WorldAlarm::DelayOver:
        return releaseHoldup(alarm.detail, context);
    case WorldAlarm::RestartTurn:
        return take(m_turns.extract(alarm.detail).mapped().action, context);
    case WorldAlarm::StartProcess:
        return start(ConsumerId{alarm.owner}, context);
    case WorldAlarm::Thaw:
        return thaw(m_consumers[ConsumerId{alarm.owner}], context);
    case WorldAlarm::DownstreamBack:
        return take(action::Downstream{action::Downstream::Verb::Restore,
                                       setup().groups()[GroupId{alarm.owner}].name},
                    context);
    }
}

} // namespace lab
