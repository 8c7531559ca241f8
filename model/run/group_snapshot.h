#pragma once

#include "model/run/fates.h"
#include "model/run/offsets_log.h"
#include "model/run/share_window.h"

namespace lab {

/// A timer that runs.
struct Countdown {
    Time from{};
    Time until{};
};

/// A stretch in which a group can do nothing but wait for a timer. Only an onlooker knows all of these.
struct Wait {
    enum class Kind {
        InitialDelay,
        /// A member has gone quiet, and its session is running out.
        Session,
        /// A poll thread will not be back before max.poll.interval.ms.
        PollInterval,
        /// The rebalance waits for a member to finish its batch.
        Batch,
        /// A process is about to be started.
        Start,
        /// A member of the consumer protocol learns what to do only from its next heartbeat.
        Heartbeat,
        /// The group's coordinator is dead, and the controller has not given it up yet.
        Failover,
        /// A process that was asked to stop waits for its workers.
        Workers,
        /// The leader has not seen the new partitions yet.
        Metadata,
        /// Spring's error handler waits before it tries again.
        BackOff,
        /// Kubernetes waits for a pod: to start, to be ready, or to end.
        Pod,
    };
    Kind kind = Kind::Session;
    GroupId group;
    ConsumerId consumer;
    Time from{};
    Time until{};
};

/// What the coordinator believes about one member.
struct MemberSnapshot {
    /// Its way to the target, under the consumer protocol.
    struct Progress {
        int epoch = 0;
        ReconciliationState state = ReconciliationState::Stable;
        Partitions target{};
        Partitions revoking{};
    };

    std::string id;
    std::optional<std::string> instanceId{};
    ConsumerId consumer{};
    Partitions assignment{};
    std::optional<Progress> progress{};
    /// The JoinGroup or SyncGroup that the coordinator holds.
    std::optional<Header> heldRequest{};
    Time sessionTimeout{};
    /// It does not run while a request is held, or while no broker has the group.
    std::optional<Countdown> session{};
    /// It speaks the classic protocol, whatever its group does.
    bool classic = false;
    bool leads = false;
    /// Until its first generation.
    bool isNew = false;
    /// The rebalance under way, if any, does not wait for it.
    bool done = true;
    /// The process behind it is gone, has given it up, or cannot be heard.
    bool silent = false;
    /// It is an earlier life of its consumer, whose process now has another member or wants one.
    bool ghost = false;
    // What Kafka's tools show of it, and its place in their order.
    std::string clientId{};
    ConsumerId host{};
    int rank = 0;

    /// What no other member may be given.
    [[nodiscard]] Partitions held() const {
        return progress ? together(assignment, progress->revoking) : assignment;
    }
};

/// The inside of a group's coordinator.
struct CoordinatorSnapshot {
    BrokerId broker = noBroker;
    /// False from the broker's death until another takes over.
    bool loaded = true;
    /// False until the group's first join or commit, when Kafka creates it.
    bool exists = false;
    /// The event that began the group's state.
    EventId stateCause = noEvent;
    /// In the order of admission.
    std::vector<MemberSnapshot> members{};
    /// The ids that it has given out with MEMBER_ID_REQUIRED, until they come back.
    std::vector<std::string> pendingIds{};
    /// How long it waits for JoinGroup requests.
    std::optional<Countdown> join{};
    /// When the last member went, if there ever was one.
    std::optional<Time> emptySince{};
    GroupConfig config{};
    /// Whose setting the session timeout is.
    SetBy sessionSetBy = SetBy::Consumer;
    /// The one that it would run, under the consumer protocol.
    ServerAssignor preferredAssignor = ServerAssignor::Uniform;
    /// In a share group, how many partitions of each topic have their state.
    std::map<TopicId, int> initialized{};
    PerPartition<Time> committedAt{};
    PerPartition<std::optional<int>> committedLeaderEpochs{};
    OffsetsLog log{};
};

struct GroupSnapshot {
    GroupId id;
    /// The protocol under which it last had members.
    GroupProtocol type = GroupProtocol::Classic;
    GroupState state = GroupState::Empty;
    /// The group epoch, under the consumer protocol.
    int generation = 0;
    int assignmentEpoch = 0;
    ConsumerId leader{};
    /// The name of the one in use, if any.
    std::string assignor{};
    /// A switch of protocol is waiting for its consumers to stop.
    bool switching = false;
    /// In the order in which they end.
    std::vector<Wait> waits{};
    std::vector<InHand> inHand{};
    std::optional<CoordinatorSnapshot> coordinator{};
    /// As in Tally.
    std::optional<Delay> delay{};
    /// How many times as long its downstream service takes, or 0 while that is down.
    int slower = 1;
    /// How many pods Kubernetes wants, if it runs there.
    std::optional<int> replicas{};
    /// In a share group, those of the partitions that have been fetched from.
    std::map<TopicPartition, ShareWindow> windows{};

    [[nodiscard]] bool classic() const { return type == GroupProtocol::Classic; }
    [[nodiscard]] bool share() const { return type == GroupProtocol::Share; }
    /// Whether it is of the consumer protocol, and has members that are not.
    [[nodiscard]] bool mixed() const {
        return !classic() && std::ranges::any_of(members(), &MemberSnapshot::classic);
    }
    [[nodiscard]] bool coordinatorDown() const { return coordinator && !coordinator->loaded; }
    /// None where the coordinator is unknown.
    [[nodiscard]] std::span<const MemberSnapshot> members() const {
        return coordinator ? std::span(coordinator->members) : std::span<const MemberSnapshot>();
    }
    [[nodiscard]] const MemberSnapshot* member(std::string_view memberId) const {
        const auto found = std::ranges::find(members(), memberId, &MemberSnapshot::id);
        return found == members().end() ? nullptr : &*found;
    }
};

} // namespace lab
