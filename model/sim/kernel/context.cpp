#include "model/sim/kernel/context.h"

#include <algorithm>

namespace lab {

EventId Context::record(EventData data) {
    m_sink.events.push_back({++m_kernel.lastEvent, m_cause, now(), m_kernel.steps, std::move(data)});
    m_kernel.metrics.observe(m_sink.events.back());
    m_cause = m_kernel.lastEvent;
    return m_cause;
}

void Context::announce(Message& message) {
    const auto sent = [&] { return event::MessageSent{Shared(message)}; };
    if (message.header.routine) {
        routine(sent);
        return;
    }
    // Sending causes only the arrival, not whatever the sender does next.
    const EventId before = m_cause;
    message.cause = record(sent());
    m_cause = before;
}

std::string Context::newMemberId(const std::string& prefix) {
    return preferGiven(prefix + "-" + random().uuid(), prefix);
}

std::string Context::newClientMemberId() {
    return preferGiven(random().base64Uuid(), {});
}

std::int64_t Context::beforePoison(const std::vector<Records>& records) const {
    std::int64_t count = 0;
    for (const Records& each : records) {
        const auto next = m_kernel.poison.lower_bound({each.partition, each.from});
        if (next != m_kernel.poison.end() && next->first < std::pair(each.partition, each.to))
            return count + next->first.second - each.from;
        count += each.count();
    }
    return count;
}

EventId Context::poisonIn(const Records& records) const {
    const auto found = m_kernel.poison.find({records.partition, records.from});
    return found == m_kernel.poison.end() ? noEvent : found->second;
}

std::string Context::preferGiven(std::string drawn, const std::string& prefix) {
    const auto given = std::ranges::find_if(m_kernel.memberIds, [&](const std::string& each) {
        return each.size() == drawn.size() && each.starts_with(prefix);
    });
    if (given != m_kernel.memberIds.end()) {
        drawn = *given;
        m_kernel.memberIds.erase(given);
    }
    return drawn;
}

void Context::fallSilent(const std::string& memberId) {
    if (!memberId.empty())
        m_kernel.silences.insert_or_assign(memberId, m_cause);
}

EventId Context::takeSilence(const std::string& memberId) {
    const auto silence = m_kernel.silences.extract(memberId);
    return silence ? silence.mapped() : m_cause;
}

} // namespace lab
