#include "model/consumer/client.h"

#include <algorithm>

namespace lab {
namespace {

bool isAutomatic(CommitPurpose purpose) {
    return purpose == CommitPurpose::AutoInterval || purpose == CommitPurpose::AutoBeforeJoin ||
           purpose == CommitPurpose::AutoOnClose;
}

} // namespace

/// What a commit sends: how far poll() has handed out, not how far the application has come.
std::vector<PartitionOffset> Client::positions() const {
    std::vector<PartitionOffset> offsets;
    offsets.reserve(m_process.assigned.size());
    for (const AssignedPartition& each : m_process.assigned)
        if (each.position != noOffset)
            offsets.push_back({each.partition, each.position, each.leaderEpoch});
    return offsets;
}

void Client::commit(CommitPurpose purpose, std::vector<PartitionOffset> offsets) {
    if (offsets.empty())
        return;
    if (m_process.state != MemberState::Stable) {
        const Exception exception =
            m_process.rebalancing() ? Exception::RebalanceInProgress : Exception::CommitFailed;
        // commitSync reads the sockets before it throws, so a join can advance in the middle of a batch.
        if (purpose == CommitPurpose::Sync)
            readUnread();
        m_context.because(m_process.rejoinCause);
        return commitFailed(exception, purpose);
    }
    const bool blocks = purpose != CommitPurpose::AutoInterval && purpose != CommitPurpose::Async;
    const bool routine = !blocks || purpose == CommitPurpose::Sync;
    const auto started = [&] { return event::CommitStarted{m_consumer.id, purpose}; };
    if (routine)
        m_context.routine(started);
    else
        m_context.record(started());
    const int id = sendToCoordinator(Api::OffsetCommit, routine,
                                     OffsetCommitRequest{m_process.identity, std::move(offsets)}, purpose);
    if (purpose == CommitPurpose::AutoBeforeJoin && config().cooperative())
        m_process.commitBeforeJoin = id;
    else if (blocks)
        m_process.awaitedCommit = id;
}

void Client::restartAutoCommit() {
    // Java's timers count milliseconds, so an interval of 0 still lets time pass.
    setTimer(m_process.autoCommit, std::max<Time>(config().autoCommitInterval, 1ms),
             Alarm::Kind::AutoCommitDue);
}

void Client::autoCommitIfDue() {
    if (!autoCommits() || m_context.now() < m_process.autoCommit.deadline)
        return;
    restartAutoCommit();
    commit(CommitPurpose::AutoInterval, positions());
}

void Client::onOffsetCommit(ErrorCode error, const PendingRequest& request) {
    if (m_process.awaitedCommit == request.correlationId)
        m_process.awaitedCommit = 0;
    if (m_process.commitBeforeJoin == request.correlationId)
        m_process.commitBeforeJoin = 0;
    if (error == ErrorCode::None)
        return;

    const bool movedOn = request.sentAs != m_process.identity;
    if (error == ErrorCode::FencedInstanceId && !movedOn) {
        if (request.purpose == CommitPurpose::Sync && !m_process.hung)
            return fail(Exception::FencedInstanceId);
        return failAtNextPoll(Exception::FencedInstanceId);
    }
    if (error == ErrorCode::RebalanceInProgress) {
        requestRejoin(Api::OffsetCommit, error);
        return commitFailed(Exception::RebalanceInProgress, request.purpose);
    }
    if (movedOn && m_process.state == MemberState::PreparingRebalance)
        return commitFailed(Exception::RebalanceInProgress, request.purpose);
    if (error != ErrorCode::FencedInstanceId) {
        requestRejoin(Api::OffsetCommit, error);
        forgetGeneration(error == ErrorCode::UnknownMemberId);
    }
    commitFailed(Exception::CommitFailed, request.purpose);
}

void Client::commitFailed(Exception exception, CommitPurpose purpose) {
    m_context.record(event::ExceptionThrown{m_consumer.id, exception, false, isAutomatic(purpose)});
}

} // namespace lab
