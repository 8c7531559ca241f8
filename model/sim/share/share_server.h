#pragma once

#include "model/sim/cluster/log_server.h"
#include "model/sim/coordinator/group.h"
#include "model/sim/share/share_partition.h"

#include <functional>

namespace lab {

/// What the leaders of partitions keep for one share group.
struct ShareState {
    struct HeldFetch {
        int serial = 0;
        Header header;
        ShareRequest request;
        Timer wait{};
        bool operator==(const HeldFetch&) const = default;
    };

    /// Each begins with its partition's first ShareFetch.
    std::map<TopicPartition, ShareWindow> windows{};
    /// Who had each in memory.
    std::map<TopicPartition, BrokerId> leaders{};
    /// The members that have a share session with each broker.
    std::vector<std::pair<Address, BrokerId>> sessions{};
    /// Oldest first.
    std::vector<HeldFetch> fetches{};
    int lastSerial = 0;
    /// It runs out no later than the first lock.
    Timer locks{};
    /// Where records go that are rejected or have had their last delivery. It need not be valid().
    TopicId deadLetters{};
    bool operator==(const ShareState&) const = default;
};

/// The leaders of partitions, as they serve one share group for one step.
class ShareServer {
public:
    ShareServer(ShareState& state, Group& group, LogServer& server, Context& context)
        : m_state(state), m_group(group), m_config(group.config.share), m_server(server), m_context(context) {
    }

    void receive(const Header& header, ShareRequest&& request);
    /// Answers the held fetches that have something to acquire.
    void wakeFetches();
    void onFetchWait(int serial);
    /// `whyAway` only labels the causes.
    void expireLocks(const std::function<EventId(ConsumerId)>& whyAway);
    /// A connection has closed, and with it the share session. Without a broker, all of them have.
    void endSession(Address member, BrokerId broker = noBroker);
    /// Call it when a broker has died, a leader has changed or a topic has been deleted.
    void followLeaders(const Brokers& brokers);
    /// An administrator has set or deleted their start offsets.
    void forget(const Partitions& partitions);

private:
    using Release = event::RecordsReleased::Reason;

    [[nodiscard]] BrokerId leaderOf(TopicPartition partition) const {
        return leaderIn(*m_server.metadata(), partition);
    }
    ShareWindow& windowOf(TopicPartition partition);
    [[nodiscard]] Offset firstOffset(TopicPartition partition) const;
    std::vector<Delivery> acquire(const Header& header, const ShareRequest& request);
    /// Kafka takes a partition's acknowledgements all or not at all.
    void dropInvalid(Address member, std::vector<Acknowledgement>& acknowledgements);
    /// Returns whether a window's start has moved.
    bool apply(const std::vector<Acknowledgement>& acknowledgements);
    /// Returns whether there were any.
    bool releaseAll(Release reason, const std::function<bool(TopicPartition, const InFlight&)>& chosen);
    void release(TopicPartition partition, InFlight& records, Release reason);
    void archive(TopicPartition partition, InFlight& records, bool rejected);
    /// Writes the window down, and then moves its start. Returns whether that has moved.
    bool store(TopicPartition partition);
    void watchLock(Time until);
    template <class Chosen>
    void refuseFetches(Chosen errorFor);

    ShareState& m_state;
    Group& m_group;
    const ShareGroupConfig& m_config;
    LogServer& m_server;
    Context& m_context;
    /// The last record of each partition that this step has sent on as a dead letter.
    std::map<TopicPartition, Offset> m_deadLettered;
};

} // namespace lab
