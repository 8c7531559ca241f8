#include "model/sim/coordinator/coordinator.h"
#include "model/sim/world/world.h"

#include <algorithm>

namespace lab {
namespace {

/// offsets.commit.timeout.ms.
constexpr Time writeTimeout = 5s;

bool inOneStream(const Header& left, const Header& right) {
    return shareAConnection(left, right) && left.isResponse == right.isResponse;
}

} // namespace

void World::control(const action::Broker& action, Context& context) {
    if (action.verb == action::Broker::Verb::Kill) {
        m_brokers.kill(action.broker, m_brokerConfig.brokerSessionTimeout, context);
        m_server.onBrokerKilled(action.broker, context);
        m_server.update(setup().topics(), m_brokers, m_brokerConfig, context);
        followShareLeaders(context);
        for (Producer& producer : m_producers)
            producer.refreshMetadata(now());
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
        context.set(m_leaderCheck, *every - now() % *every, WorldAlarm::LeaderCheck, 0);
}

BrokerId World::coordinatorFor(int offsetsPartition) const {
    return m_offsetsUnreplicated ? m_brokers.soleLeaderOf(offsetsPartition)
                                 : m_brokers.leaderOf(offsetsPartition);
}

void World::followLeaders(Context& context) {
    const EventId cause = context.cause();
    m_server.update(setup().topics(), m_brokers, m_brokerConfig, context);
    followShareLeaders(context);
    wakeShareFetches(context);
    // Like a broken connection, a new leader makes every producer ask for metadata.
    for (Producer& producer : m_producers)
        producer.refreshMetadata(now());
    for (const Group& group : m_groups) {
        const BrokerId leader = coordinatorFor(group.offsetsPartition);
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
    const auto drop = [&](EventId cause) {
        context.because(cause);
        if (header.routine)
            context.routine([&] { return event::MessageDropped{header}; });
        else
            context.record(event::MessageDropped{header});
        lose(header, context);
        return true;
    };
    if (consumer.cut == Cut::Everything || (consumer.cut == Cut::Coordinator && isForCoordinator(header.api)))
        return drop(consumer.cutCause);
    // Nothing overtakes on one connection.
    for (auto& [serial, holdup] : m_holdups) {
        if (inOneStream(holdup.messages.front().header, header)) {
            context.because(holdup.messages.front().cause);
            holdup.messages.push_back(std::move(message));
            lose(header, context);
            return true;
        }
    }
    // Nor does anything follow a lost message, until the client gives up and connects anew.
    for (const Stall& stall : consumer.client.network.stalls)
        if (stall.blocking && inOneStream(stall.header, header))
            return drop(stall.cause);
    if (holdForReplica(message, context))
        return true;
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
        holdUp(std::move(message), {header, *delay}, context);
    } else {
        context.record(event::MessageDropped{header});
        lose(header, context, true);
    }
    return true;
}

/// The coordinator answers only once all that it has written is on every in-sync replica. A JoinGroup
/// response is the exception, as it promises nothing that is stored.
bool World::holdForReplica(Message& message, Context& context) {
    Header& header = message.header;
    const auto& stall = m_brokers.stall();
    if (!stall || m_offsetsUnreplicated || stall->until <= now() || !header.isResponse ||
        !isForCoordinator(header.api) || header.api == Api::JoinGroup || isRetriable(header.error) ||
        message.sentAt < stall->since || !m_groups[header.group].log.writtenSince(stall->since))
        return false;
    const Time release = std::clamp(message.sentAt + writeTimeout, now(), std::max(now(), stall->until));
    if (release < stall->until)
        header.error = ErrorCode::CoordinatorNotAvailable;
    context.because(stall->cause);
    const event::MessageDelayed delayed{header, release - now(), true};
    holdUp(std::move(message), delayed, context);
    return true;
}

void World::holdUp(Message&& message, const event::MessageDelayed& delayed, Context& context) {
    message.cause = context.record(delayed);
    Holdup& holdup = m_holdups[++m_lastSerial];
    holdup.messages.push_back(std::move(message));
    context.set(holdup.release, delayed.delay, WorldAlarm::DelayOver, 0, m_lastSerial);
    lose(delayed.header, context);
}

void World::lose(const Header& header, Context& context, bool blocking) {
    Consumer& consumer = m_consumers[header.client.consumer];
    if (!consumer.running() || consumer.address() != header.client)
        return;
    if (isForCoordinator(header.api))
        consumer.client.membership.fallSilent(context);
    Runtime(consumer, context).client.network().onLost(header, blocking);
}

void World::releaseHoldup(int serial, Context& context) {
    auto holdup = m_holdups.extract(serial);
    for (Message& message : holdup.mapped().messages) {
        Consumer& consumer = m_consumers[message.header.client.consumer];
        const bool same = consumer.running() && consumer.address() == message.header.client;
        // The client has closed a connection on which it gave up waiting.
        if (same && !Runtime(consumer, context).client.network().onFound(message.header))
            continue;
        if (!intercept(message, context))
            deliver(std::move(message), context);
    }
}

} // namespace lab
