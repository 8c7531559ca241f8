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
    server.receive(header, std::move(std::get<ShareRequest>(request.body)));
    // The end of its connection was right behind it.
    if (const Consumer& sender = m_consumers[header.client.consumer];
        !sender.running() || sender.address() != header.client)
        server.endSession(header.client, header.broker);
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
