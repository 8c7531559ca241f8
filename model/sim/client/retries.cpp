#include "model/sim/client/kafka_client.h"

#include <utility>

namespace lab {

/// Every other request is sure of an answer, so only a lost one needs a timer.
void Network::onLost(const Header& header, bool blocking) {
    const Time deadline = membership().deadlineOf(header, header.askedAt + config().requestTimeout);
    m_state.stalls.push_back({header, deadline, m_context.cause(), blocking});
    watchStalls();
    committer().watchDeadlines();
}

bool Network::onFound(const Header& header) {
    const auto found = std::erase_if(m_state.stalls, [&](const Stall& stall) {
        return stall.header.correlationId == header.correlationId;
    });
    watchStalls();
    return found > 0;
}

void Network::onReconnect() {
    for (Stall& stall : m_state.stalls)
        stall = {stall.header, m_context.now(), m_context.cause()};
    watchStalls();
}

void Network::watchStalls() {
    if (m_state.stalls.empty())
        return m_context.cancel(m_state.requestTimeout);
    const Time first = std::ranges::min(m_state.stalls, {}, &Stall::deadline).deadline;
    setTimer(m_state.requestTimeout, std::max<Time>(first - m_context.now(), 0s),
             ClientAlarm::RequestTimeout);
}

bool Network::onRequestTimeout() {
    const auto first = std::ranges::min_element(m_state.stalls, {}, &Stall::deadline);
    if (const auto later = membership().overlooksUntil(*first)) {
        setTimer(m_state.requestTimeout, *later - m_context.now(), ClientAlarm::RequestTimeout);
        return false;
    }
    Message failure{first->header, {}, m_context.now(), first->cause};
    m_state.stalls.erase(first);
    // The client closes the connection, which fails every request on it.
    for (Stall& stall : m_state.stalls)
        if (shareAConnection(stall.header, failure.header))
            stall.deadline = m_context.now();
    watchStalls();
    failure.header.isResponse = true;
    failure.header.error = ErrorCode::NetworkException;
    m_context.because(failure.cause);
    read(std::move(failure));
    return true;
}

void Network::onRetriable(const Header& header) {
    if (isForCoordinator(header.api))
        return loseCoordinator(header);
    if (isAboutRecords(header.api) || header.api == Api::ListOffsets) {
        m_owner.onFetchFailed(header);
        backOff(header.broker);
        return requestMetadata(true);
    }
    (header.api == Api::Metadata ? m_state.metadataInFlight : m_state.findingCoordinator) = false;
    m_state.metadataWanted = m_state.metadataWanted || header.api == Api::Metadata;
    if (header.error == ErrorCode::NetworkException)
        m_state.bootstrap = header.broker % config().brokers + 1;
    backOff(noBroker);
}

/// It keeps its partitions and goes on fetching: only the coordinator could tell it otherwise.
void Network::loseCoordinator(const Header& header) {
    if (header.connection != m_state.connection)
        return;
    const Time waited = m_context.now() - header.askedAt;
    const bool heldByDesign = header.api == Api::JoinGroup || header.api == Api::SyncGroup;
    const bool timedOut = header.error == ErrorCode::NetworkException &&
                          (host().cut != Cut::None || (waited > 1s && !heldByDesign));
    if (m_state.trouble == noEvent)
        m_state.trouble = m_context.record(event::CoordinatorLost{
            host().id, header.broker, header.error, timedOut ? std::optional(waited) : std::nullopt});
    m_context.because(m_state.trouble);
    if (client().heartbeating())
        membership().fallSilent();
    m_state.coordinator = noBroker;
    // Any broken connection makes the client ask for metadata.
    m_state.metadataWanted = m_state.metadataWanted || header.error == ErrorCode::NetworkException;
    ++m_state.connection;
    std::erase_if(m_state.stalls, [](const Stall& stall) { return isForCoordinator(stall.header.api); });
    watchStalls();
    backOff(noBroker);

    membership().onCoordinatorLost(header.error);
    const std::vector<PendingRequest> lost = std::exchange(m_state.pending, {});
    for (auto each = lost.begin(); each != lost.end(); ++each) {
        if (each->api == Api::OffsetCommit)
            committer().onLost(*each);
        membership().onLost(each->api, header.error,
                            std::ranges::count(lost.begin(), each, each->api, &PendingRequest::api));
    }
}

void Network::backOff(BrokerId broker) {
    m_state.avoided |= bit(broker);
    const Timer& last = m_state.backoff;
    if (m_context.isSet(last))
        return;
    const bool again = last.deadline != never && m_context.now() - last.deadline < longestBackoff;
    setTimer(m_state.backoff,
             again ? std::min(2 * (last.deadline - last.startedAt), longestBackoff) : firstBackoff,
             ClientAlarm::BackoffOver);
}

void Network::onBackoffOver() {
    if (std::exchange(m_state.avoided, 0) > bit(noBroker))
        membership().onLeaderBackoffOver();
    if (m_state.metadataWanted)
        requestMetadata(true);
    if (client().heartbeating() || client().committer.awaited)
        ensureCoordinator();
}

} // namespace lab
