#pragma once

#include "model/sim/kernel/agenda.h"

namespace lab {

/// Threads that take records from one queue, in order. Records all take the same time, so the threads finish
/// in turn, and how far they have come is arithmetic.
struct WorkerPool {
    /// Those not yet booked as processed, with the ones in hand first.
    std::vector<Records> queue{};
    std::int64_t size = 0;
    /// When each record in hand will be done, soonest first.
    std::vector<Time> finishing{};
    /// Poison records, each of which keeps a thread retrying.
    std::vector<Records> stuck{};
    Timer due{};

    [[nodiscard]] bool idle() const { return size == 0 && stuck.empty(); }
    /// When the record at this place in the queue will be done.
    [[nodiscard]] Time doneAt(std::int64_t place, Time each) const;
    [[nodiscard]] std::int64_t finishedBy(Time now, Time each) const;
    void push(const Records& records);
    /// Takes the oldest record out of its thread's hand.
    Records takeFirst();
    bool operator==(const WorkerPool&) const = default;
};

} // namespace lab
