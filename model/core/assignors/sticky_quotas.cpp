#include "model/core/assignors/sticky.h"

#include <algorithm>

namespace lab::sticky {
namespace {

/// Leaves each member what fits of its own, and returns how many that is. Hash order decides who may keep
/// one above the quota.
std::vector<int> keepHoldings(Board& board, int quota, int extras) {
    std::vector<std::vector<Piece*>> holdings(board.seats());
    for (Piece& piece : board.pieces)
        if (piece.holder != nobody && !piece.contested)
            holdings[piece.holder].push_back(&piece);

    std::vector<int> loads(board.seats());
    for (const Seat seat : board.hashOrder) {
        std::vector<Piece*>& held = holdings[seat];
        // The highest numbers go first, so that what a member keeps is spread over the topics.
        std::ranges::stable_sort(held, {}, [](const Piece* piece) { return piece->partition.partition; });
        loads[seat] = std::min(static_cast<int>(held.size()), extras > 0 ? quota + 1 : quota);
        extras -= loads[seat] > quota ? 1 : 0;
        held.resize(loads[seat]);
        for (Piece* piece : held)
            piece->owner = seat;
    }
    return loads;
}

/// Who gets each free partition, in order: rounds among those below the quota, then one more each in the
/// order of reaching it.
std::vector<Seat> turns(const std::vector<int>& loads, int quota) {
    std::vector<std::pair<int, Seat>> shortfalls;
    std::vector<std::pair<int, Seat>> rounds;
    for (Seat seat = 0; seat < std::ssize(loads); ++seat) {
        if (loads[seat] <= quota)
            shortfalls.emplace_back(quota - loads[seat], seat);
        for (int round = 0; round < quota - loads[seat]; ++round)
            rounds.emplace_back(round, seat);
    }
    std::vector<Seat> order;
    for (auto* part : {&rounds, &shortfalls}) {
        std::ranges::sort(*part);
        for (const auto& [rank, seat] : *part)
            order.push_back(seat);
    }
    return order;
}

} // namespace

void fillQuotas(Board& board) {
    const int total = static_cast<int>(board.pieces.size());
    const int quota = total / board.seats();
    const std::vector<Seat> order = turns(keepHoldings(board, quota, total % board.seats()), quota);
    std::size_t next = 0;
    for (Piece& piece : board.pieces)
        if (piece.owner == nobody)
            piece.owner = order.at(next++);
}

} // namespace lab::sticky
