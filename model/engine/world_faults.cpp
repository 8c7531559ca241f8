#include "model/consumer/client.h"
#include "model/coordinator/coordinator.h"
#include "model/engine/world.h"

#include <algorithm>

namespace lab {
namespace {

bool shareAConnection(const Header& left, const Header& right) {
    return left.client == right.client && left.broker == right.broker &&
           left.isResponse == right.isResponse && isForCoordinator(left.api) == isForCoordinator(right.api) &&
           (!isForCoordinator(left.api) || left.connection == right.connection);
}

} // namespace

void World::control(const action::Broker& action, Context& context) {
    if (action.verb == action::Broker::Verb::Kill) {
        m_brokers.kill(action.broker, m_brokerConfig.brokerSessionTimeout, context);
        m_server.onBrokerKilled(action.broker, context);
        for (const Group& group : m_groups)
            if (group.coordinator == action.broker)
                coordinatorOf(group.id, context).unload(ErrorCode::NetworkException);
        return;
    }
    // It cannot register while its former self still counts as alive.
    if (context.isSet(m_brokers[action.broker].session)) {
        m_brokers.fence(action.broker, context);
        followLeaders(context);
    }
    m_brokers.start(action.broker, context);
    followLeaders(context);
    if (const auto every = m_brokerConfig.leaderCheckInterval)
        context.set(m_leaderCheck, *every - now() % *every, Alarm::Kind::LeaderCheck, 0);
}

void World::followLeaders(Context& context) {
    const EventId cause = context.cause();
    m_server.update(setup().topics(), m_brokers, m_brokerConfig.logCheckInterval, context);
    for (const Group& group : m_groups) {
        const BrokerId leader = m_brokers.leaderOf(group.offsetsPartition);
        const bool running = leader != noBroker && m_brokers[leader].running;
        context.because(cause);
        if (leader != group.coordinator)
            coordinatorOf(group.id, context).moveTo(leader, running);
        if (!group.loaded && running)
            coordinatorOf(group.id, context).load();
    }
}

bool World::intercept(Message& message, Context& context) {
    const Header header = message.header;
    const Consumer& consumer = m_consumers[header.client.consumer];
    if (consumer.cut == Cut::Everything ||
        (consumer.cut == Cut::Coordinator && isForCoordinator(header.api))) {
        context.because(consumer.cutCause);
        if (header.routine)
            context.routine([&] { return event::MessageDropped{header}; });
        else
            context.record(event::MessageDropped{header});
        lose(header, context);
        return true;
    }
    // Nothing overtakes on one connection.
    for (auto& [serial, holdup] : m_holdups) {
        if (shareAConnection(holdup.messages.front().header, header)) {
            context.because(holdup.messages.front().cause);
            holdup.messages.push_back(std::move(message));
            lose(header, context);
            return true;
        }
    }
    const auto trap = std::ranges::find_if(m_traps, [&](const Trap& each) {
        return each.consumer == consumer.id && each.action.api == header.api &&
               each.action.response == header.isResponse;
    });
    if (trap == m_traps.end())
        return false;
    const std::optional<Time> delay = trap->action.delay;
    context.because(trap->cause);
    m_traps.erase(trap);
    if (delay) {
        message.cause = context.record(event::MessageDelayed{header, *delay});
        Holdup& holdup = m_holdups[++m_lastSerial];
        holdup.messages.push_back(std::move(message));
        context.set(holdup.release, *delay, Alarm::Kind::DelayOver, 0, m_lastSerial);
    } else {
        context.record(event::MessageDropped{header});
    }
    lose(header, context);
    return true;
}

void World::lose(const Header& header, Context& context) {
    Consumer& consumer = m_consumers[header.client.consumer];
    if (!consumer.running() || consumer.address() != header.client)
        return;
    if (isForCoordinator(header.api))
        context.fallSilent(consumer.process.identity.memberId);
    Client(consumer, context).onLost(header);
}

void World::releaseHoldup(int serial, Context& context) {
    auto holdup = m_holdups.extract(serial);
    for (Message& message : holdup.mapped().messages) {
        Consumer& consumer = m_consumers[message.header.client.consumer];
        const bool same = consumer.running() && consumer.address() == message.header.client;
        // The client has closed a connection on which it gave up waiting.
        if (same && !Client(consumer, context).onFound(message.header))
            continue;
        if (!intercept(message, context))
            deliver(std::move(message), context);
    }
}

} // namespace lab
