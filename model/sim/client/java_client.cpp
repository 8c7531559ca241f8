#include "model/sim/client/java_client.h"

#include <utility>

namespace lab {

JavaClient::JavaClient(const Host& host, ClientState& state, Context& context)
    : KafkaClient(host, state, context) {
    const Part& part = *this;
    if (auto* classic = std::get_if<ClassicState>(&state.protocol))
        m_membership = &m_protocol.emplace<ClassicMembership>(part, state.membership, *classic);
    else
        m_membership = &m_protocol.emplace<ConsumerMembership>(part, state.membership,
                                                               std::get<Reconciler>(state.protocol));
}

Client::Polled JavaClient::poll(std::vector<Records>& records, std::int64_t /*most*/) {
    m_state.call = Call::Poll;
    m_network.readUnread();
    if (!m_host.running())
        return Polled::Waiting;
    const Time passBegan = std::exchange(m_state.waitingSince, std::nullopt).value_or(m_context.now());
    m_membership->finishCallbacks();
    if (m_state.wakeup != noEvent) {
        m_state.membership.lastPoll = m_context.now();
        m_state.membership.absenceCause = m_state.wakeup;
        m_state.call = Call::None;
        return Polled::Woken;
    }
    if (m_state.fatal) {
        m_context.because(m_state.fatalCause);
        m_membership->beforeThrowing();
        fail(*m_state.fatal);
        return Polled::Waiting;
    }
    const bool hasCoordinator = m_network.ensureCoordinator();
    if (m_membership->advance(hasCoordinator)) {
        if (hasCoordinator)
            m_committer.autoCommitIfDue();
        m_fetcher.initialisePositions();
    } else if (m_state.fetcher.assigned.empty() || m_state.blocked()) {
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
    m_membership->onBatch();
    restartPollTimer(passBegan);
    m_state.membership.absenceCause = noEvent;
    m_state.call = Call::None;
    return Polled::Records;
}

/// Kafka restarts it before each wait for records, not after, so the last wait counts against the batch.
void JavaClient::restartPollTimer(Time waitingSince) {
    m_state.membership.lastPoll = std::max(waitingSince, m_context.now() - m_membership->longestWait());
}

void JavaClient::beforeHanging() {
    if (inPoll())
        restartPollTimer(m_state.waitingSince.value_or(m_context.now()));
    m_state.waitingSince.reset();
}

bool JavaClient::close(CloseOperation operation) {
    m_state.closeOperation = operation;
    m_state.call = std::max(m_state.call, Call::CloseCommit);
    m_network.readUnread();
    const auto reaches = [&](Call step) { return m_state.call == step && !m_state.blocked(); };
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
            m_membership->fallSilent();
        }
        m_state.call = Call::CloseLeave;
        m_membership->revokeOnClose();
    }
    if (reaches(Call::CloseLeave)) {
        m_state.call = Call::CloseWait;
        const Partitions held = assignment();
        m_membership->releasePartitions();
        m_membership->leave();
        if (m_state.unsubscribed)
            m_membership->closeAfterUnsubscribe(held);
    }
    return reaches(Call::CloseWait) &&
           (m_state.network.pending.empty() || !m_context.isSet(m_state.closeDeadline));
}

} // namespace lab
