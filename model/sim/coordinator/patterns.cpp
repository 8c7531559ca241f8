#include "model/sim/coordinator/consumer_rules.h"

#include <utility>

namespace lab {
namespace {

/// Kafka has no setting for it.
constexpr Time leastBetweenMatches = 10s;

} // namespace

/// It happens beside a heartbeat, so the member hears of the result only with its next one.
void ConsumerRules::matchPatterns() {
    if (m_own.patterns.empty() ||
        (m_own.matchedAt && m_context.now() <= *m_own.matchedAt + leastBetweenMatches))
        return;
    const ClusterMetadata& metadata = *m_server.metadata();
    const bool unmatched = std::ranges::any_of(m_own.patterns, [](const auto& each) { return !each.second; });
    if (!unmatched && m_own.topicsMatched == metadata.count())
        return;
    if (!unmatched)
        m_context.because(m_server.grownBy());
    m_own.matchedAt = m_context.now();
    m_own.topicsMatched = metadata.count();
    for (auto& [pattern, topics] : m_own.patterns)
        topics = topicsMatching(pattern, metadata);
    bool changed = false;
    for (Member& member : m_group.members)
        if (ConsumerMember& each = own(member); each.pattern)
            changed |= std::exchange(each.topics, *m_own.patterns.at(*each.pattern)) != each.topics;
    if (!changed)
        return;
    refreshSubscribed(m_own);
    bumpEpoch(Bump::PatternMatched);
}

void ConsumerRules::dropUnusedPatterns() {
    std::erase_if(m_own.patterns, [&](const auto& entry) {
        return std::ranges::none_of(m_group.members, [&](const Member& each) {
            return own(each).pattern && *own(each).pattern == entry.first;
        });
    });
    if (std::ranges::none_of(m_own.patterns, [](const auto& each) { return each.second.has_value(); }))
        m_own.matchedAt.reset();
}

} // namespace lab
