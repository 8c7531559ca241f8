#include "model/sim/coordinator/group.h"

#include "model/core/base/invariant.h"
#include "model/core/base/java.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace lab {
namespace {

bool everyoneLists(const std::vector<Member>& members, Assignor assignor) {
    return std::ranges::all_of(
        members, [&](const Member& m) { return std::ranges::count(m.joined.protocols, assignor) > 0; });
}

} // namespace

Partitions Member::target() const {
    Partitions sorted = reconciliation.target;
    std::ranges::sort(sorted);
    return sorted;
}

const Member* Group::member(std::string_view memberId) const {
    const auto found = std::ranges::find_if(members, [&](const Member& m) { return m.id() == memberId; });
    return found == members.end() ? nullptr : &*found;
}

Member* Group::member(std::string_view memberId) {
    return const_cast<Member*>(std::as_const(*this).member(memberId));
}

const Member* Group::staticMember(std::string_view instanceId) const {
    const auto found = std::ranges::find_if(
        members, [&](const Member& m) { return m.joined.identity.instanceId == instanceId; });
    return found == members.end() ? nullptr : &*found;
}

std::vector<const Member*> Group::membersInHashOrder() const {
    std::vector<const Member*> ordered;
    if (!classic()) {
        for (const Member& each : members)
            ordered.push_back(&each);
        // The newest leads each slot.
        std::ranges::reverse(ordered);
        std::ranges::stable_sort(ordered, {}, [&](const Member* each) {
            return java::timelineSlot(java::hashCode(each->id()), peakMembers);
        });
        return ordered;
    }
    std::vector<std::int32_t> hashes;
    hashes.reserve(members.size());
    for (const Member& each : members)
        hashes.push_back(java::hashCode(each.id()));
    for (const std::size_t index : java::hashMapOrder(hashes, peakMembers))
        ordered.push_back(&members[index]);
    return ordered;
}

int Group::joinedCount() const {
    return static_cast<int>(
        std::ranges::count_if(members, [](const Member& m) { return m.heldJoin.has_value(); }));
}

bool Group::holdsRequestOn(const Header& connection) const {
    const auto blocks = [&](const std::optional<HeldRequest>& held) {
        return held && held->header.client == connection.client &&
               held->header.connection == connection.connection;
    };
    return classic() && state != GroupState::Stable && std::ranges::any_of(members, [&](const Member& m) {
               return blocks(m.heldJoin) || blocks(m.heldSync);
           });
}

ServerAssignor Group::preferredAssignor(const BrokerConfig& broker) const {
    const auto votes = [&](ServerAssignor assignor) {
        return std::ranges::count_if(members,
                                     [&](const Member& m) { return m.reconciliation.assignor == assignor; });
    };
    constexpr std::array all{ServerAssignor::Uniform, ServerAssignor::Range};
    // Kafka counts in a HashMap, so a tie goes to the name that it visits first.
    const auto order = java::hashMapOrder({java::hashCode(name(all[0])), java::hashCode(name(all[1]))});
    const ServerAssignor most =
        all.at(*std::ranges::max_element(order, {}, [&](std::size_t at) { return votes(all.at(at)); }));
    return votes(most) > 0 ? most : broker.assignors.front();
}

Time Group::rebalanceTimeout() const {
    Time longest{};
    for (const Member& each : members)
        longest = std::max(longest, each.joined.rebalanceTimeout);
    return longest;
}

bool Group::supportsAny(const std::vector<Assignor>& protocols) const {
    return std::ranges::any_of(protocols,
                               [&](Assignor assignor) { return everyoneLists(members, assignor); });
}

Assignor Group::vote() const {
    std::vector<Assignor> candidates = members.front().joined.protocols;
    std::erase_if(candidates, [&](Assignor assignor) { return !everyoneLists(members, assignor); });
    invariant(!candidates.empty(), "the members have no assignor in common");

    std::vector<int> votes(candidates.size());
    for (const Member& each : members) {
        const auto choice = std::ranges::find_first_of(each.joined.protocols, candidates);
        ++votes[static_cast<std::size_t>(std::ranges::find(candidates, *choice) - candidates.begin())];
    }
    // Kafka counts in a HashMap, so a tie goes to the name that it visits first.
    std::vector<std::int32_t> hashes;
    hashes.reserve(candidates.size());
    for (const Assignor candidate : candidates)
        hashes.push_back(java::hashCode(name(candidate)));
    const auto order = java::hashMapOrder(hashes);
    return candidates[*std::ranges::max_element(order, {}, [&](std::size_t index) { return votes[index]; })];
}

ErrorCode Group::checkMember(const Identity& identity) const {
    if (!identity.instanceId)
        return member(identity.memberId) ? ErrorCode::None : ErrorCode::UnknownMemberId;
    const Member* holder = staticMember(*identity.instanceId);
    if (!holder)
        return ErrorCode::UnknownMemberId;
    return holder->id() == identity.memberId ? ErrorCode::None : ErrorCode::FencedInstanceId;
}

ErrorCode Group::checkGeneration(const Identity& identity) const {
    const ErrorCode error = checkMember(identity);
    return error == ErrorCode::None && identity.generation != generation ? ErrorCode::IllegalGeneration
                                                                         : error;
}

} // namespace lab
