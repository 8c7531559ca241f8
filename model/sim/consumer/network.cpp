#include "model/sim/consumer/client.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace lab {

Header Client::header(Api api, BrokerId broker, bool routine) {
    // What is worth a step has a cause, even when routine traffic is what let it go on.
    if (!routine && m_context.cause() == noEvent)
        m_context.because(m_process.stopRequested ? m_process.stopCause : m_process.rejoinCause);
    // The id only has to differ among the requests in flight, and 0 means none.
    m_process.lastCorrelationId = m_process.lastCorrelationId % 1'000'000'000 + 1;
    return {.api = api,
            .routine = routine,
            .client = m_consumer.address(),
            .group = m_consumer.group,
            .broker = broker,
            .correlationId = m_process.lastCorrelationId,
            .connection = m_process.connection,
            .askedAt = m_context.now()};
}

void Client::receive(Message&& response) {
    if (response.header.error == ErrorCode::NetworkException)
        m_process.refusedBy |= bit(response.header.broker);
    else if (m_process.coordinator != noBroker)
        m_process.refusedBy = 0;
    read(std::move(response));
}

void Client::read(Message&& response) {
    if (isReading() && m_process.unread.empty())
        handle(response);
    else
        m_process.unread.push_back(std::move(response));
    if (m_consumer.running())
        wakeBackgroundThread();
    drive();
}

bool Client::isReading() const {
    // Either thread reads the sockets. A JoinGroup response can find both of them away.
    const bool inApplication = m_process.hung || m_process.phase == PollPhase::Draining ||
                               (m_process.phase == PollPhase::Processing && !m_process.awaitedCommit);
    return !inApplication || m_process.heartbeating() || !config().classic();
}

void Client::readUnread() {
    for (const Message& response : std::exchange(m_process.unread, {})) {
        if (response.cause != noEvent)
            m_context.because(response.cause);
        if (m_consumer.running())
            handle(response);
    }
}

void Client::handle(const Message& response) {
    if (isRetriable(response.header.error))
        return onRetriable(response.header);
    switch (response.header.api) {
    case Api::Fetch:
        return onFetch(response.header.broker, std::get<FetchResponse>(response.body));
    case Api::ListOffsets:
        return onOffsets(response);
    case Api::Metadata:
        return onMetadata(std::get<MetadataResponse>(response.body));
    case Api::FindCoordinator:
        return onCoordinatorFound(std::get<FindCoordinatorResponse>(response.body).coordinator);
    default:
        return handleFromCoordinator(response);
    }
}

void Client::handleFromCoordinator(const Message& response) {
    const auto found =
        std::ranges::find(m_process.pending, response.header.correlationId, &PendingRequest::correlationId);
    // It has given up the connection that this came on.
    if (found == m_process.pending.end())
        return;
    const PendingRequest request = std::move(*found);
    m_process.pending.erase(found);
    if (const EventId lost = std::exchange(m_process.trouble, noEvent); lost != noEvent) {
        const EventId cause = m_context.cause();
        m_context.because(lost);
        m_context.record(event::CoordinatorRegained{m_consumer.id, m_process.coordinator});
        m_context.because(cause);
        m_process.reportedLostCommit = false;
    }

    switch (response.header.api) {
    case Api::JoinGroup:
        return onJoinGroup(response, request);
    case Api::SyncGroup:
        return onSyncGroup(response, request);
    case Api::Heartbeat:
        return onHeartbeat(response.header.error, request);
    case Api::ConsumerGroupHeartbeat:
        return onConsumerHeartbeat(response, request);
    case Api::OffsetCommit:
        return onOffsetCommit(response.header.error, request);
    case Api::OffsetFetch:
        return onOffsets(response);
    default:
        return;
    }
}

void Client::requestMetadata(bool routine) {
    m_process.metadataWanted = (m_process.avoided & bit(noBroker)) != 0;
    if (!m_process.metadataWanted && !std::exchange(m_process.metadataInFlight, true))
        m_context.send(header(Api::Metadata, m_process.bootstrap, routine));
}

void Client::onMetadata(const MetadataResponse& response) {
    m_process.metadata = response.metadata;
    m_process.metadataCause = response.grownBy;
    m_process.metadataInFlight = false;
    for (AssignedPartition& each : m_process.assigned)
        each.leader = leaderIn(*response.metadata, each.partition);
    if (std::ranges::count(m_process.assigned, noBroker, &AssignedPartition::leader) > 0) {
        m_process.metadataWanted = true;
        backOff(noBroker);
    }
    // Refreshes are at least retry.backoff.ms apart.
    setTimer(m_process.metadataStale, std::max<Time>(config().metadataMaxAge, 100ms),
             Alarm::Kind::MetadataStale);
    if (const auto joined = std::exchange(m_process.awaitingMetadata, std::nullopt))
        sync(*joined);
}

bool Client::ensureCoordinator() {
    if (m_process.coordinator != noBroker)
        return true;
    if (m_process.metadata && (m_process.avoided & bit(noBroker)) == 0 &&
        !std::exchange(m_process.findingCoordinator, true))
        // Only the first attempt of all is worth a step; the retries are summed up by CoordinatorLost.
        m_context.send(
            header(Api::FindCoordinator, m_process.bootstrap, m_process.backoff.deadline != never));
    return false;
}

void Client::onCoordinatorFound(BrokerId broker) {
    m_process.findingCoordinator = false;
    m_process.coordinator = broker;
    m_process.lastHeartbeatAnswer = m_context.now();
    // KIP-899: a client that can reach no broker forgets its metadata and goes back to bootstrap.servers. To
    // a leader, the topics then seem to have changed.
    if (std::popcount(std::exchange(m_process.refusedBy, 0)) == config().brokers && m_process.leader) {
        m_context.because(m_process.trouble);
        requestRejoin(Api::Metadata, ErrorCode::NetworkException);
    }
    if (m_context.cause() != noEvent)
        m_process.rejoinCause = m_context.cause();
    for (auto* awaited : {&m_process.awaitedCommit, &m_process.commitBeforeJoin})
        if (*awaited && (*awaited)->correlationId == 0)
            sendAwaited(*awaited);
    if (!m_process.heartbeatOwed || !m_process.heartbeating())
        return;
    // The classic heartbeat thread sleeps between its attempts, so a commit that is due gets there first.
    if (config().classic())
        setTimer(m_process.heartbeat, firstBackoff, Alarm::Kind::HeartbeatDue);
    else
        sendHeartbeat();
}

void Client::onAlarm(Alarm::Kind kind) {
    switch (kind) {
    case Alarm::Kind::HeartbeatDue:
        return onHeartbeatDue();
    case Alarm::Kind::MetadataStale:
        return requestMetadata(true);
    case Alarm::Kind::PollDeadline:
        onPollDeadline();
        break;
    case Alarm::Kind::StretchDone:
        onStretchDone();
        break;
    case Alarm::Kind::WorkersDue:
        bookWorkers();
        runWorkers();
        break;
    case Alarm::Kind::RequestTimeout:
        return onRequestTimeout();
    case Alarm::Kind::BackoffOver:
        onBackoffOver();
        break;
    case Alarm::Kind::CommitDeadline:
        onCommitDeadline();
        break;
    default: // The other alarms only wake the poll thread.
        break;
    }
    drive();
}

} // namespace lab
