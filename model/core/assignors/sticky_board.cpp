#include "model/core/assignors/sticky_board.h"

#include "model/core/base/java.h"

#include <algorithm>
#include <map>

namespace lab::sticky {
namespace {

/// What a member says that it had, and since when.
struct Claim {
    Partitions partitions;
    int generation = noGeneration;
    /// The generation field of its JoinGroup, which need not be that of its partitions.
    int joinedAs = noGeneration;
};

Claim claimOf(Assignor assignor, const Subscription& subscription) {
    const UserData& remembered = subscription.userData;
    // An eager member owns nothing when it joins, so sticky relies on its memory.
    if (assignor == Assignor::Sticky)
        return {remembered.stickyPartitions, remembered.stickyGeneration, subscription.generation};
    const bool known = subscription.generation != noGeneration;
    return {subscription.owned, known ? subscription.generation : remembered.cooperativeGeneration,
            subscription.generation};
}

std::vector<Piece> piecesOf(const Board& board, const ClusterMetadata& metadata) {
    std::vector<TopicId> topics;
    for (TopicId topic{0}; topic.index < metadata.count(); ++topic.index)
        if (!board.subscribers[topic].empty())
            topics.push_back(topic);
    std::ranges::sort(topics, java::less,
                      [&](TopicId topic) -> std::string_view { return metadata[topic].name; });
    std::vector<Piece> pieces;
    for (const TopicId topic : topics) {
        const auto nameHash = static_cast<std::uint32_t>(java::hashCode(metadata[topic].name));
        for (int number = 0; number < metadata[topic].partitions(); ++number)
            pieces.push_back({{topic, number}, static_cast<std::int32_t>(31U * (31U + number) + nameHash)});
    }
    return pieces;
}

/// The later generation wins, and equal ones cancel. Each claim is weighed only against the one that led
/// before it, so with three claimants their order matters.
void judge(Piece& piece, const std::vector<Claim>& claims, int newest) {
    Seat leading = nobody;
    for (const Seat seat : piece.claimants) {
        const int generation = claims[seat].generation;
        if (leading == nobody || generation > claims[leading].joinedAs) {
            leading = piece.holder = seat;
        } else if (generation == claims[leading].joinedAs) {
            leading = seat;
            piece.holder = nobody;
            piece.contested = true;
        }
        if (generation < newest &&
            (piece.straggler == nobody || generation > claims[piece.straggler].generation))
            piece.straggler = seat;
    }
}

} // namespace

Board::Board(Assignor assignor, const std::vector<MemberSubscription>& members,
             const ClusterMetadata& metadata) {
    std::map<std::string_view, const Subscription*, decltype(&java::less)> byId(java::less);
    std::vector<std::int32_t> hashes;
    for (const MemberSubscription& member : members) {
        byId[member.memberId] = &member.subscription;
        hashes.push_back(java::hashCode(member.memberId));
    }

    subscribers.resize(metadata.size());
    std::vector<Claim> claims;
    int newest = noGeneration;
    for (const auto& [id, subscription] : byId) {
        for (const TopicId topic : subscription->topics)
            if (topic.index < metadata.count())
                subscribers[topic].push_back(seats());
        memberIds.emplace_back(id);
        claims.push_back(claimOf(assignor, *subscription));
        newest = std::max(newest, claims.back().generation);
        equalSubscriptions =
            equalSubscriptions && subscription->topics == members.front().subscription.topics;
    }
    for (const std::size_t index : java::hashMapOrder(hashes))
        hashOrder.push_back(static_cast<Seat>(
            std::ranges::lower_bound(memberIds, members[index].memberId, java::less) - memberIds.begin()));

    pieces = piecesOf(*this, metadata);
    PerPartition<std::vector<Seat>> claimants;
    for (const Seat seat : hashOrder)
        for (const TopicPartition partition : claims[seat].partitions)
            claimants.at(partition).push_back(seat);
    for (Piece& piece : pieces) {
        piece.claimants = claimants[piece.partition];
        judge(piece, claims, newest);
    }
}

} // namespace lab::sticky
