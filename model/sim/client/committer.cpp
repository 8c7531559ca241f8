#include "model/sim/client/kafka_client.h"

#include <utility>

namespace lab {
namespace {

bool isAutomatic(CommitPurpose purpose) {
    return purpose == CommitPurpose::AutoInterval || purpose == CommitPurpose::AutoBeforeJoin ||
           purpose == CommitPurpose::AutoOnClose;
}

/// Nobody waits for these, and the next one makes up for them.
bool isUnawaited(CommitPurpose purpose) {
    return purpose == CommitPurpose::AutoInterval || purpose == CommitPurpose::Async;
}

bool isRoutine(CommitPurpose purpose) {
    return isUnawaited(purpose) || purpose == CommitPurpose::Sync;
}

} // namespace

bool Committer::mayCommit(CommitPurpose purpose, bool firstAttempt) {
    const std::optional<Exception> refusal = membership().refusesCommit();
    if (!refusal)
        return true;
    // commitSync reads the sockets before it throws, so a join can advance in the middle of a batch.
    if (firstAttempt && purpose == CommitPurpose::Sync)
        network().readUnread();
    m_context.because(client().membership.rejoinCause);
    report(*refusal, purpose);
    return false;
}

void Committer::commit(CommitPurpose purpose, std::vector<PartitionOffset> offsets) {
    if (offsets.empty() || !mayCommit(purpose, true))
        return;
    membership().wakeBackgroundThread();
    const auto started = [&] { return event::CommitStarted{host().id, purpose}; };
    if (isRoutine(purpose))
        m_context.routine(started);
    else
        record(started());
    if (isUnawaited(purpose)) {
        if (network().ensureCoordinator())
            network().sendToCoordinator(Api::OffsetCommit, true,
                                        OffsetCommitRequest{client().membership.identity, std::move(offsets)},
                                        purpose);
        else
            onLost({Api::OffsetCommit, 0, {}, purpose});
        return;
    }
    const bool beforeJoin = purpose == CommitPurpose::AutoBeforeJoin;
    const Time deadline =
        purpose == CommitPurpose::AutoOnClose
            ? client().closeDeadline.deadline
            : m_context.now() + (beforeJoin ? config().maxPollInterval : config().apiTimeout);
    auto& awaited = beforeJoin && membership().readsThroughRebalance() ? m_state.beforeJoin : m_state.awaited;
    awaited = {purpose, std::move(offsets), deadline};
    send(awaited);
}

void Committer::autoCommit(CommitPurpose purpose) {
    if (m_state.automatic)
        commit(purpose, client().fetcher.positions());
}

void Committer::send(std::optional<AwaitedCommit>& awaited) {
    if (!network().ensureCoordinator())
        return watchDeadlines();
    // It may have been put out of the group since the first attempt.
    if (!mayCommit(awaited->purpose, false))
        return awaited.reset();
    awaited->correlationId = network().sendToCoordinator(
        Api::OffsetCommit, isRoutine(awaited->purpose) || client().network.trouble != noEvent,
        OffsetCommitRequest{client().membership.identity, awaited->offsets}, awaited->purpose);
}

void Committer::onCoordinatorFound() {
    for (auto* awaited : retried())
        if (*awaited && (*awaited)->correlationId == 0)
            send(*awaited);
}

void Committer::onLost(const PendingRequest& request) {
    for (auto* awaited : retried())
        if (*awaited && (*awaited)->correlationId == request.correlationId)
            (*awaited)->correlationId = 0;
    watchDeadlines();
    if (request.purpose == CommitPurpose::AutoInterval && membership().hurriesAutoCommit())
        setTimer(m_state.autoCommit, firstBackoff, ClientAlarm::WakePoll);
    const EventId trouble = client().network.trouble;
    if (isUnawaited(request.purpose) && std::exchange(m_state.reported, trouble) != trouble) {
        m_context.because(trouble);
        report(Exception::RetriableCommitFailed, request.purpose);
    } else if (request.purpose == CommitPurpose::Async) {
        m_context.routine([&] {
            return event::ExceptionThrown{host().id, Exception::RetriableCommitFailed};
        });
    }
}

void Committer::watchDeadlines() {
    Time first = never;
    for (const auto* awaited : retried())
        first = *awaited ? std::min(first, (*awaited)->deadline) : first;
    if (m_context.cause() == noEvent)
        m_context.because(client().network.trouble);
    if (first != never)
        setTimer(m_state.deadline, std::max<Time>(first - m_context.now(), 0s), ClientAlarm::CommitDeadline);
}

void Committer::onDeadline() {
    for (auto* awaited : retried())
        if (*awaited && (*awaited)->deadline <= m_context.now())
            report(Exception::Timeout, std::exchange(*awaited, std::nullopt)->purpose);
    watchDeadlines();
}

void Committer::restartAutoCommit() {
    // Java's timers count milliseconds, so an interval of 0 still lets time pass.
    setTimer(m_state.autoCommit, std::max<Time>(config().autoCommitInterval, 1ms), ClientAlarm::WakePoll);
}

void Committer::autoCommitIfDue() {
    if (!m_state.automatic || m_context.now() < m_state.autoCommit.deadline ||
        (!membership().hurriesAutoCommit() &&
         std::ranges::any_of(client().network.pending, isAutomatic, &PendingRequest::purpose)))
        return;
    restartAutoCommit();
    autoCommit(CommitPurpose::AutoInterval);
}

void Committer::onResponse(ErrorCode error, const PendingRequest& request) {
    // Java takes a deleted topic for a passing trouble, and tries again until its time is up. Only the new
    // protocol's commit before a rebalance gives up.
    const bool gone = error == ErrorCode::UnknownTopicOrPartition;
    if (gone && !config().rdkafka && !isUnawaited(request.purpose) &&
        (config().classic() || request.purpose != CommitPurpose::AutoBeforeJoin))
        return watchDeadlines();
    for (auto* awaited : retried())
        if (*awaited && (*awaited)->correlationId == request.correlationId)
            awaited->reset();
    if (error == ErrorCode::None)
        return;
    if (gone)
        return report(Exception::RetriableCommitFailed, request.purpose);
    const Exception exception = membership().onCommitError(error, request);
    if (exception != Exception::FencedInstanceId)
        report(exception, request.purpose);
    else if (request.purpose == CommitPurpose::Sync && !host().hung)
        m_owner.fail(exception);
    else
        m_owner.failAtNextPoll(exception);
}

void Committer::report(Exception exception, CommitPurpose purpose) {
    record(event::ExceptionThrown{host().id, exception, false, isAutomatic(purpose)});
    if (purpose == CommitPurpose::Sync || purpose == CommitPurpose::OnRevoke)
        m_owner.listener().onCommitFailed(exception);
}

} // namespace lab
