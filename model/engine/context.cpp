#include "model/engine/context.h"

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
    std::string id = prefix + "-" + random().uuid();
    const auto given = std::ranges::find_if(m_kernel.memberIds, [&](const std::string& each) {
        return each.size() == id.size() && each.starts_with(prefix);
    });
    if (given != m_kernel.memberIds.end()) {
        id = *given;
        m_kernel.memberIds.erase(given);
    }
    return id;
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
