#pragma once

#include "model/sim/client/network.h"

namespace lab {

/// A commit that is tried again until its deadline.
struct AwaitedCommit {
    CommitPurpose purpose = CommitPurpose::Sync;
    std::vector<PartitionOffset> offsets;
    Time deadline{};
    /// 0 while there is no coordinator to send it to.
    int correlationId = 0;
    bool operator==(const AwaitedCommit&) const = default;
};

struct CommitterState {
    /// enable.auto.commit.
    bool automatic = false;
    Timer autoCommit{};
    /// The commit that the poll thread is blocked on.
    std::optional<AwaitedCommit> awaited{};
    /// The auto-commit that a rebalance waits for while poll() goes on.
    std::optional<AwaitedCommit> beforeJoin{};
    Timer deadline{};
    /// The last spell of trouble in which it reported a lost commit.
    EventId reported = noEvent;
    bool operator==(const CommitterState&) const = default;
};

/// Sends commits, and sends them again or reports that they have failed.
class Committer : Part {
public:
    Committer(const Part& part, CommitterState& state) : Part(part), m_state(state) {}

    void commit(CommitPurpose purpose, std::vector<PartitionOffset> offsets);
    /// Commits the positions, if auto-commit is on.
    void autoCommit(CommitPurpose purpose);
    void autoCommitIfDue();
    void restartAutoCommit();
    void onResponse(ErrorCode error, const PendingRequest& request);
    void onLost(const PendingRequest& request);
    void onCoordinatorFound();
    void watchDeadlines();
    void onDeadline();

private:
    [[nodiscard]] std::array<std::optional<AwaitedCommit>*, 2> retried() const {
        return {&m_state.awaited, &m_state.beforeJoin};
    }
    /// Reports the failure if the client knows that it is in no state to commit.
    bool mayCommit(CommitPurpose purpose, bool firstAttempt);
    void send(std::optional<AwaitedCommit>& awaited);
    void report(Exception exception, CommitPurpose purpose);

    CommitterState& m_state;
};

} // namespace lab
