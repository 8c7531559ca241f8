#include "model/sim/client/kafka_client.h"

#include <bit>
#include <utility>

namespace lab {

Header Network::header(Api api, BrokerId broker, bool routine) {
    // What is worth a step has a cause, even when routine traffic is what let it go on.
    if (!routine)
        findCause();
    // The id only has to differ among the requests in flight, and 0 means none.
    m_state.lastCorrelationId = m_state.lastCorrelationId % 1'000'000'000 + 1;
    return {.api = api,
            .routine = routine,
            .client = host().address(),
            .group = host().group,
            .broker = broker,
            .correlationId = m_state.lastCorrelationId,
            .connection = m_state.connection,
            .askedAt = m_context.now()};
}

int Network::notePending(Api api, CommitPurpose purpose) {
    m_state.pending.push_back({api, m_state.lastCorrelationId, client().membership.identity, purpose});
    return m_state.lastCorrelationId;
}

void Network::receive(Message&& response) {
    if (response.header.error == ErrorCode::NetworkException)
        m_state.refusedBy |= bit(response.header.broker);
    else if (m_state.coordinator != noBroker)
        m_state.refusedBy = 0;
    read(std::move(response));
}

void Network::read(Message&& response) {
    // Either thread reads the sockets. A JoinGroup response can find both of them away.
    const bool away = host().hung || (client().call == Call::None && !client().committer.awaited);
    if ((!away || membership().readsInBackground()) && m_state.unread.empty())
        handle(response);
    else
        m_state.unread.push_back(std::move(response));
    if (host().running())
        membership().wakeBackgroundThread();
}

void Network::readUnread() {
    if (m_state.unread.empty())
        return;
    for (Message& response : std::exchange(m_state.unread, {})) {
        if (response.cause != noEvent)
            m_context.because(response.cause);
        if (host().running())
            handle(response);
    }
}

void Network::handle(Message& response) {
    const Header& header = response.header;
    if (isRetriable(header.error))
        return onRetriable(header);
    const auto request = isForCoordinator(header.api) ? takePending(header) : std::nullopt;
    if (isForCoordinator(header.api) && !request)
        return;
    switch (header.api) {
    case Api::Fetch:
    case Api::ShareFetch:
    case Api::ShareAcknowledge:
        return m_owner.onFetch(header, response.body);
    case Api::ListOffsets:
    case Api::OffsetFetch:
        return fetcher().onOffsets(response);
    case Api::Metadata:
        return onMetadata(std::get<MetadataResponse>(response.body));
    case Api::FindCoordinator:
        return onCoordinatorFound(std::get<FindCoordinatorResponse>(response.body).coordinator);
    case Api::OffsetCommit:
        return committer().onResponse(header.error, *request);
    case Api::JoinGroup:
    case Api::SyncGroup:
    case Api::Heartbeat:
    case Api::LeaveGroup:
    case Api::ConsumerGroupHeartbeat:
    case Api::ShareGroupHeartbeat:
        return membership().onResponse(response, *request);
    }
}

std::optional<PendingRequest> Network::takePending(const Header& header) {
    const auto found =
        std::ranges::find(m_state.pending, header.correlationId, &PendingRequest::correlationId);
    if (found == m_state.pending.end())
        return std::nullopt;
    PendingRequest request = std::move(*found);
    m_state.pending.erase(found);
    if (const EventId lost = std::exchange(m_state.trouble, noEvent); lost != noEvent) {
        const EventId cause = m_context.cause();
        m_context.because(lost);
        m_context.record(event::CoordinatorRegained{host().id, m_state.coordinator});
        m_context.because(cause);
    }
    return request;
}

void Network::requestMetadata(bool routine) {
    m_state.metadataWanted = (m_state.avoided & bit(noBroker)) != 0;
    if (!m_state.metadataWanted && !std::exchange(m_state.metadataInFlight, true))
        m_context.send(header(Api::Metadata, m_state.bootstrap, routine));
}

void Network::onMetadata(const MetadataResponse& response) {
    m_state.metadata = response.metadata;
    m_state.metadataCause = response.grownBy;
    m_state.metadataInFlight = false;
    if (!fetcher().followLeaders()) {
        m_state.metadataWanted = true;
        backOff(noBroker);
    }
    // Refreshes are at least retry.backoff.ms apart.
    setTimer(m_state.metadataStale, std::max(config().metadataMaxAge, firstBackoff),
             ClientAlarm::MetadataStale);
    membership().onMetadata();
}

bool Network::ensureCoordinator() {
    if (m_state.coordinator != noBroker)
        return true;
    if (m_state.metadata && (m_state.avoided & bit(noBroker)) == 0 &&
        !std::exchange(m_state.findingCoordinator, true))
        // Only the first attempt of all is worth a step; the retries are summed up by CoordinatorLost.
        m_context.send(header(Api::FindCoordinator, m_state.bootstrap, m_state.backoff.deadline != never));
    return false;
}

void Network::onCoordinatorFound(BrokerId broker) {
    m_state.findingCoordinator = false;
    m_state.coordinator = broker;
    // KIP-899: a client that can reach no broker forgets its metadata and goes back to bootstrap.servers.
    membership().onCoordinatorFound(std::popcount(std::exchange(m_state.refusedBy, 0)) == config().brokers);
    committer().onCoordinatorFound();
    if (client().membership.heartbeatOwed && client().heartbeating())
        membership().makeUpHeartbeat();
}

} // namespace lab
