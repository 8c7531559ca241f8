#include "model/sim/consumer/client.h"

#include <algorithm>
#include <utility>

namespace lab {
namespace {

bool isAutomatic(CommitPurpose purpose) {
    return purpose == CommitPurpose::AutoInterval || purpose == CommitPurpose::AutoBeforeJoin ||
           purpose == CommitPurpose::AutoOnClose;
}

bool isRoutine(CommitPurpose purpose) {
    return purpose == CommitPurpose::AutoInterval || purpose == CommitPurpose::Async ||
           purpose == CommitPurpose::Sync;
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

bool Client::mayCommit(CommitPurpose purpose) {
    // Under the consumer protocol the client leaves that judgement to the coordinator.
    if (m_process.state == MemberState::Stable || !config().classic())
        return true;
    const Exception exception =
        m_process.rebalancing() ? Exception::RebalanceInProgress : Exception::CommitFailed;
    // commitSync reads the sockets before it throws, so a join can advance in the middle of a batch.
    if (purpose == CommitPurpose::Sync)
        readUnread();
    m_context.because(m_process.rejoinCause);
    commitFailed(exception, purpose);
    return false;
}

void Client::commit(CommitPurpose purpose, std::vector<PartitionOffset> offsets) {
    if (offsets.empty() || !mayCommit(purpose))
        return;
    wakeBackgroundThread();
    const auto started = [&] { return event::CommitStarted{m_consumer.id, purpose}; };
    if (isRoutine(purpose))
        m_context.routine(started);
    else
        record(started());
    if (purpose == CommitPurpose::AutoInterval || purpose == CommitPurpose::Async) {
        if (ensureCoordinator())
            sendToCoordinator(Api::OffsetCommit, true,
                              OffsetCommitRequest{m_process.identity, std::move(offsets)}, purpose);
        else
            onCommitLost({Api::OffsetCommit, 0, {}, purpose});
        return;
    }
    const bool beforeJoin = purpose == CommitPurpose::AutoBeforeJoin;
    const Time deadline =
        purpose == CommitPurpose::AutoOnClose
            ? m_process.closeDeadline.deadline
            : m_context.now() + (beforeJoin ? config().maxPollInterval : config().apiTimeout);
    auto& awaited = beforeJoin && config().style() != RebalanceStyle::Eager ? m_process.commitBeforeJoin
                                                                            : m_process.awaitedCommit;
    awaited = {purpose, std::move(offsets), deadline};
    sendAwaited(awaited);
}

void Client::sendAwaited(std::optional<AwaitedCommit>& awaited) {
    if (!ensureCoordinator())
        return watchCommits();
    // It may have been put out of the group since the first attempt.
    if (config().classic() && m_process.state != MemberState::Stable) {
        const CommitPurpose purpose = std::exchange(awaited, std::nullopt)->purpose;
        m_context.because(m_process.rejoinCause);
        return commitFailed(
            m_process.rebalancing() ? Exception::RebalanceInProgress : Exception::CommitFailed, purpose);
    }
    awaited->correlationId =
        sendToCoordinator(Api::OffsetCommit, isRoutine(awaited->purpose) || m_process.trouble != noEvent,
                          OffsetCommitRequest{m_process.identity, awaited->offsets}, awaited->purpose);
}

void Client::onCommitLost(const PendingRequest& request) {
    for (auto* awaited : {&m_process.awaitedCommit, &m_process.commitBeforeJoin})
        if (*awaited && (*awaited)->correlationId == request.correlationId)
            (*awaited)->correlationId = 0;
    watchCommits();
    // The classic client tries again after retry.backoff.ms, and the other one only at its next interval.
    if (request.purpose == CommitPurpose::AutoInterval && config().classic())
        setTimer(m_process.autoCommit, firstBackoff, Alarm::Kind::AutoCommitDue);
    // Nobody waits for these, and the next one makes up for them.
    const bool unawaited =
        request.purpose == CommitPurpose::AutoInterval || request.purpose == CommitPurpose::Async;
    if (unawaited && !std::exchange(m_process.reportedLostCommit, true)) {
        m_context.because(m_process.trouble);
        commitFailed(Exception::RetriableCommitFailed, request.purpose);
    } else if (request.purpose == CommitPurpose::Async) {
        m_context.routine([&] {
            return event::ExceptionThrown{m_consumer.id, Exception::RetriableCommitFailed};
        });
    }
}

void Client::watchCommits() {
    Time first = never;
    for (const auto* awaited : {&m_process.awaitedCommit, &m_process.commitBeforeJoin})
        first = *awaited ? std::min(first, (*awaited)->deadline) : first;
    if (m_context.cause() == noEvent)
        m_context.because(m_process.trouble);
    if (first != never)
        setTimer(m_process.commitDeadline, std::max<Time>(first - m_context.now(), 0s),
                 Alarm::Kind::CommitDeadline);
}

void Client::onCommitDeadline() {
    for (auto* awaited : {&m_process.awaitedCommit, &m_process.commitBeforeJoin})
        if (*awaited && (*awaited)->deadline <= m_context.now())
            commitFailed(Exception::Timeout, std::exchange(*awaited, std::nullopt)->purpose);
    watchCommits();
}

void Client::restartAutoCommit() {
    // Java's timers count milliseconds, so an interval of 0 still lets time pass.
    setTimer(m_process.autoCommit, std::max<Time>(config().autoCommitInterval, 1ms),
             Alarm::Kind::AutoCommitDue);
}

void Client::autoCommitIfDue() {
    if (!autoCommits() || m_context.now() < m_process.autoCommit.deadline)
        return;
    // The client of the consumer protocol has one auto-commit under way at a time.
    const auto automatic = [](const PendingRequest& each) { return isAutomatic(each.purpose); };
    if (!config().classic() && std::ranges::any_of(m_process.pending, automatic))
        return;
    restartAutoCommit();
    commit(CommitPurpose::AutoInterval, positions());
}

void Client::onOffsetCommit(ErrorCode error, const PendingRequest& request) {
    for (auto* awaited : {&m_process.awaitedCommit, &m_process.commitBeforeJoin})
        if (*awaited && (*awaited)->correlationId == request.correlationId)
            awaited->reset();
    if (error == ErrorCode::None)
        return;
    if (!config().classic())
        return commitFailed(Exception::CommitFailed, request.purpose);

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
    record(event::ExceptionThrown{m_consumer.id, exception, false, isAutomatic(purpose)});
}

} // namespace lab
