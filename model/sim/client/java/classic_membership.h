#pragma once

#include "model/sim/client/java/membership.h"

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
    Timer pollDeadline{};
    Time lastHeartbeatAnswer{};
    bool operator==(const ClassicState&) const = default;
};

/// The poll thread joins and syncs, and the heartbeat thread only keeps the member alive.
class ClassicMembership final : public Membership {
public:
    ClassicMembership(const Part& part, MembershipState& member, ClassicState& state)
        : Membership(part, member), m_state(state) {}

private:
    // classic_membership.cpp: the poll thread
    void restore(bool leader, const Partitions& assignment) override;
    void leave() override;
    bool stop() override;
    void finishCallbacks() override;
    bool advance(bool hasCoordinator) override;
    /// What applications commonly pass to poll().
    [[nodiscard]] Time longestWait() const override { return 1s; }
    void revokeOnClose() override;
    void onMetadata() override;
    [[nodiscard]] std::optional<Exception> refusesCommit() const override;
    Exception onCommitError(ErrorCode error, const PendingRequest& request) override;
    [[nodiscard]] bool readsThroughRebalance() const override;
    [[nodiscard]] bool hurriesAutoCommit() const override { return true; }
    void forgetGeneration(bool memberIdToo) override;
    bool prepareJoin();
    void onJoinGroup(const Message& response, const PendingRequest& request);
    void sync(const JoinGroupResponse& joined);
    void onSyncGroup(const Message& response, const PendingRequest& request);
    void failJoin(ErrorCode error, const PendingRequest& request);
    /// Returns false while the callback's commit keeps it waiting.
    bool revokeWhatMoves(JoinOutcome& outcome);
    void finishJoin();
    [[nodiscard]] bool subscribesTo(const Partitions& partitions) const;
    void watchPartitionCounts();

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

    ClassicState& m_state;
};

} // namespace lab
