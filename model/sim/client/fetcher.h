#pragma once

#include "model/sim/client/part.h"

namespace lab {

struct AssignedPartition {
    TopicPartition partition;
    BrokerId leader = noBroker;
    /// Its hashCode() in Java.
    std::int32_t hash = 0;
    /// The next offset that poll() hands out.
    Offset position = noOffset;
    /// Fetched records end here; the buffer holds [position, fetchedTo).
    Offset fetchedTo = noOffset;
    /// Committed along with the position. A reset leaves it unknown until a record is read.
    std::optional<int> leaderEpoch{};
    bool needsReset = false;
    /// It has no committed offset, which the application has yet to hear.
    bool uncommitted = false;
    /// By the application. What has been fetched waits for resume().
    bool paused = false;
    /// It is about to be revoked, so poll() returns no more of it.
    bool revoking = false;
    /// When its leader changed. poll() checks the position with the new one, but only if it has a
    /// coordinator.
    Time movedAt = never;
    /// A poll() has come to fetch without that check, so the position is not committed either.
    bool unvalidated = false;
    /// A ListOffsets that found no record is not repeated before this.
    Time resetAt{};
    bool operator==(const AssignedPartition&) const = default;
};

struct FetcherState {
    /// Sorted by partition.
    std::vector<AssignedPartition> assigned{};
    /// Places in `assigned` with fetched records for poll(), in the order of arrival.
    std::vector<std::size_t> buffered{};
    /// The leader of a partition whose last fetched record has just filled a batch. The client only notices
    /// that there are no more at the next poll(), and fetches nothing from that broker until then.
    BrokerId undrained = noBroker;
    bool positionsKnown = true;
    Timer resetRetry{};
    /// One bit for each broker.
    unsigned fetchesInFlight = 0;
    unsigned resetsInFlight = 0;

    [[nodiscard]] Partitions assignment() const;
    [[nodiscard]] std::vector<PartitionOffset> positions() const;
    bool operator==(const FetcherState&) const = default;
};

/// Keeps the assigned partitions, each with its position and its fetched records.
class Fetcher : Part {
public:
    Fetcher(const Part& part, FetcherState& state) : Part(part), m_state(state) {}

    /// Returns those that are new. What it already held keeps its position and its fetched records.
    Partitions assign(const Partitions& partitions);
    void stopAllBut(const Partitions& kept);
    /// Returns false if a partition has no leader.
    bool followLeaders();
    void seek(PartitionOffset position);
    void setPaused(const Partitions& partitions, bool paused);

    void initialisePositions();
    void onOffsets(const Message& response);
    void sendFetches();
    void onFetch(BrokerId broker, FetchResponse& response);
    void onFailure(const Header& header);
    void takeBatch(std::vector<Records>& batch);
    AssignedPartition* find(TopicPartition partition);
    void resetOrFail(AssignedPartition& partition, Exception exception);

private:
    [[nodiscard]] std::size_t placeOf(const AssignedPartition& partition) const {
        return static_cast<std::size_t>(&partition - m_state.assigned.data());
    }
    [[nodiscard]] Time resetTimestamp() const;
    void tellFirstPositions();
    void orderAsJavaDoes(std::vector<Records>& records);

    FetcherState& m_state;
};

} // namespace lab
