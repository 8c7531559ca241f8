#include "model/sim/share/share_server.h"

#include <utility>

/// ShareFetch and ShareAcknowledge, up to where records are acquired.
namespace lab {

void ShareServer::receive(const Header& header, ShareRequest&& request) {
    const auto elsewhere = [&](TopicPartition each) { return leaderOf(each) != header.broker; };
    if (std::ranges::any_of(request.partitions, elsewhere) ||
        std::ranges::any_of(request.acknowledgements,
                            [&](const auto& each) { return elsewhere(each.records.partition); }))
        return m_context.respond(header, ErrorCode::NotLeaderOrFollower);
    const EventId whySent = m_context.cause();
    if (request.sessionEpoch == 0) {
        endSession(header.client, header.broker);
        m_state.sessions.emplace_back(header.client, header.broker);
    }
    dropInvalid(header.client, request.acknowledgements);
    // The fetch does not wait for the acknowledgements to be written, so it misses what they release.
    std::vector<Delivery> deliveries = acquire(header, request);
    const bool moved = apply(std::exchange(request.acknowledgements, {}));
    m_context.because(whySent);
    if (request.sessionEpoch == ShareRequest::closing)
        endSession(header.client, header.broker);
    m_context.because(noEvent);
    if (!deliveries.empty() || request.partitions.empty()) {
        m_context.respond(header, ErrorCode::None, ShareResponse{std::move(deliveries)});
    } else {
        const Time wait = std::max<Time>(request.maxWait, 1ms);
        m_state.fetches.push_back({++m_state.lastSerial, header, std::move(request)});
        m_context.set(m_state.fetches.back().wait, wait, WorldAlarm::ShareFetchWait, m_group.id.index,
                      m_state.lastSerial);
    }
    if (moved)
        wakeFetches();
}

void ShareServer::wakeFetches() {
    for (auto fetch = m_state.fetches.begin(); fetch != m_state.fetches.end();) {
        std::vector<Delivery> deliveries = acquire(fetch->header, fetch->request);
        if (deliveries.empty()) {
            ++fetch;
            continue;
        }
        m_context.cancel(fetch->wait);
        m_context.respond(fetch->header, ErrorCode::None, ShareResponse{std::move(deliveries)});
        fetch = m_state.fetches.erase(fetch);
    }
}

void ShareServer::onFetchWait(int serial) {
    const auto fetch = std::ranges::find(m_state.fetches, serial, &ShareState::HeldFetch::serial);
    m_context.respond(fetch->header, ErrorCode::None, ShareResponse{acquire(fetch->header, fetch->request)});
    m_state.fetches.erase(fetch);
}

template <class Chosen>
void ShareServer::refuseFetches(Chosen errorFor) {
    for (ShareState::HeldFetch& fetch : std::exchange(m_state.fetches, {})) {
        if (const ErrorCode error = errorFor(fetch); error == ErrorCode::None) {
            m_state.fetches.push_back(std::move(fetch));
        } else {
            m_context.cancel(fetch.wait);
            m_context.respond(fetch.header, error);
        }
    }
}

void ShareServer::endSession(Address member, BrokerId broker) {
    const auto isThere = [&](BrokerId other) { return broker == noBroker || other == broker; };
    for (ShareState::HeldFetch& fetch : m_state.fetches)
        if (fetch.header.client == member && isThere(fetch.header.broker))
            m_context.cancel(fetch.wait);
    std::erase_if(m_state.fetches, [](const auto& fetch) { return fetch.wait.deadline == never; });
    releaseAll(Release::SessionClosed, [&](TopicPartition partition, const InFlight& records) {
        return records.holder == member && isThere(leaderOf(partition));
    });
    std::erase_if(m_state.sessions,
                  [&](const auto& each) { return each.first == member && isThere(each.second); });
    // A broker drops a group from its memory with the last session, and reads it back for the next.
    for (auto& [partition, window] : m_state.windows)
        if (std::ranges::count(m_state.sessions, leaderOf(partition),
                               &std::pair<Address, BrokerId>::second) == 0)
            SharePartition(window, m_config).reload();
}

void ShareServer::followLeaders(const Brokers& brokers) {
    refuseFetches([&](const ShareState::HeldFetch& fetch) {
        const auto moved = [&](TopicPartition each) { return leaderOf(each) != fetch.header.broker; };
        return !brokers[fetch.header.broker].running                  ? ErrorCode::NetworkException
               : std::ranges::any_of(fetch.request.partitions, moved) ? ErrorCode::NotLeaderOrFollower
                                                                      : ErrorCode::None;
    });
    std::erase_if(m_state.windows, [&](const auto& entry) {
        return (*m_server.metadata())[entry.first.topic].partitions() == 0;
    });
    releaseAll(Release::LeaderChanged, [&](TopicPartition partition, const InFlight&) {
        const BrokerId former = m_state.leaders[partition];
        return former != leaderOf(partition) || !brokers[former].running;
    });
}

void ShareServer::forget(const Partitions& partitions) {
    for (const TopicPartition partition : partitions)
        m_state.windows.erase(partition);
}

Offset ShareServer::firstOffset(TopicPartition partition) const {
    const PartitionLog& log = m_server.logs()[partition];
    const OffsetReset reset = m_config.offsetReset;
    if (const auto stored = m_group.committed[partition])
        return std::min(*stored, log.end);
    const Offset found = reset.to == OffsetReset::To::Earliest ? log.start
                         : reset.to == OffsetReset::To::ByDuration
                             ? log.offsetFor(m_context.now() - reset.duration)
                             : noOffset;
    return found == noOffset ? log.end : found;
}

ShareWindow& ShareServer::windowOf(TopicPartition partition) {
    const auto [entry, fresh] = m_state.windows.try_emplace(partition);
    if (fresh) {
        entry->second.start = entry->second.end = firstOffset(partition);
        m_context.metrics().passed(m_group.id, {partition, entry->second.start});
    }
    return entry->second;
}

std::vector<Delivery> ShareServer::acquire(const Header& header, const ShareRequest& request) {
    std::vector<Delivery> deliveries;
    std::int64_t room = request.maxRecords;
    // Each request of a session begins with another partition, so that none starves.
    for (std::size_t turn = 0; turn < request.partitions.size() && room > 0; ++turn) {
        const TopicPartition partition =
            request.partitions[(static_cast<std::size_t>(request.sessionEpoch) + turn) %
                               request.partitions.size()];
        const PartitionLog& log = m_server.logs()[partition];
        SharePartition rules(windowOf(partition), m_config);
        rules.dropBefore(log.start);
        for (const InFlight& each :
             rules.acquire(log, header.client, room, request.recordLimit, m_context.now())) {
            const event::RecordsAcquired acquired{
                {m_group.id, header.client.consumer, {partition, each.from, each.to}}, each.deliveries};
            deliveries.push_back({acquired.records, each.deliveries});
            room -= each.count();
            m_state.leaders[partition] = header.broker;
            m_context.metrics().handedOut(m_group.id, acquired.records);
            watchLock(each.lockedUntil);
            m_context.because(each.cause);
            if (each.cause == noEvent)
                m_context.routine([&] { return acquired; });
            else
                m_context.record(acquired);
        }
    }
    return deliveries;
}

} // namespace lab
