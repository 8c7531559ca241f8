#include "model/sim/client/java/java_client.h"

#include <utility>

namespace lab {
namespace {

/// How long close() waits for its last requests.
constexpr Time closeTimeout = 30s;

} // namespace

ClientState ClientState::open(const ConsumerConfig& config, const std::vector<TopicId>& topics,
                              Context& context) {
    ClientState state{Shared(config), topics};
    state.membership.identity.instanceId = config.instanceId;
    state.membership.rejoinCause = context.cause();
    switch (config.protocol) {
    case GroupProtocol::Classic:
        state.protocol = ClassicState{topics};
        break;
    case GroupProtocol::Consumer:
        state.protocol = Reconciler{.interval = config.heartbeatInterval};
        state.membership.identity.memberId = context.newClientMemberId();
    }
    return state;
}

void ClientState::follow(const GroupConfig& group) {
    const auto takeTimers = [&](const Reconciler&) {
        ConsumerConfig next = *config;
        next.sessionTimeout = group.sessionTimeout;
        next.heartbeatInterval = group.heartbeatInterval;
        if (next != *config)
            config = Shared(next);
    };
    std::visit(Overloaded{[](const ClassicState&) {}, takeTimers}, protocol);
}

JavaClient::JavaClient(const Host& host, ClientState& state, Context& context)
    : Part(*this, context), m_host(host), m_state(state), m_network(*this, state.network),
      m_fetcher(*this, state.fetcher), m_committer(*this, state.committer), m_membership(chooseMembership()) {
}

Membership& JavaClient::chooseMembership() {
    const Part& part = *this;
    return std::visit(Overloaded{
                          [&](ClassicState& own) -> Membership& {
                              return m_protocol.emplace<ClassicMembership>(part, m_state.membership, own);
                          },
                          [&](Reconciler& own) -> Membership& {
                              return m_protocol.emplace<ConsumerMembership>(part, m_state.membership, own);
                          },
                      },
                      m_state.protocol);
}

void JavaClient::restore(const Shared<ClusterMetadata>& metadata, BrokerId coordinator, bool leader,
                         const Partitions& assignment, const PerPartition<std::optional<Offset>>& committed) {
    m_network.onMetadata({metadata});
    m_state.network.coordinator = coordinator;
    m_membership.restore(leader, assignment);
    for (const TopicPartition partition : assignment)
        seek({partition, committed[partition].value_or(noOffset)});
}

Client::Polled JavaClient::poll(std::vector<Records>& records) {
    m_state.call = Call::Poll;
    m_network.readUnread();
    if (!m_host.running())
        return Polled::Waiting;
    const Time passBegan = std::exchange(m_state.waitingSince, std::nullopt).value_or(m_context.now());
    m_membership.finishCallbacks();
    if (m_state.wakeup != noEvent) {
        m_state.membership.lastPoll = m_context.now();
        m_state.membership.absenceCause = m_state.wakeup;
        m_state.call = Call::None;
        return Polled::Woken;
    }
    if (m_state.fatal) {
        m_context.because(m_state.fatalCause);
        m_membership.beforeThrowing();
        fail(*m_state.fatal);
        return Polled::Waiting;
    }
    const bool hasCoordinator = m_network.ensureCoordinator();
    if (m_membership.advance(hasCoordinator)) {
        if (hasCoordinator)
            m_committer.autoCommitIfDue();
        m_fetcher.initialisePositions();
    } else if (m_state.fetcher.assigned.empty() || m_state.committer.awaited) {
        return Polled::Waiting;
    }

    // A cooperative member gets here in mid-join too, and reads on where it has a position.
    m_fetcher.takeBatch(records);
    // The next fetch leaves before the application sees this batch, so that the two overlap.
    m_fetcher.sendFetches();
    if (records.empty()) {
        m_state.waitingSince = m_context.now();
        return Polled::Waiting;
    }
    m_membership.onBatch();
    restartPollTimer(passBegan);
    m_state.membership.absenceCause = noEvent;
    m_state.call = Call::None;
    return Polled::Records;
}

void JavaClient::endPoll() {
    m_state.waitingSince.reset();
    m_state.membership.lastPoll = m_context.now();
    m_state.call = Call::None;
}

/// Kafka restarts it before each wait for records, not after, so the last wait counts against the batch.
void JavaClient::restartPollTimer(Time waitingSince) {
    m_state.membership.lastPoll = std::max(waitingSince, m_context.now() - m_membership.longestWait());
}

void JavaClient::beforeHanging() {
    if (inPoll())
        restartPollTimer(m_state.waitingSince.value_or(m_context.now()));
    m_state.waitingSince.reset();
}

void JavaClient::commitSync(std::vector<PartitionOffset> offsets) {
    m_committer.commit(m_inCallback ? CommitPurpose::OnRevoke : CommitPurpose::Sync, std::move(offsets));
}

bool JavaClient::awaitCommit() {
    if (m_state.committer.awaited)
        m_network.readUnread();
    return m_state.committer.awaited.has_value();
}

bool JavaClient::close() {
    m_state.call = std::max(m_state.call, Call::CloseCommit);
    m_network.readUnread();
    const auto reaches = [&](Call step) { return m_state.call == step && !m_state.committer.awaited; };
    if (reaches(Call::CloseCommit)) {
        m_context.because(m_state.wakeup);
        setTimer(m_state.closeDeadline, std::min(closeTimeout, config().requestTimeout),
                 ClientAlarm::WakePoll);
        m_state.call = Call::CloseRevoke;
        if (!m_state.unsubscribed)
            m_committer.autoCommit(CommitPurpose::AutoOnClose);
    }
    if (reaches(Call::CloseRevoke)) {
        // Heartbeats end here.
        if (m_state.heartbeating()) {
            findCause();
            m_membership.fallSilent();
        }
        m_state.call = Call::CloseLeave;
        m_membership.revokeOnClose();
    }
    if (reaches(Call::CloseLeave)) {
        m_state.call = Call::CloseWait;
        const Partitions held = assignment();
        m_membership.releasePartitions();
        m_membership.leave();
        if (m_state.unsubscribed)
            m_membership.closeAfterUnsubscribe(held);
    }
    return reaches(Call::CloseWait) &&
           (m_state.network.pending.empty() || !m_context.isSet(m_state.closeDeadline));
}

void JavaClient::exit(ProcessStatus status) {
    const bool unknown = m_membership.stop();
    record(event::ProcessEnded{m_host.id, status, config().instanceId.has_value(),
                               m_state.membership.leftGroup || unknown, config().sessionTimeout});
    m_membership.fallSilent();
    for (Timer* timer :
         {&m_state.closeDeadline, &m_state.network.metadataStale, &m_state.network.requestTimeout,
          &m_state.network.backoff, &m_state.fetcher.resetRetry, &m_state.committer.autoCommit,
          &m_state.committer.deadline, &m_state.membership.heartbeat})
        m_context.cancel(*timer);
    m_state = {};
}

bool JavaClient::onAlarm(ClientAlarm alarm) {
    switch (alarm) {
    case ClientAlarm::HeartbeatDue:
        m_membership.onHeartbeatDue();
        return false;
    case ClientAlarm::MetadataStale:
        m_network.requestMetadata(true);
        return false;
    case ClientAlarm::RequestTimeout:
        return m_network.onRequestTimeout();
    case ClientAlarm::PollDeadline:
        m_membership.onPollDeadline();
        break;
    case ClientAlarm::BackoffOver:
        m_network.onBackoffOver();
        break;
    case ClientAlarm::CommitDeadline:
        m_committer.onDeadline();
        break;
    case ClientAlarm::WakePoll:
        break;
    }
    return true;
}

void JavaClient::callBack(void (Listener::*callback)(const Partitions&), const Partitions& partitions) {
    m_inCallback = true;
    (m_listener->*callback)(partitions);
    m_inCallback = false;
}

void JavaClient::fail(Exception exception) {
    record(event::ExceptionThrown{m_host.id, exception, true});
    m_listener->onFatal(exception);
}

void JavaClient::failAtNextPoll(Exception exception) {
    m_state.fatal = m_state.fatal.value_or(exception);
    m_state.fatalCause = m_context.cause();
}

} // namespace lab
