#include "model/sim/consumer/client.h"

#include <algorithm>
#include <utility>

namespace lab {
namespace {

/// retry.backoff.max.ms.
constexpr Time longestBackoff = 1s;
/// What a JoinGroup may take beyond the rebalance timeout.
constexpr Time joinGrace = 5s;

} // namespace

/// Every other request is sure of an answer, so only a lost one needs a timer.
void Client::onLost(const Header& header, bool blocking) {
    Time deadline = header.askedAt + config().requestTimeout;
    if (header.api == Api::JoinGroup)
        deadline = std::max(deadline, header.askedAt + config().maxPollInterval + joinGrace);
    if (header.api == Api::Heartbeat)
        deadline = std::min(deadline, m_process.lastHeartbeatAnswer + config().sessionTimeout);
    m_process.stalls.push_back({header, deadline, m_context.cause(), blocking});
    watchStalls();
    watchCommits();
}

bool Client::onFound(const Header& header) {
    const auto found = std::erase_if(m_process.stalls, [&](const Stall& stall) {
        return stall.header.correlationId == header.correlationId;
    });
    watchStalls();
    return found > 0;
}

void Client::onReconnect() {
    for (Stall& stall : m_process.stalls)
        stall = {stall.header, m_context.now(), m_context.cause()};
    watchStalls();
}

void Client::watchStalls() {
    if (m_process.stalls.empty())
        return m_context.cancel(m_process.requestTimeout);
    const Time first = std::ranges::min(m_process.stalls, {}, &Stall::deadline).deadline;
    setTimer(m_process.requestTimeout, std::max<Time>(first - m_context.now(), 0s),
             Alarm::Kind::RequestTimeout);
}

void Client::onRequestTimeout() {
    const auto first = std::ranges::min_element(m_process.stalls, {}, &Stall::deadline);
    // A classic commitSync() sleeps on its sockets, and looks at the time when a heartbeat wakes it.
    if (config().classic() && m_process.awaitedCommit && m_context.isSet(m_process.heartbeat) &&
        m_process.lastHeartbeat < first->deadline &&
        first->deadline == first->header.askedAt + config().requestTimeout)
        return setTimer(m_process.requestTimeout, m_process.heartbeat.deadline - m_context.now(),
                        Alarm::Kind::RequestTimeout);
    Message failure{first->header, {}, m_context.now(), first->cause};
    m_process.stalls.erase(first);
    // The client closes the connection, which fails every request on it.
    for (Stall& stall : m_process.stalls)
        if (shareAConnection(stall.header, failure.header))
            stall.deadline = m_context.now();
    watchStalls();
    failure.header.isResponse = true;
    failure.header.error = ErrorCode::NetworkException;
    m_context.because(failure.cause);
    read(std::move(failure));
}

void Client::onRetriable(const Header& header) {
    if (isForCoordinator(header.api))
        return loseCoordinator(header);
    if (header.api == Api::Fetch || header.api == Api::ListOffsets) {
        (header.api == Api::Fetch ? m_process.fetchesInFlight : m_process.resetsInFlight) &=
            ~bit(header.broker);
        backOff(header.broker);
        return requestMetadata(true);
    }
    (header.api == Api::Metadata ? m_process.metadataInFlight : m_process.findingCoordinator) = false;
    m_process.metadataWanted = m_process.metadataWanted || header.api == Api::Metadata;
    if (header.error == ErrorCode::NetworkException)
        m_process.bootstrap = header.broker % config().brokers + 1;
    backOff(noBroker);
}

/// It keeps its partitions and goes on fetching: only the coordinator could tell it otherwise.
void Client::loseCoordinator(const Header& header) {
    if (header.connection != m_process.connection)
        return;
    const Time waited = m_context.now() - header.askedAt;
    const bool heldByDesign = header.api == Api::JoinGroup || header.api == Api::SyncGroup;
    const bool timedOut = header.error == ErrorCode::NetworkException &&
                          (m_consumer.cut != Cut::None || (waited > 1s && !heldByDesign));
    if (m_process.trouble == noEvent)
        m_process.trouble = m_context.record(event::CoordinatorLost{
            m_consumer.id, header.broker, header.error, timedOut ? std::optional(waited) : std::nullopt});
    m_context.because(m_process.trouble);
    if (m_process.heartbeating())
        m_context.fallSilent(m_process.identity.memberId);
    m_process.coordinator = noBroker;
    // Any broken connection makes the client ask for metadata.
    m_process.metadataWanted = m_process.metadataWanted || header.error == ErrorCode::NetworkException;
    ++m_process.connection;
    std::erase_if(m_process.stalls, [](const Stall& stall) { return isForCoordinator(stall.header.api); });
    watchStalls();
    backOff(noBroker);

    m_process.offsetFetchInFlight = false;
    Time pause = firstBackoff;
    bool joinLost = std::exchange(m_process.awaitingMetadata, std::nullopt).has_value();
    for (const PendingRequest& request : std::exchange(m_process.pending, {})) {
        joinLost = joinLost || request.api == Api::JoinGroup || request.api == Api::SyncGroup;
        if (request.api == Api::OffsetCommit)
            onCommitLost(request);
        if (request.api == Api::ConsumerGroupHeartbeat)
            m_process.heartbeatOwed = m_process.reconciler.introduce = true;
        // Classic heartbeats do not wait for each other, and each that fails doubles the pause before the
        // next.
        if (request.api == Api::Heartbeat) {
            setTimer(m_process.heartbeat, pause, Alarm::Kind::HeartbeatDue);
            pause = std::min(2 * pause, longestBackoff);
        }
    }
    if (joinLost)
        m_process.joinOutcome = {header.error, {}, m_process.trouble};
}

void Client::backOff(BrokerId broker) {
    m_process.avoided |= bit(broker);
    const Timer& last = m_process.backoff;
    if (m_context.isSet(last))
        return;
    const bool again = last.deadline != never && m_context.now() - last.deadline < longestBackoff;
    setTimer(m_process.backoff,
             again ? std::min(2 * (last.deadline - last.startedAt), longestBackoff) : firstBackoff,
             Alarm::Kind::BackoffOver);
}

void Client::onBackoffOver() {
    // The background thread goes to the coordinator at once, but only poll() sends a fetch.
    if (!config().classic() && m_process.avoided > bit(noBroker) && !m_context.isSet(m_process.nextPass))
        awaitNextPass(firstBackoff / 2);
    m_process.avoided = 0;
    if (m_process.metadataWanted)
        requestMetadata(true);
    if (m_process.heartbeating() || m_process.awaitedCommit)
        ensureCoordinator();
}

} // namespace lab
