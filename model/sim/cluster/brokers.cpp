#include "model/sim/cluster/brokers.h"

#include <utility>

namespace lab {
namespace {

using Reason = event::LeadersMoved::Reason;

} // namespace

Brokers::Brokers(int count) {
    for (BrokerId id = 1; id <= count; ++id)
        m_brokers.push_back({.leader = id});
}

std::vector<BrokerId> Brokers::replicasOf(int place) const {
    std::vector<BrokerId> replicas;
    replicas.reserve(m_brokers.size());
    for (int turn = 0; turn < count(); ++turn)
        replicas.push_back((place + turn) % count() + 1);
    return replicas;
}

void Brokers::kill(BrokerId id, Time sessionTimeout, Context& context) {
    at(id).running = false;
    at(id).cause = context.cause();
    context.set(at(id).session, sessionTimeout, WorldAlarm::BrokerFenced, 0, id);
    const Stall before = m_stall.value_or(Stall{context.now()});
    m_stall = {before.since, std::max(before.until, at(id).session.deadline), context.cause()};
}

void Brokers::fence(BrokerId id, Context& context) {
    context.cancel(at(id).session);
    if (std::ranges::none_of(m_brokers, [&](const Broker& each) { return context.isSet(each.session); }))
        m_stall.reset();
    BrokerId reported = id;
    for (BrokerId preferred = 1; preferred <= count(); ++preferred) {
        BrokerId& leader = at(preferred).leader;
        if (leader != id)
            continue;
        leader = noBroker;
        for (int turn = 0; turn < count() && leader == noBroker; ++turn) {
            const BrokerId next = (preferred - 1 + turn) % count() + 1;
            if (at(next).running || context.isSet(at(next).session))
                leader = next;
        }
        if (std::exchange(reported, leader) != leader)
            context.record(event::LeadersMoved{Reason::BrokerFenced, id, leader,
                                               leader != noBroker && at(leader).running});
    }
}

void Brokers::start(BrokerId id, Context& context) {
    at(id).running = true;
    bool took = false;
    for (Broker& each : m_brokers) {
        took = took || each.leader == noBroker;
        each.leader = each.leader == noBroker ? id : each.leader;
    }
    if (took)
        context.record(event::LeadersMoved{Reason::BrokerBack, noBroker, id});
    at(id).cause = context.cause();
}

void Brokers::electPreferredLeaders(Context& context) {
    for (BrokerId id = 1; id <= count(); ++id) {
        if (!at(id).running || at(id).leader == id)
            continue;
        context.because(at(id).cause);
        context.record(event::LeadersMoved{Reason::Preferred, std::exchange(at(id).leader, id), id});
    }
}

} // namespace lab
