#pragma once

#include "model/core/scenario/scenario.h"

#include <utility>

/// Works out what happened to a real group from what its consumers and its coordinator logged.
namespace lab::incident {

/// What one line of a log says about a group. Nothing else of a log is kept.
struct Fact {
    LAB_MEMBER_ENUM(What, Dashed,
                    // Of a consumer's start. A setting has its key in `detail` and its value in `value`.
                    Subscribed, Setting,
                    // Of its coordinator, whose id is in `detail`.
                    CoordinatorFound, CoordinatorLost, Moved,
                    // Of its way into the group. Reconciled is KIP-848's Joined, which tells no epoch.
                    Rebalancing, Joining, Arrived, Joined, Reconciled,
                    // Of its partitions. Holds names them all, and Planned those that the leader dealt it.
                    Assigned, Holds, Planned, Revoked, Lost,
                    // Why a member asks for a rebalance. Rejoined gives no reason.
                    SecondRound, MetadataChanged, Enforced, Rejoined,
                    // Of its way out. Away is a static member's leaving, and Replaced its return.
                    Leaving, Away, Replaced, Expired, MissedRebalance, PollTimeout, SessionTimeout,
                    NotAMember, Dropped,
                    // Errors. Overrun tells in `number` by how many milliseconds a poll came too late.
                    Overrun, Fenced, Inconsistent, OutOfRange, NoOffset,
                    // Of the group, with its generation or epoch in `number`.
                    Preparing, Stabilized, Synced, Emptied, Epoch);
    LAB_MEMBER_ENUM(Program, AsIs, Broker, Java, Spring, librdkafka, KafkaJS, KafkaPython, Sarama, Unknown);
    /// How much a line says of its time.
    enum class Clock { None, TimeOfDay, Local, Absolute };

    What what = What::Subscribed;
    Program program = Program::Unknown;
    int file = 0;
    std::int64_t line = 0;
    /// Kafka's own words in the line.
    std::string quote{};
    Clock clock = Clock::None;
    /// Since 1970.
    Time at{};

    /// The pod or service that wrote it, or else its file.
    std::string source{};
    std::string client{};
    std::string group{};
    std::string memberId{};
    std::string instanceId{};
    std::optional<std::int64_t> number{};
    std::string detail{};
    std::string value{};
    std::vector<NamedPartition> partitions{};
    bool kip848 = false;
    /// Its place among the members of its incident, or -1.
    int member = -1;

    [[nodiscard]] bool byBroker() const { return program == Program::Broker; }
    [[nodiscard]] bool is(std::initializer_list<What> kinds) const {
        return std::ranges::count(kinds, what) > 0;
    }
};

using Facts = std::vector<Fact>;

} // namespace lab::incident
