#include "model/sim/client/rdkafka_client.h"

#include <utility>

namespace lab {
namespace {

using HandoverStep = Handover::Step;

/// It looks at the poll interval twice a second, and so on average this late.
constexpr Time pollCheckDelay = 250ms;

} // namespace

RdKafkaClient::RdKafkaClient(const Host& host, ClientState& state, Context& context)
    : KafkaClient(host, state, context), m_own(*state.rdkafka) {
    const Part& part = *this;
    if (state.config->classic())
        m_membership = &m_protocol.emplace<RdClassicMembership>(part, *this, state);
    else
        m_membership = &m_protocol.emplace<RdConsumerMembership>(part, *this, state);
}

void RdKafkaClient::restore(const Shared<ClusterMetadata>& metadata, BrokerId coordinator, bool leader,
                            const Partitions& assignment,
                            const PerPartition<std::optional<Offset>>& committed) {
    KafkaClient::restore(metadata, coordinator, leader, assignment, committed);
    m_own.assigned = true;
    setTimer(m_own.pollDeadline, config().maxPollInterval + pollCheckDelay, ClientAlarm::PollDeadline);
    // The timer has run since its process began.
    if (const Time interval = config().autoCommitInterval; interval > 0s)
        setTimer(m_state.committer.autoCommit, 1ms * (1 + m_context.random().below(interval / 1ms)),
                 ClientAlarm::WakePoll);
    serve();
}

void RdKafkaClient::receive(Message&& response) {
    KafkaClient::receive(std::move(response));
    if (m_host.running())
        serve();
}

bool RdKafkaClient::onAlarm(ClientAlarm alarm) {
    if (alarm == ClientAlarm::PollDeadline)
        checkPollInterval();
    else
        KafkaClient::onAlarm(alarm);
    // Timers that run on and on must not pass on the cause that first set them.
    if (alarm == ClientAlarm::WakePoll)
        m_context.because(noEvent);
    if (m_host.running())
        serve();
    return true;
}

void RdKafkaClient::serve() {
    if (!m_state.network.metadata)
        return;
    const bool hasCoordinator = m_network.ensureCoordinator();
    Handover& handover = m_own.handover;
    if (handover.step == HandoverStep::Committing && !m_state.blocked() && !m_state.committer.beforeJoin)
        handover.step = handover.assigned ? HandoverStep::Assign : HandoverStep::None;
    if (m_state.call > Call::None)
        return;
    m_membership->advance(hasCoordinator);
    autoCommitIfDue();
    if (m_own.handingOver())
        return;
    m_fetcher.initialisePositions();
    fetch();
}

Client::Polled RdKafkaClient::poll(std::vector<Records>& records, std::int64_t most) {
    recall();
    m_state.call = Call::Poll;
    m_state.membership.lastPoll = m_context.now();
    // A callback that has begun is finished first.
    if (m_state.wakeup != noEvent && m_own.handover.step != HandoverStep::Revoked) {
        m_state.membership.absenceCause = m_state.wakeup;
        m_state.call = Call::None;
        return Polled::Woken;
    }
    if (m_state.fatal) {
        m_context.because(m_state.fatalCause);
        fail(*m_state.fatal);
        return Polled::Waiting;
    }
    if (std::exchange(m_own.pollExceeded, false))
        serve();
    if (!runCallbacks())
        return Polled::Waiting;
    if (m_state.wakeup != noEvent)
        return poll(records, most);
    if (m_own.queue.empty())
        return Polled::Waiting;
    lend(records, most);
    m_state.membership.absenceCause = noEvent;
    m_state.call = Call::None;
    return Polled::Records;
}

void RdKafkaClient::handOver(std::optional<Partitions> revoked, bool lost,
                             std::optional<Partitions> assigned) {
    dropQueue();
    const HandoverStep first = revoked ? HandoverStep::Revoke : HandoverStep::Assign;
    findCause();
    m_own.handover = {first, std::move(revoked).value_or(Partitions{}), lost, std::move(assigned),
                      m_context.cause()};
}

bool RdKafkaClient::runCallbacks() {
    Handover& handover = m_own.handover;
    while (m_own.handingOver() && handover.step != HandoverStep::Committing && !m_state.blocked()) {
        m_context.because(handover.cause);
        if (handover.step == HandoverStep::Revoke) {
            handover.step = HandoverStep::Revoked;
            m_membership->callRevoked(handover.revoked, handover.lost);
            handover.cause = m_context.cause();
            continue;
        }
        if (handover.step == HandoverStep::Revoked) {
            unassign();
        } else {
            m_membership->callAssigned(m_fetcher.assign(handover.assigned.value()));
            handover.step = HandoverStep::None;
            m_own.assigned = true;
            setTimer(m_own.pollDeadline, config().maxPollInterval + pollCheckDelay,
                     ClientAlarm::PollDeadline);
        }
        serve();
    }
    return !m_state.blocked();
}

/// It commits whatever is stored for those partitions, even if that has been committed before, unless they
/// are lost.
void RdKafkaClient::unassign() {
    Handover& handover = m_own.handover;
    std::vector<PartitionOffset> offsets;
    for (const TopicPartition partition : handover.revoked)
        if (const auto entry = m_own.offsets.extract(partition); entry && entry.mapped().stored != noOffset)
            offsets.push_back({partition, entry.mapped().stored, anyLeaderEpoch});
    if (const Partitions kept = without(assignment(), handover.revoked); kept.empty() && !handover.assigned)
        m_membership->releasePartitions();
    else
        m_fetcher.assign(kept);
    m_own.assigned = handover.assigned.has_value();
    handover.step = HandoverStep::Committing;
    if (!std::exchange(handover.lost, false) && m_state.committer.automatic)
        m_committer.commit(m_state.call > Call::None ? CommitPurpose::AutoOnClose
                                                     : CommitPurpose::AutoBeforeJoin,
                           std::move(offsets));
}

void RdKafkaClient::checkPollInterval() {
    if (m_state.call > Call::None)
        return;
    recall();
    const Time away = inPoll() ? 0s : m_context.now() - m_state.membership.lastPoll;
    if (away < config().maxPollInterval)
        return setTimer(m_own.pollDeadline, config().maxPollInterval + pollCheckDelay - away,
                        ClientAlarm::PollDeadline);
    m_own.pollExceeded = true;
    m_context.because(m_state.membership.absenceCause);
    m_membership->onPollDeadline();
}

void RdKafkaClient::beforeHanging() {
    recall();
    if (inPoll())
        m_state.membership.lastPoll = m_context.now();
}

bool RdKafkaClient::close(CloseOperation /*operation*/) {
    Handover& handover = m_own.handover;
    if (m_state.call < Call::CloseRevoke) {
        m_context.because(m_state.wakeup);
        m_state.call = Call::CloseRevoke;
        setTimer(m_state.closeDeadline, config().sessionTimeout, ClientAlarm::WakePoll);
        handOver(assignment(), handover.step == HandoverStep::Revoke && handover.lost, std::nullopt);
    }
    if (m_state.call == Call::CloseRevoke && runCallbacks() && !m_own.handingOver()) {
        m_context.because(handover.cause);
        m_state.call = Call::CloseWait;
        m_membership->leave();
    }
    return m_state.call == Call::CloseWait &&
           (m_state.network.pending.empty() || !m_context.isSet(m_state.closeDeadline));
}

void RdKafkaClient::exit(ProcessStatus status) {
    for (Timer* timer : {&m_own.queueBackoff, &m_own.pollDeadline, &m_own.session, &m_own.nextJoin})
        m_context.cancel(*timer);
    KafkaClient::exit(status);
}

} // namespace lab
