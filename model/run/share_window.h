#pragma once

#include "model/core/protocol/messages.h"

namespace lab {

LAB_ENUM(RecordState, Dashed, Available, Acquired, Acknowledged, Archived);

/// Neighbouring records of a share group that are alike in everything.
struct InFlight {
    Offset from = 0;
    Offset to = 0;
    RecordState state = RecordState::Available;
    int deliveries = 0;
    /// Who has them, or last had. Nobody, for a long stretch that several have finished.
    Address holder{};
    Time lockedAt{};
    Time lockedUntil{};
    /// The offsets that were first acquired together with them. Kafka hands those out again together.
    Offset batchFrom = 0;
    Offset batchTo = 0;
    /// What last took them from their holder.
    EventId cause = noEvent;

    [[nodiscard]] std::int64_t count() const { return to - from; }
    [[nodiscard]] bool done() const { return state >= RecordState::Acknowledged; }
    bool operator==(const InFlight&) const = default;
};

/// What a partition's leader knows of one share group's records. All before `start` are done with, and none
/// from `end` on has been handed out.
struct ShareWindow {
    Offset start = 0;
    Offset end = 0;
    /// They fill the window, in order.
    std::vector<InFlight> records{};
    bool operator==(const ShareWindow&) const = default;
};

} // namespace lab
