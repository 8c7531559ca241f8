#include "model/sim/client/share_client.h"

#include <utility>

namespace lab {

ShareClient::ShareClient(const Host& host, ClientState& state, Context& context)
    : KafkaClient(host, state, context), m_own(*state.share),
      m_protocol(static_cast<const Part&>(*this), state.membership, std::get<Reconciler>(state.protocol)) {
    m_membership = &m_protocol;
}

Client::Polled ShareClient::poll(std::vector<Records>& records, std::int64_t /*most*/) {
    const bool entering = std::exchange(m_state.call, Call::Poll) != Call::Poll;
    if (m_state.wakeup != noEvent) {
        m_state.membership.lastPoll = m_context.now();
        m_state.membership.absenceCause = m_state.wakeup;
        m_state.call = Call::None;
        return Polled::Woken;
    }
    if (m_state.fatal) {
        m_context.because(m_state.fatalCause);
        fail(*m_state.fatal);
        return Polled::Waiting;
    }
    if (entering) {
        m_own.pollBegan = m_context.now();
        flush(true);
        m_protocol.confirmAssignment();
    }
    m_membership->advance(m_network.ensureCoordinator());
    collect(records);
    m_own.wantsRecords = records.empty();
    sendRequests();
    if (records.empty())
        return Polled::Waiting;
    m_state.membership.lastPoll = m_context.now();
    m_state.membership.absenceCause = noEvent;
    m_state.call = Call::None;
    return Polled::Records;
}

/// max.poll.records is a soft limit here, as what was acquired together is returned together.
void ShareClient::collect(std::vector<Records>& records) {
    std::vector<int> counts;
    std::int64_t room = config().maxPollRecords;
    for (auto& [broker, session] : m_own.sessions) {
        if (room <= 0)
            break;
        for (const Delivery& each : std::exchange(session.buffered, {})) {
            records.push_back(each.records);
            counts.push_back(each.count);
            session.inHand.push_back(each.records);
            room -= each.records.count();
        }
    }
    if (!records.empty())
        m_context.routine([&] { return event::BatchPolled{m_host.id, records, counts}; });
}

void ShareClient::acknowledge(const Records& records, AcknowledgeType type) {
    const auto holds = [&](const Records& each) {
        return each.partition == records.partition && each.from <= records.from && records.from < each.to;
    };
    // A renewal takes a call of poll().
    if (type == AcknowledgeType::Renew)
        m_state.membership.lastPoll = m_context.now();
    for (auto& [broker, session] : m_own.sessions) {
        if (!config().share->explicitAcknowledgement || std::ranges::none_of(session.inHand, holds))
            continue;
        if (Acknowledgement* last = session.marked.empty() ? nullptr : &session.marked.back();
            last && last->type == type && last->records.partition == records.partition &&
            last->records.to == records.from)
            last->records.to = records.to;
        else
            session.marked.push_back({records, type, m_context.cause()});
        return;
    }
}

void ShareClient::flush(bool acceptAll) {
    for (auto& [broker, session] : m_own.sessions) {
        std::ranges::move(std::exchange(session.marked, {}), std::back_inserter(session.due));
        if (config().share->explicitAcknowledgement) {
            if (m_state.call == Call::Poll)
                session.inHand.clear();
        } else if (acceptAll) {
            for (const Records& records : std::exchange(session.inHand, {}))
                session.due.push_back({records});
        }
    }
}

void ShareClient::commitAsync() {
    flush(true);
    sendRequests();
}

void ShareClient::commitSync() {
    m_own.committing = true;
    commitAsync();
}

bool ShareClient::awaitCommit() {
    m_own.committing = m_own.committing && std::ranges::any_of(m_own.sessions, [](const auto& entry) {
                           return !entry.second.due.empty() || !entry.second.sent.empty();
                       });
    return m_own.committing;
}

/// One request at a time to each broker.
void ShareClient::sendRequests() {
    std::map<BrokerId, Partitions> wanted;
    for (const AssignedPartition& each : m_state.fetcher.assigned)
        if (m_own.wantsRecords && each.leader != noBroker &&
            (m_state.network.avoided & bit(each.leader)) == 0)
            wanted[each.leader].push_back(each.partition);
    if (config().share->recordLimit && !wanted.empty()) {
        const bool waiting = m_own.asked != noBroker && m_own.sessions[m_own.asked].busy;
        const auto next = wanted.upper_bound(m_own.asked);
        m_own.asked = waiting ? m_own.asked : (next == wanted.end() ? wanted.begin() : next)->first;
        std::erase_if(wanted, [&](const auto& entry) { return entry.first != m_own.asked; });
    }
    for (const auto& [broker, partitions] : wanted)
        m_own.sessions.try_emplace(broker);
    for (auto& [broker, session] : m_own.sessions) {
        // Acknowledgements belong to the session in which their records were acquired.
        if (session.epoch == 0)
            giveUp(session.due, ErrorCode::NetworkException);
        if (!session.busy && (wanted.contains(broker) || !session.due.empty()))
            send(broker, session, std::move(wanted[broker]));
    }
}

void ShareClient::send(BrokerId broker, Session& session, Partitions partitions) {
    const Api api = partitions.empty() ? Api::ShareAcknowledge : Api::ShareFetch;
    session.busy = true;
    session.sent = std::exchange(session.due, {});
    m_context.send(m_network.header(api, broker, true),
                   ShareRequest{session.epoch, session.sent, std::move(partitions), config().maxPollRecords,
                                config().share->recordLimit, config().fetchMaxWait});
    if (session.epoch != ShareRequest::closing)
        session.epoch = session.epoch % 1'000'000'000 + 1;
    m_protocol.confirmAssignment();
}

void ShareClient::onFetch(const Header& header, Body& body) {
    Session& session = m_own.sessions[header.broker];
    std::vector<Delivery>& deliveries = std::get<ShareResponse>(body).deliveries;
    session.busy = false;
    session.sent.clear();
    m_own.wantsRecords = m_own.wantsRecords && deliveries.empty();
    std::ranges::move(deliveries, std::back_inserter(session.buffered));
}

void ShareClient::onFetchFailed(const Header& header) {
    Session& session = m_own.sessions[header.broker];
    session.busy = false;
    giveUp(session.sent, header.error);
    if (header.error == ErrorCode::NetworkException && session.epoch != ShareRequest::closing)
        session.epoch = 0;
}

void ShareClient::giveUp(std::vector<Acknowledgement>& acknowledgements, ErrorCode error) {
    for (const Acknowledgement& each : std::exchange(acknowledgements, {}))
        record(event::AcknowledgementFailed{m_host.id, each.records, error});
}

void ShareClient::receive(Message&& response) {
    KafkaClient::receive(std::move(response));
    if (m_host.running())
        sendRequests();
}

bool ShareClient::onAlarm(ClientAlarm alarm) {
    const bool wakes = KafkaClient::onAlarm(alarm);
    if (m_host.running())
        sendRequests();
    return wakes;
}

void ShareClient::beforeHanging() {
    if (inPoll())
        m_state.membership.lastPoll = m_context.now();
}

/// Closing a session releases what has not been acknowledged, which under implicit acknowledgement is all
/// that the last poll() returned.
bool ShareClient::close(CloseOperation /*operation*/) {
    if (m_state.call < Call::CloseCommit) {
        m_state.call = Call::CloseCommit;
        m_own.wantsRecords = false;
        setTimer(m_state.closeDeadline, closeTimeout, ClientAlarm::WakePoll);
        flush(false);
    }
    const bool late = !m_context.isSet(m_state.closeDeadline);
    bool busy = false;
    for (auto& [broker, session] : m_own.sessions) {
        if (!session.busy && session.epoch > 0) {
            session.epoch = ShareRequest::closing;
            send(broker, session, {});
        }
        busy = busy || session.busy;
    }
    if (m_state.call == Call::CloseCommit && (!busy || late)) {
        m_context.because(m_state.wakeup);
        m_state.call = Call::CloseWait;
        m_membership->leave();
    }
    return m_state.call == Call::CloseWait && (m_state.network.pending.empty() || late);
}

} // namespace lab
