#pragma once

#include "model/sim/client/membership.h"

namespace lab {

/// How far the steps before a JoinGroup have come. Two of them may block on a commit.
enum class JoinPreparation { Needed, Committed, Revoked, Done };

/// How a JoinGroup and SyncGroup turned out. It waits for the poll thread.
struct JoinOutcome {
    ErrorCode error = ErrorCode::None;
    Partitions assignment{};
    EventId cause = noEvent;
    /// The revoked callback has run for what a cooperative member does not keep.
    bool revoked = false;
    bool operator==(const JoinOutcome&) const = default;
};

struct ClassicState {
    /// The topics that it has asked for metadata on, sorted.
    std::vector<TopicId> watchedTopics{};
    JoinPreparation preparation = JoinPreparation::Needed;
    bool joinInFlight = false;
    std::optional<JoinOutcome> outcome{};
    /// What the last JoinGroup response named.
    int joinedGeneration = noGeneration;
    Assignor assignor = Assignor::Range;
    bool leader = false;
    /// The leader's JoinGroup response, while it fetches metadata on the others' topics.
    Shared<JoinGroupResponse> awaitingMetadata{};
    /// What the leader last assigned by, to notice new partitions.
    Shared<ClusterMetadata> assignedWith{};
    UserData userData{};
    /// With a pattern: it has asked for metadata for this join.
    bool refreshed = false;
    /// Its pattern matches other topics than its last JoinGroup named.
    bool resubscribed = false;
    /// A leader has dropped a deleted topic from its subscription, and still has it in what it compares.
    bool listsDeleted = false;
    Timer pollDeadline{};
    Time lastHeartbeatAnswer{};
    bool operator==(const ClassicState&) const = default;
};

/// JoinGroup, SyncGroup and the leader's work, which are alike in every client.
class ClassicJoiner : public Membership {
public:
    ClassicJoiner(const Part& part, MembershipState& member, ClassicState& state)
        : Membership(part, member), m_state(state) {}

protected:
    ~ClassicJoiner() = default;

    static std::optional<Exception> fatalAtJoin(ErrorCode error);
    void restore(bool leader, const Partitions& assignment) override;
    void onMetadata() override;
    [[nodiscard]] bool readsThroughRebalance() const override;
    void sendJoin();
    void acceptJoin(const JoinGroupResponse& joined);
    void sync(const JoinGroupResponse& joined);
    [[nodiscard]] bool subscribesTo(const Partitions& partitions) const;
    void watchPartitionCounts();

    ClassicState& m_state;
};

/// In Java, the poll thread joins and syncs, and the heartbeat thread only keeps the member alive.
class ClassicMembership final : public ClassicJoiner {
public:
    using ClassicJoiner::ClassicJoiner;

private:
    // classic_membership.cpp: the poll thread
    void leave() override;
    bool stop() override;
    void onMetadata() override;
    void finishCallbacks() override;
    bool advance(bool hasCoordinator) override;
    /// What applications commonly pass to poll().
    [[nodiscard]] Time longestWait() const override { return 1s; }
    void revokeOnClose() override;
    [[nodiscard]] std::optional<Exception> refusesCommit() const override;
    Exception onCommitError(ErrorCode error, const PendingRequest& request) override;
    [[nodiscard]] bool hurriesAutoCommit() const override { return true; }
    void forgetGeneration(bool memberIdToo) override;
    bool prepareJoin();
    void onJoinGroup(const Message& response, const PendingRequest& request);
    void onSyncGroup(const Message& response, const PendingRequest& request);
    void failJoin(ErrorCode error, const PendingRequest& request);
    /// Returns false while the callback's commit keeps it waiting.
    bool revokeWhatMoves(JoinOutcome& outcome);
    void finishJoin();

    // classic_heartbeats.cpp: the heartbeat thread, and the connection to the coordinator
    void startHeartbeats(Time firstIn) override;
    void sendHeartbeat() override;
    void makeUpHeartbeat() override;
    void onPollDeadline() override;
    [[nodiscard]] bool readsInBackground() const override;
    void onResponse(const Message& response, const PendingRequest& request) override;
    void onLost(Api api, ErrorCode error, std::ptrdiff_t earlier) override;
    void onCoordinatorLost(ErrorCode error) override;
    void onCoordinatorFound(bool bootstrappedAgain) override;
    [[nodiscard]] Time deadlineOf(const Header& request, Time usual) const override;
    [[nodiscard]] std::optional<Time> overlooksUntil(const Stall& stall) const override;
    void onHeartbeat(ErrorCode error, const PendingRequest& request);
};

} // namespace lab
