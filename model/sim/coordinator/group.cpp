#include "model/sim/coordinator/group.h"

#include "model/core/base/java.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace lab {

Partitions ConsumerMember::sortedTarget() const {
    Partitions sorted = target;
    std::ranges::sort(sorted);
    return sorted;
}

const std::vector<TopicId>& Member::topics() const {
    return *std::visit(Overloaded{[](const ClassicMember& own) { return &own.subscription.topics; },
                                  [](const ConsumerMember& own) { return &own.topics; }},
                       protocol);
}

std::optional<Header> Member::heldRequest() const {
    return std::visit(
        Overloaded{[](const ClassicMember& own) { return own.heldJoin ? own.heldJoin : own.heldSync; },
                   [](const ConsumerMember&) { return std::optional<Header>(); }},
        protocol);
}

Partitions Member::held() const {
    return std::visit(
        Overloaded{[&](const ClassicMember&) { return assignment; },
                   [&](const ConsumerMember& own) { return together(assignment, own.revoking); }},
        protocol);
}

bool ConsumerGroup::isReconciled(const Member& member) const {
    return member.epoch() == assignmentEpoch &&
           std::get<ConsumerMember>(member.protocol).state == ReconciliationState::Stable;
}

bool ConsumerGroup::wantsRejoin(const Member& member) const {
    const auto& progress = std::get<ConsumerMember>(member.protocol);
    const auto isFree = [&](TopicPartition each) { return grants[each].serial == 0; };
    return member.epoch() < assignmentEpoch || progress.state == ReconciliationState::UnrevokedPartitions ||
           (progress.state == ReconciliationState::UnreleasedPartitions &&
            std::ranges::all_of(without(progress.sortedTarget(), member.assignment), isFree));
}

const Member* Group::member(std::string_view memberId) const {
    // Ids begin alike and end at random.
    const auto found = std::ranges::find_if(members, [&](const Member& m) {
        return !memberId.empty() && m.id().back() == memberId.back() && m.id() == memberId;
    });
    return found == members.end() ? nullptr : &*found;
}

Member* Group::member(std::string_view memberId) {
    return const_cast<Member*>(std::as_const(*this).member(memberId));
}

const Member* Group::staticMember(std::string_view instanceId) const {
    const auto found =
        std::ranges::find_if(members, [&](const Member& m) { return m.identity.instanceId == instanceId; });
    return found == members.end() ? nullptr : &*found;
}

std::vector<const Member*> Group::membersInHashOrder() const {
    std::vector<const Member*> ordered;
    const auto asHashMap = [&](const ClassicGroup&) {
        std::vector<std::int32_t> hashes;
        hashes.reserve(members.size());
        for (const Member& each : members)
            hashes.push_back(java::hashCode(each.id()));
        for (const std::size_t index : java::hashMapOrder(hashes, peakMembers))
            ordered.push_back(&members[index]);
    };
    const auto asTimelineMap = [&](const Targets&) {
        // The newest leads each slot.
        for (const Member& each : std::views::reverse(members))
            ordered.push_back(&each);
        std::ranges::stable_sort(ordered, {}, [&](const Member* each) {
            return java::timelineSlot(java::hashCode(each->id()), peakMembers);
        });
    };
    std::visit(Overloaded{asHashMap, asTimelineMap}, protocol);
    return ordered;
}

void Group::sortMembersByHash() {
    std::vector<Member> sorted;
    for (const Member* each : membersInHashOrder())
        sorted.push_back(*each);
    members = std::move(sorted);
}

ServerAssignor Group::preferredAssignor(const BrokerConfig& broker) const {
    const auto votes = [&](ServerAssignor assignor) {
        return std::ranges::count_if(members, [&](const Member& m) {
            const auto* own = std::get_if<ConsumerMember>(&m.protocol);
            return own && own->assignor == assignor;
        });
    };
    constexpr std::array all{ServerAssignor::Uniform, ServerAssignor::Range};
    // Kafka counts in a HashMap, so a tie goes to the name that it visits first.
    const auto order = java::hashMapOrder({java::hashCode(name(all[0])), java::hashCode(name(all[1]))});
    const ServerAssignor most =
        all.at(*std::ranges::max_element(order, {}, [&](std::size_t at) { return votes(all.at(at)); }));
    return votes(most) > 0 ? most : broker.assignors.front();
}

ErrorCode Group::checkMember(const Identity& identity) const {
    if (!identity.instanceId)
        return member(identity.memberId) ? ErrorCode::None : ErrorCode::UnknownMemberId;
    const Member* holder = staticMember(*identity.instanceId);
    if (!holder)
        return ErrorCode::UnknownMemberId;
    return holder->id() == identity.memberId ? ErrorCode::None : ErrorCode::FencedInstanceId;
}

} // namespace lab
