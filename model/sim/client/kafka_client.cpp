#include "model/sim/client/kafka_client.h"

#include <utility>

namespace lab {

ClientState ClientState::open(const ConsumerConfig& config, const std::vector<TopicId>& topics,
                              Context& context) {
    ClientState state{Shared(config), topics};
    state.membership.identity.instanceId = config.instanceId;
    state.membership.rejoinCause = context.cause();
    switch (config.protocol) {
    case GroupProtocol::Classic:
        state.protocol = ClassicState{topics};
        break;
    case GroupProtocol::Share:
        state.share = Boxed(ShareClientState{.pollBegan = context.now()});
        [[fallthrough]];
    case GroupProtocol::Consumer:
        state.protocol = Reconciler{.interval = config.heartbeatInterval};
        state.membership.identity.memberId = context.newClientMemberId();
    }
    if (config.rdkafka)
        state.rdkafka = Boxed(RdKafkaState{});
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

KafkaClient::KafkaClient(const Host& host, ClientState& state, Context& context)
    : Part(*this, context), m_host(host), m_state(state), m_network(*this, state.network),
      m_fetcher(*this, state.fetcher), m_committer(*this, state.committer) {}

void KafkaClient::holdCallback() {
    m_state.callbackHeld = true;
    m_state.membership.lastPoll = m_context.now();
    explainAbsence();
}

void KafkaClient::restore(const Shared<ClusterMetadata>& metadata, BrokerId coordinator, bool leader,
                          const Partitions& assignment,
                          const PerPartition<std::optional<Offset>>& committed) {
    m_network.onMetadata({metadata});
    m_state.network.coordinator = coordinator;
    m_membership->restore(leader, assignment);
    for (const TopicPartition partition : m_state.share ? Partitions() : assignment)
        seek({partition, committed[partition].value_or(noOffset)});
}

bool KafkaClient::matchPattern() {
    return config().pattern && std::exchange(m_state.subscription,
                                             topicsMatching(*config().pattern, *m_state.network.metadata)) !=
                                   m_state.subscription;
}

void KafkaClient::endPoll() {
    m_state.waitingSince.reset();
    m_state.membership.lastPoll = m_context.now();
    m_state.call = Call::None;
}

void KafkaClient::commitSync(std::vector<PartitionOffset> offsets) {
    m_committer.commit(m_inCallback || m_state.callbackHeld ? CommitPurpose::OnRevoke : CommitPurpose::Sync,
                       std::move(offsets));
}

bool KafkaClient::awaitCommit() {
    if (m_state.committer.awaited)
        m_network.readUnread();
    return m_state.committer.awaited.has_value();
}

void KafkaClient::exit(ProcessStatus status) {
    const bool unknown = m_membership->stop();
    record(event::ProcessEnded{m_host.id, status, config().instanceId.has_value(),
                               m_state.membership.leftGroup || unknown, config().sessionTimeout});
    m_membership->fallSilent();
    for (Timer* timer :
         {&m_state.closeDeadline, &m_state.network.metadataStale, &m_state.network.requestTimeout,
          &m_state.network.backoff, &m_state.fetcher.resetRetry, &m_state.committer.autoCommit,
          &m_state.committer.deadline, &m_state.membership.heartbeat})
        m_context.cancel(*timer);
    m_state = {};
}

bool KafkaClient::onAlarm(ClientAlarm alarm) {
    switch (alarm) {
    case ClientAlarm::HeartbeatDue:
        m_membership->onHeartbeatDue();
        return false;
    case ClientAlarm::MetadataStale:
        m_network.requestMetadata(true);
        return false;
    case ClientAlarm::RequestTimeout:
        return m_network.onRequestTimeout();
    case ClientAlarm::PollDeadline:
        m_membership->onPollDeadline();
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

void KafkaClient::callBack(void (Listener::*callback)(const Partitions&), const Partitions& partitions) {
    m_inCallback = true;
    (m_listener->*callback)(partitions);
    m_inCallback = false;
}

void KafkaClient::fail(Exception exception) {
    record(event::ExceptionThrown{m_host.id, exception, true});
    m_listener->onFatal(exception);
}

void KafkaClient::failAtNextPoll(Exception exception) {
    m_state.fatal = m_state.fatal.value_or(exception);
    m_state.fatalCause = m_context.cause();
}

} // namespace lab
