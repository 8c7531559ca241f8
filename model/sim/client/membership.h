#pragma once

#include "model/sim/client/network.h"

namespace lab {

/// The client's own view of its membership. It is Joining under the consumer protocol, and passes through the
/// next two under the classic one.
enum class MemberState { Unjoined, Joining, PreparingRebalance, CompletingRebalance, Stable };

/// What a member has under any protocol.
struct MembershipState {
    MemberState state = MemberState::Unjoined;
    Identity identity{};
    bool rejoinNeeded = true;
    EventId rejoinCause = noEvent;
    /// The generation of its last assignment.
    int assignedGeneration = noGeneration;
    bool leftGroup = false;
    Timer heartbeat{};
    Time lastHeartbeat = Time::min();
    /// One is due as soon as it can be sent.
    bool heartbeatOwed = false;
    Time lastPoll{};
    /// Why it is away from poll(), should that last too long.
    EventId absenceCause = noEvent;
    /// What last kept its heartbeats from getting through.
    EventId silenceCause = noEvent;

    void fallSilent(Context& context) {
        context.fallSilent(identity.memberId);
        silenceCause = context.cause();
    }

    [[nodiscard]] bool rebalancing() const {
        return state == MemberState::PreparingRebalance || state == MemberState::CompletingRebalance;
    }
    bool operator==(const MembershipState&) const = default;
};

/// How the client takes part in its group. The other parts know only this, and each protocol fills it in.
class Membership : protected Part {
public:
    Membership(const Part& part, MembershipState& member) : Part(part), m_member(member) {}

    /// Makes it a settled member, for a run that begins in mid-life.
    virtual void restore(bool leader, const Partitions& assignment) = 0;
    virtual void leave() = 0;
    /// Cancels its timers. Returns whether the coordinator never knew of it.
    virtual bool stop() = 0;
    void callAssigned(const Partitions& added);
    void callRevoked(const Partitions& partitions, bool lost);
    void fallSilent() { m_member.fallSilent(m_context); }

    // In poll(), in this order.
    virtual void finishCallbacks() {}
    virtual void beforeThrowing() {}
    /// Returns false while it has to wait for the group.
    virtual bool advance(bool hasCoordinator) = 0;
    virtual void onBatch() {}
    /// The longest that poll() waits for records in one go.
    [[nodiscard]] virtual Time longestWait() const { return {}; }
    /// Whether poll() is in such a wait, and has yet to hear from the background thread.
    [[nodiscard]] virtual bool betweenPasses() const { return false; }

    // In close().
    virtual void revokeOnClose();
    void releasePartitions();
    virtual void closeAfterUnsubscribe(const Partitions& /*held*/) {}

    // On the background thread.
    void onHeartbeatDue();
    /// Sends the heartbeat that was due while it had no coordinator.
    virtual void makeUpHeartbeat() = 0;
    virtual void onPollDeadline() {}
    /// Returns true if it finds the poll deadline passed, and leaves.
    virtual bool wakeBackgroundThread() { return false; }
    [[nodiscard]] virtual bool readsInBackground() const = 0;

    // For the network client.
    virtual void onResponse(const Message& response, const PendingRequest& request) = 0;
    /// A request has gone down with the connection, after `earlier` of its kind.
    virtual void onLost(Api api, ErrorCode error, std::ptrdiff_t earlier) = 0;
    virtual void onCoordinatorLost(ErrorCode /*error*/) {}
    virtual void onCoordinatorFound(bool bootstrappedAgain);
    virtual void onMetadata() {}
    virtual void onLeaderBackoffOver() {}
    [[nodiscard]] virtual Time deadlineOf(const Header& /*request*/, Time usual) const { return usual; }
    /// When it will notice that this request has timed out, if not now.
    [[nodiscard]] virtual std::optional<Time> overlooksUntil(const Stall& /*stall*/) const { return {}; }

    // For the committer.
    /// What a commit throws without asking the coordinator.
    [[nodiscard]] virtual std::optional<Exception> refusesCommit() const = 0;
    /// Returns what the commit throws.
    virtual Exception onCommitError(ErrorCode error, const PendingRequest& request) = 0;
    [[nodiscard]] virtual bool readsThroughRebalance() const = 0;
    /// Whether an auto-commit is sent while the last is under way, and again soon after one is lost.
    [[nodiscard]] virtual bool hurriesAutoCommit() const = 0;

protected:
    ~Membership() = default;

    [[nodiscard]] Partitions held() const;
    void settle(int generation);
    void takeAssignment(const Partitions& partitions, int generation);
    void requestRejoin(Api api, ErrorCode error);
    virtual void forgetGeneration(bool memberIdToo);
    virtual void startHeartbeats(Time firstIn);
    virtual void sendHeartbeat() = 0;
    [[nodiscard]] Time timeAway() const;
    void timeOut();

    MembershipState& m_member;
};

} // namespace lab
