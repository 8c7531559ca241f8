#pragma once

#include "model/sim/kernel/agenda.h"

#include <map>

namespace lab {

/// A change of assignment on its way through the application's callbacks. Nothing is read meanwhile.
struct Handover {
    enum class Step { None, Revoke, Revoked, Committing, Assign };
    Step step = Step::None;
    Partitions revoked{};
    bool lost = false;
    /// All that it holds afterwards, if the assigned callback is to follow.
    std::optional<Partitions> assigned{};
    EventId cause = noEvent;
    bool operator==(const Handover&) const = default;
};

struct RdKafkaState {
    struct Offsets {
        Offset stored = noOffset;
        /// The last that was sent in a commit, unless that failed.
        Offset committed = noOffset;
        bool operator==(const Offsets&) const = default;
    };

    /// What has been fetched, in the order of arrival, and how many records those are.
    std::vector<Records> queue{};
    std::int64_t queued = 0;
    std::int64_t recordBytes = 0;
    Timer queueBackoff{};
    /// What the application holds beyond the last record that it is known to have been handed.
    std::vector<Records> lent{};
    std::map<TopicPartition, Offsets> offsets{};

    Handover handover{};
    /// It has had an assignment since it last gave up everything, even an empty one.
    bool assigned = false;
    Timer pollDeadline{};
    bool pollExceeded = false;
    /// Under the consumer protocol, it leaves once it has given up its partitions.
    bool leaveOwed = false;
    Timer session{};
    Timer nextJoin{};
    bool everJoined = false;

    [[nodiscard]] bool handingOver() const { return handover.step != Handover::Step::None; }
    bool operator==(const RdKafkaState&) const = default;
};

} // namespace lab
