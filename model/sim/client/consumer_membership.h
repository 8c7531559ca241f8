#pragma once

#include "model/sim/client/membership.h"

namespace lab {

struct Reconciler {
    /// The latest assignment that it has not begun on, and the one that it is working toward.
    std::optional<Partitions> target{};
    std::optional<Partitions> current{};
    EventId cause = noEvent;
    /// The revoked callback has run for `current`.
    bool revoked = false;
    bool everAssigned = false;
    /// A callback that was next when the member lost its place, and still runs before the lost one.
    Partitions queuedRevoked{};
    std::optional<Partitions> queuedAssigned{};
    // What the next heartbeat has to carry.
    bool introduce = true;
    bool acknowledge = false;
    Time interval{};
    /// Set while its next step waits for poll() to look for events again.
    Timer nextPass{};
    bool operator==(const Reconciler&) const = default;
};

/// The heartbeats of KIP-848, which are alike in every client.
class ConsumerHeartbeats : public Membership {
public:
    ConsumerHeartbeats(const Part& part, MembershipState& member, Reconciler& state)
        : Membership(part, member), m_state(state) {}

protected:
    ~ConsumerHeartbeats() = default;

    static std::optional<Exception> fatalAtHeartbeat(ErrorCode error);
    void restore(bool leader, const Partitions& assignment) override;
    void sendHeartbeat() override;
    void makeUpHeartbeat() override { sendHeartbeat(); }
    void onLost(Api api, ErrorCode error, std::ptrdiff_t earlier) override;
    [[nodiscard]] bool readsInBackground() const override { return true; }
    [[nodiscard]] bool readsThroughRebalance() const override { return true; }
    [[nodiscard]] bool hurriesAutoCommit() const override { return false; }
    /// What a heartbeat says that it holds.
    [[nodiscard]] virtual Partitions owned() const { return held(); }
    [[nodiscard]] Api heartbeatApi() const;
    /// Sends the heartbeat that joins.
    void beginMembership();
    /// It rejoins after this error, or throws.
    void noteRefusal(ErrorCode error);
    /// Returns true if it finds the poll deadline passed, and leaves.
    bool noticePollDeadline();
    void sendLeave();

    Reconciler& m_state;
};

/// KIP-848 in Java. The background thread hears of an assignment at once, and the poll thread acts on it.
class ConsumerMembership final : public ConsumerHeartbeats {
public:
    using ConsumerHeartbeats::ConsumerHeartbeats;

private:
    void leave() override;
    /// close() goes by a copy of the assignment that unsubscribe() has not cleared.
    void closeAfterUnsubscribe(const Partitions& before) override { callRevoked(before, true); }
    bool stop() override;
    void beforeThrowing() override;
    bool advance(bool hasCoordinator) override;
    void onBatch() override { m_context.cancel(m_state.nextPass); }
    [[nodiscard]] Time longestWait() const override { return firstBackoff; }
    [[nodiscard]] bool betweenPasses() const override { return m_context.isSet(m_state.nextPass); }
    bool wakeBackgroundThread() override { return noticePollDeadline(); }
    void onMetadata() override;
    void onResponse(const Message& response, const PendingRequest& request) override;
    void onLeaderBackoffOver() override;
    /// It leaves that judgement to the coordinator.
    [[nodiscard]] std::optional<Exception> refusesCommit() const override { return std::nullopt; }
    Exception onCommitError(ErrorCode, const PendingRequest&) override { return Exception::CommitFailed; }

    void forgetMembership();
    /// Returns false while that callback's commit keeps it waiting.
    bool runQueuedCallback();
    void join();
    void awaitNextPass(Time longest);
    void beginReconciliation();
    void finishReconciliation();
    void onAssignment(const Partitions& assignment);
};

} // namespace lab
