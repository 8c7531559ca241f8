#include "model/incident/steps.h"

namespace lab::incident {

namespace {

/// Two machines' clocks, or one that counts whole seconds, can be off by so much.
constexpr Time clockSkew = 1s;
/// Keeps a log that repeats one line for hours from being searched again for each.
constexpr std::ptrdiff_t mostLooks = 200;

} // namespace

Roots::Roots(const Incident& incident) : m_facts(incident.facts), m_byMember(incident.members.size()) {
    for (std::size_t at = 0; at < m_facts.size(); ++at) {
        if (m_facts[at].member >= 0)
            m_byMember[m_facts[at].member].push_back(at);
        if (m_facts[at].what == Fact::What::Moved)
            m_moves.push_back(at);
    }
}

const Fact* Roots::next(std::size_t fact, std::initializer_list<Fact::What> kinds) const {
    const std::vector<std::size_t>& own = m_byMember.at(m_facts[fact].member);
    const auto from = std::ranges::upper_bound(own, fact);
    const auto to = from + std::min(mostLooks, own.end() - from);
    const auto found = std::find_if(from, to, [&](std::size_t at) { return m_facts[at].is(kinds); });
    return found == to ? nullptr : &m_facts[*found];
}

std::optional<std::size_t> Roots::near(std::size_t fact, std::initializer_list<Fact::What> kinds) const {
    using enum Fact::What;
    if (m_facts[fact].member < 0)
        return std::nullopt;
    const std::vector<std::size_t>& own = m_byMember[m_facts[fact].member];
    const auto here = std::ranges::lower_bound(own, fact);
    for (auto at = here; at != own.begin() && here - at < mostLooks;) {
        if (m_facts[*--at].is(kinds))
            return *at;
        if (m_facts[*at].is({Joined, Reconciled, Subscribed}))
            break;
    }
    const Fact* later = next(fact, kinds);
    return later && later->at - m_facts[fact].at <= clockSkew && later->byBroker() != m_facts[fact].byBroker()
               ? std::optional<std::size_t>(later - m_facts.data())
               : std::nullopt;
}

Claim Roots::ofArrival(std::size_t fact) const {
    using enum Fact::What;
    const Fact& arrival = m_facts[fact];
    if (const auto out = near(fact, {PollTimeout, MissedRebalance, SessionTimeout, NotAMember, Dropped}))
        return {Claim::Kind::Returned, of(*out).cause, arrival.member, arrival.at, {fact, *out}};
    return {Claim::Kind::Joined, Cause::MemberJoined, arrival.member, arrival.at, {fact}};
}

/// One side did not hear the other. That is a session timeout, unless something else explains it.
Claim Roots::ofSilence(std::size_t fact) const {
    using enum Fact::What;
    const Fact& silence = m_facts[fact];
    const auto claim = [&](Claim::Kind kind, Cause cause, std::optional<std::size_t> also = {}) {
        return Claim{kind, cause, silence.member, silence.at,
                     also ? std::vector{fact, *also} : std::vector{fact}};
    };
    // A static member does not leave at a poll timeout. It only stops its heartbeats.
    if (const auto stuck = near(fact, {PollTimeout, MissedRebalance}))
        return claim(Claim::Kind::PollTimeout, Cause::PollTimeout, stuck);
    if (silence.what == Expired)
        return claim(Claim::Kind::Expired, Cause::SessionTimeout);
    if (const auto expired = near(fact, {Expired}))
        return claim(Claim::Kind::Expired, Cause::SessionTimeout, expired);
    const auto move = std::ranges::lower_bound(m_moves, silence.at - 1min, {},
                                               [&](std::size_t at) { return m_facts[at].at; });
    if (move != m_moves.end() && m_facts[*move].at < silence.at + 1min)
        return claim(Claim::Kind::CoordinatorMoved, Cause::CoordinatorMoved, *move);
    if (const auto unanswered = near(fact, {SessionTimeout}); unanswered || silence.what == SessionTimeout)
        return claim(Claim::Kind::Unanswered, Cause::SessionTimeout, unanswered);
    // Before 2.1, the Java client left at a poll timeout without a word, and only its commit failed. A
    // session that times out leaves more traces.
    if (silence.what == Dropped && !silence.detail.empty() &&
        !near(fact, {NotAMember, CoordinatorLost, Rebalancing, Fenced, Leaving}))
        return claim(Claim::Kind::PollTimeout, Cause::PollTimeout);
    // During a rebalance, a member with a live session is also removed for being late.
    return silence.what == Dropped || near(fact, {Rebalancing, Fenced, Leaving})
               ? claim(Claim::Kind::Dropped, Cause::Unknown)
               : claim(Claim::Kind::Forgotten, Cause::SessionTimeout);
}

Claim Roots::of(std::size_t fact) const {
    using enum Fact::What;
    using Kind = Claim::Kind;
    static const std::map<Fact::What, std::pair<Kind, Cause>> plain{
        {PollTimeout, {Kind::PollTimeout, Cause::PollTimeout}},
        {Overrun, {Kind::PollTimeout, Cause::PollTimeout}},
        {MissedRebalance, {Kind::MissedRebalance, Cause::PollTimeout}},
        {Leaving, {Kind::Left, Cause::MemberLeft}},
        {Fenced, {Kind::Fenced, Cause::FencedInstance}},
        {Inconsistent, {Kind::Inconsistent, Cause::InconsistentProtocol}},
        {MetadataChanged, {Kind::MetadataChanged, Cause::MetadataChanged}},
        {SecondRound, {Kind::SecondRound, Cause::Unknown}},
        {Enforced, {Kind::Enforced, Cause::Unknown}},
        {Rejoined, {Kind::Rejoined, Cause::Unknown}},
        {Moved, {Kind::CoordinatorMoved, Cause::CoordinatorMoved}},
        {CoordinatorLost, {Kind::CoordinatorLost, Cause::Unknown}},
        {OutOfRange, {Kind::OutOfRange, Cause::OffsetReset}},
        {NoOffset, {Kind::NoOffset, Cause::OffsetReset}},
    };
    const Fact& said = m_facts[fact];
    if (said.is({Arrived, Joining, Replaced}))
        return ofArrival(fact);
    if (said.is({Expired, SessionTimeout, NotAMember, Dropped}))
        return ofSilence(fact);
    const auto deeper = said.what == Leaving    ? near(fact, {PollTimeout})
                        : said.what == Rejoined ? near(fact, {SecondRound, MetadataChanged, Enforced})
                                                : std::nullopt;
    const auto known = plain.find(m_facts[deeper.value_or(fact)].what);
    if (known == plain.end())
        return {Kind::Untold, Cause::Unknown, -1, said.at, {fact}};
    return {known->second.first, known->second.second, said.member, said.at,
            deeper ? std::vector{fact, *deeper} : std::vector{fact}};
}

} // namespace lab::incident
