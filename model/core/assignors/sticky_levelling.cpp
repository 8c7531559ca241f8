#include "model/core/assignors/sticky.h"
#include "model/core/base/java.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace lab::sticky {
namespace {

/// Which partitions have left the member that they began with, so that two of one topic never cross.
class Traffic {
public:
    /// The piece to move to `to` in place of this one: one that went the opposite way, if there is any.
    [[nodiscard]] Piece* standIn(Piece* piece, Seat to) const {
        const auto opposite = m_lanes.find({piece->partition.topic, to, originOf(*piece)});
        if (opposite == m_lanes.end())
            return piece;
        const Lane& lane = opposite->second;
        std::vector<std::int32_t> hashes(lane.pieces.size());
        std::ranges::transform(lane.pieces, hashes.begin(), &Piece::hash);
        return lane.pieces[java::hashMapOrder(hashes, lane.peak).front()];
    }

    /// Call it before the piece's owner changes.
    void note(Piece* piece, Seat to) {
        const TopicId topic = piece->partition.topic;
        const Seat origin = m_origins.try_emplace(piece->partition, piece->owner).first->second;
        if (const auto left = m_lanes.find({topic, origin, piece->owner}); left != m_lanes.end()) {
            std::erase(left->second.pieces, piece);
            if (left->second.pieces.empty())
                m_lanes.erase(left);
        }
        if (origin == to)
            return;
        Lane& lane = m_lanes[{topic, origin, to}];
        lane.pieces.push_back(piece);
        lane.peak = std::max(lane.peak, lane.pieces.size());
    }

private:
    /// A HashSet in Kafka, whose order depends on the most that it has held.
    struct Lane {
        std::vector<Piece*> pieces;
        std::size_t peak = 0;
    };

    [[nodiscard]] Seat originOf(const Piece& piece) const {
        const auto found = m_origins.find(piece.partition);
        return found == m_origins.end() ? piece.owner : found->second;
    }

    std::map<TopicPartition, Seat> m_origins;
    /// By topic, first owner and present owner.
    std::map<std::tuple<TopicId, Seat, Seat>, Lane> m_lanes;
};

class Leveller {
public:
    explicit Leveller(Board& board) : m_board(board), m_loads(board.seats()), m_ceilings(board.seats()) {
        for (const Piece& piece : board.pieces)
            for (const Seat seat : takers(piece))
                ++m_ceilings[seat];
        for (const std::vector<Seat>& seats : board.subscribers)
            if (seats.size() > 1)
                m_sharers.insert(seats.begin(), seats.end());
    }

    void run() {
        // The partitions with the fewest takers are placed first.
        std::vector<Piece*> all;
        all.reserve(m_board.pieces.size());
        for (Piece& piece : m_board.pieces)
            all.push_back(&piece);
        std::ranges::stable_sort(all, {}, [&](const Piece* piece) { return takers(*piece).size(); });

        std::vector<Piece*> free;
        bool topicDropped = false;
        for (Piece* piece : all) {
            if (takes(piece->holder, *piece)) {
                give(*piece, piece->holder);
            } else {
                free.push_back(piece);
                topicDropped = topicDropped || piece->holder != nobody;
            }
        }
        for (Piece* piece : free)
            give(*piece, lightestTaker(*piece));

        const std::vector<Piece> dealt = m_board.pieces;
        const std::int64_t spreadAsDealt = spread();
        // Moving what was free takes nothing from anybody, so that is tried first.
        if (!topicDropped)
            settle(free);
        const bool anyKept = free.size() < all.size();
        if (settle(all) && anyKept && spread() >= spreadAsDealt)
            m_board.pieces = dealt;
    }

private:
    [[nodiscard]] const std::vector<Seat>& takers(const Piece& piece) const {
        return m_board.subscribers[piece.partition.topic];
    }
    [[nodiscard]] bool takes(Seat seat, const Piece& piece) const {
        return std::ranges::binary_search(takers(piece), seat);
    }
    [[nodiscard]] Seat lightestTaker(const Piece& piece) const {
        return *std::ranges::min_element(takers(piece), {}, [&](Seat seat) { return m_loads[seat]; });
    }

    void give(Piece& piece, Seat seat) {
        if (piece.owner != nobody)
            --m_loads[piece.owner];
        piece.owner = seat;
        ++m_loads[seat];
    }

    /// The differences in load between all pairs of sharers.
    [[nodiscard]] std::int64_t spread() const {
        std::int64_t sum = 0;
        for (const Seat a : m_sharers)
            for (const Seat b : m_sharers)
                sum += std::max(m_loads[a] - m_loads[b], 0);
        return sum;
    }

    [[nodiscard]] bool relieves(Seat seat, const Piece& piece) const {
        return m_loads[piece.owner] - m_loads[seat] >= 2;
    }
    [[nodiscard]] bool needs(Seat seat, const Piece& piece) const {
        return relieves(seat, piece) && takes(seat, piece) && m_loads[seat] != m_ceilings[seat];
    }
    [[nodiscard]] bool uneven() const {
        return std::ranges::any_of(m_board.pieces, [&](const Piece& piece) {
            return std::ranges::any_of(takers(piece), [&](Seat seat) { return needs(seat, piece); });
        });
    }

    /// Whom the piece should go to. A straggler that had it comes before the lightest, and Kafka does not ask
    /// whether it still subscribes, as long as any move at all is called for.
    [[nodiscard]] Seat betterOwner(const Piece& piece) const {
        if (takers(piece).size() < 2)
            return nobody;
        for (const Seat seat : {piece.straggler, lightestTaker(piece)})
            if (m_sharers.contains(seat) && relieves(seat, piece))
                return needs(seat, piece) || uneven() ? seat : nobody;
        return nobody;
    }

    bool sweep(const std::vector<Piece*>& pieces) {
        bool moved = false;
        for (Piece* piece : pieces) {
            if (const Seat to = betterOwner(*piece); to != nobody) {
                Piece* mover = m_traffic.standIn(piece, to);
                m_traffic.note(mover, to);
                give(*mover, to);
                moved = true;
            }
        }
        return moved;
    }

    /// Returns whether anything moved. A stand-in's move need not help, so the sweeps are bounded.
    bool settle(const std::vector<Piece*>& pieces) {
        std::size_t sweeps = 0;
        while (sweeps <= 2 * m_board.pieces.size() && sweep(pieces))
            ++sweeps;
        return sweeps > 0;
    }

    Board& m_board;
    std::vector<int> m_loads;
    /// How many partitions each member subscribes to.
    std::vector<int> m_ceilings;
    /// The members that have a topic in common with another.
    std::set<Seat> m_sharers;
    Traffic m_traffic;
};

} // namespace

void levelLoads(Board& board) {
    Leveller(board).run();
}

} // namespace lab::sticky
