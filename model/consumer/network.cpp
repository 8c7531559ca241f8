#include "model/consumer/client.h"

#include "model/base/invariant.h"

#include <algorithm>
#include <utility>

namespace lab {

Header Client::header(Api api, BrokerId broker, bool routine) {
    // The id only has to differ among the requests in flight, and 0 means none.
    m_process.lastCorrelationId = m_process.lastCorrelationId % 1'000'000'000 + 1;
    return {.api = api,
            .routine = routine,
            .client = m_consumer.address(),
            .group = m_consumer.group,
            .broker = broker,
            .correlationId = m_process.lastCorrelationId};
}

void Client::receive(Message&& response) {
    if (isReading() && m_process.unread.empty())
        handle(response);
    else
        m_process.unread.push_back(std::move(response));
    drive();
}

bool Client::isReading() const {
    // Either thread reads the sockets. A JoinGroup response can find both of them away.
    const bool inApplication =
        m_process.hung || (m_process.phase == PollPhase::Processing && m_process.awaitedCommit == 0);
    return !inApplication || m_process.heartbeating();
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
    switch (response.header.api) {
    case Api::Fetch:
        return onFetch(response.header.broker, std::get<FetchResponse>(response.body));
    case Api::ListOffsets:
        return onOffsets(response);
    case Api::Metadata:
        return onMetadata(std::get<MetadataResponse>(response.body));
    case Api::FindCoordinator:
        m_process.findingCoordinator = false;
        m_process.coordinator = std::get<FindCoordinatorResponse>(response.body).coordinator;
        m_process.rejoinCause = m_context.cause();
        return;
    default:
        return handleFromCoordinator(response);
    }
}

void Client::handleFromCoordinator(const Message& response) {
    const auto found =
        std::ranges::find(m_process.pending, response.header.correlationId, &PendingRequest::correlationId);
    invariant(found != m_process.pending.end(), "a response without a request");
    const PendingRequest request = std::move(*found);
    m_process.pending.erase(found);

    switch (response.header.api) {
    case Api::JoinGroup:
        return onJoinGroup(response, request);
    case Api::SyncGroup:
        return onSyncGroup(response, request);
    case Api::Heartbeat:
        return onHeartbeat(response.header.error, request);
    case Api::OffsetCommit:
        return onOffsetCommit(response.header.error, request);
    case Api::OffsetFetch:
        return onOffsets(response);
    default:
        return;
    }
}

BrokerId Client::anyBroker() const {
    // Any broker answers Metadata and FindCoordinator; the first stands for bootstrap.servers.
    return m_process.coordinator == noBroker ? 1 : m_process.coordinator;
}

void Client::requestMetadata(bool routine) {
    if (!std::exchange(m_process.metadataInFlight, true))
        m_context.send(header(Api::Metadata, anyBroker(), routine));
}

void Client::onMetadata(const MetadataResponse& response) {
    m_process.metadata = response.metadata;
    m_process.metadataInFlight = false;
    // Refreshes are at least retry.backoff.ms apart.
    setTimer(m_process.metadataStale, std::max<Time>(config().metadataMaxAge, 100ms),
             Alarm::Kind::MetadataStale);
    if (const auto joined = std::exchange(m_process.awaitingMetadata, std::nullopt))
        sync(*joined);
}

bool Client::ensureCoordinator() {
    if (m_process.coordinator != noBroker)
        return true;
    if (m_process.metadata && !std::exchange(m_process.findingCoordinator, true))
        m_context.send(header(Api::FindCoordinator, anyBroker(), false));
    return false;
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
    default:
        // The other alarms only wake the poll thread.
        break;
    }
    drive();
}

} // namespace lab
