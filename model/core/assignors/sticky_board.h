#pragma once

#include "model/core/assignors/assignor.h"

namespace lab::sticky {

/// A member's place among the members, sorted by id. Every tie goes to the lower one.
using Seat = int;
inline constexpr Seat nobody = -1;

/// A partition of a subscribed topic, with what the members say about its past.
struct Piece {
    TopicPartition partition;
    /// Java's TopicPartition.hashCode().
    std::int32_t hash = 0;
    /// Whose claim stands.
    Seat holder = nobody;
    /// The latest claimant among those that have missed a generation.
    Seat straggler = nobody;
    /// Two members of one generation claim it.
    bool contested = false;
    std::vector<Seat> claimants{};
    /// Whom it goes to.
    Seat owner = nobody;
};

/// The input to a sticky assignor, laid out for dealing.
struct Board {
    Board(Assignor assignor, const std::vector<MemberSubscription>& members, const ClusterMetadata& metadata);

    /// By seat.
    std::vector<std::string> memberIds;
    /// The seats as Kafka's HashMap yields them.
    std::vector<Seat> hashOrder;
    /// Ascending for each topic.
    Table<TopicId, std::vector<Seat>> subscribers;
    bool equalSubscriptions = true;
    /// By topic name, then by number.
    std::vector<Piece> pieces;

    [[nodiscard]] int seats() const { return static_cast<int>(memberIds.size()); }
};

} // namespace lab::sticky
