#include "model/sim/world/world.h"

namespace lab {

ShareServer World::sharesOf(GroupId group, Context& context) {
    return {m_shares.at(group), m_groups[group], m_server, context};
}

const ShareState* World::shareStateOf(GroupId group) const {
    const auto found = m_shares.find(group);
    return found == m_shares.end() ? nullptr : &found->second;
}

void World::serveShares(Message&& request, Context& context) {
    const Header& header = request.header;
    ShareServer server = sharesOf(header.group, context);
    const Consumer& sender = m_consumers[header.client.consumer];
    auto& body = std::get<ShareRequest>(request.body);
    // A session ends when its client closes, or when it starts anew after a lost connection.
    const EventId whyOver = body.sessionEpoch == 0 ? sender.cutCause : sender.client.wakeup;
    context.because(whyOver);
    server.receive(header, std::move(body));
    // The end of its connection was right behind it.
    if (!sender.running() || sender.address() != header.client) {
        context.because(whyOver);
        server.endSession(header.client, header.broker);
    }
}

void World::wakeShareFetches(Context& context) {
    for (const auto& [group, state] : m_shares)
        sharesOf(group, context).wakeFetches();
}

void World::followShareLeaders(Context& context) {
    for (auto& [group, state] : m_shares) {
        state.deadLetters = setup().deadLetterTopic(group);
        sharesOf(group, context).followLeaders(m_brokers);
    }
}

void World::expireLocks(GroupId group, Context& context) {
    sharesOf(group, context).expireLocks([&](ConsumerId id) {
        const Consumer& holder = m_consumers[id];
        return holder.cut != Cut::None ? holder.cutCause : holder.client.membership.absenceCause;
    });
}

} // namespace lab
