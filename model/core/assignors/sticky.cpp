#include "model/core/assignors/sticky.h"

#include <algorithm>

namespace lab::sticky {
namespace {

/// Whether somebody else may still be reading it. Kafka's two algorithms differ on claims that lost.
bool changesHands(const Piece& piece, const Board& board) {
    if (board.equalSubscriptions)
        return piece.contested || (piece.holder != nobody && piece.holder != piece.owner);
    return !piece.claimants.empty() && std::ranges::count(piece.claimants, piece.owner) == 0;
}

} // namespace

std::vector<MemberAssignment> assign(Assignor assignor, const std::vector<MemberSubscription>& members,
                                     const ClusterMetadata& metadata) {
    if (members.empty())
        return {};
    Board board(assignor, members, metadata);
    if (board.equalSubscriptions)
        fillQuotas(board);
    else
        levelLoads(board);

    std::vector<MemberAssignment> result;
    result.reserve(members.size());
    for (const std::string& id : board.memberIds)
        result.push_back({id, {}});
    for (const Piece& piece : board.pieces)
        if (assignor == Assignor::Sticky || !changesHands(piece, board))
            result.at(piece.owner).partitions.push_back(piece.partition);
    for (MemberAssignment& member : result)
        std::ranges::sort(member.partitions);
    return result;
}

} // namespace lab::sticky
