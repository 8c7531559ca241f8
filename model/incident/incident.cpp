#include "model/incident/steps.h"

#include <functional>
#include <set>

namespace lab::incident {

namespace {

/// So many lines are enough to show one thing.
constexpr std::size_t mostLines = 4;
/// Each member and each broker tells of a coordinator's move, within this time.
constexpr Time oneMove = 1min;

/// Files that overlap have a broker's lines twice. Two consumers, though, may well say the same at once.
void dropCopies(Facts& facts) {
    std::set<std::tuple<Time, Fact::What, std::string>> seen;
    std::erase_if(facts, [&](const Fact& fact) {
        return fact.byBroker() && fact.is({Fact::What::Preparing, Fact::What::Epoch}) &&
               !seen.emplace(fact.at, fact.what, fact.quote).second;
    });
}

/// A consumer that finds its coordinator on another broker than before has seen it move.
void findMoves(Facts& facts) {
    std::map<int, std::string> coordinators;
    for (Fact& fact : facts) {
        if (!fact.is({Fact::What::CoordinatorFound, Fact::What::CoordinatorLost}) || fact.detail.empty())
            continue;
        const std::string before = std::exchange(coordinators[fact.member], fact.detail);
        if (fact.what == Fact::What::CoordinatorFound && !before.empty() && before != fact.detail)
            fact.what = Fact::What::Moved;
    }
}

/// The coordinator's account holds for as long as its log runs.
std::vector<Round> findRounds(const Incident& incident, const Roots& roots) {
    std::vector<Round> rounds = roundsOfBroker(incident, roots);
    std::set<std::optional<std::int64_t>> generations;
    for (const Round& round : rounds)
        generations.insert(round.generation);
    const Time from = rounds.empty() ? never : rounds.front().claim.at - 5s;
    const auto last =
        std::find_if(incident.facts.rbegin(), incident.facts.rend(), std::mem_fn(&Fact::byBroker));
    const Time to = rounds.empty() ? 0s : last->at + (incident.kip848 ? 20s : 5s);
    for (const Round& round : roundsOfClients(incident, roots))
        if (!generations.contains(round.generation) &&
            (round.end.value_or(round.claim.at) < from || round.claim.at > to))
            rounds.push_back(round);
    std::ranges::stable_sort(rounds, {}, [](const Round& round) { return round.claim.at; });
    for (std::size_t at = 1; at < rounds.size(); ++at)
        if (rounds[at].claim.kind == Claim::Kind::SecondRound)
            rounds[at].claim.cause = rounds[at - 1].claim.cause;
    return rounds;
}

/// Many lines tell of the same trouble, until its member is back in the group.
std::vector<Claim> findTrouble(const Incident& incident, const Roots& roots) {
    using enum Fact::What;
    std::vector<Claim> findings;
    std::map<int, std::map<Cause, std::size_t>> open;
    for (std::size_t at = 0; at < incident.facts.size(); ++at) {
        const Fact& fact = incident.facts[at];
        if (fact.is({Joined, Reconciled, Subscribed}))
            open.erase(fact.member);
        if (!fact.is({PollTimeout, Overrun, MissedRebalance, Expired, SessionTimeout, NotAMember, Dropped,
                      Fenced, Inconsistent, Moved, CoordinatorLost, OutOfRange, NoOffset}))
            continue;
        Claim claim = roots.of(at);
        claim.member = claim.cause == Cause::CoordinatorMoved ? -1 : claim.member;
        auto& ofMember = open[claim.member];
        if (const auto same = ofMember.find(claim.cause);
            same != ofMember.end() && (claim.member >= 0 || claim.at - findings[same->second].at < oneMove)) {
            if (auto& lines = findings[same->second].facts;
                lines.size() < mostLines && std::ranges::count(lines, at) == 0)
                lines.push_back(at);
            continue;
        }
        ofMember[claim.cause] = findings.size();
        findings.push_back(claim);
    }
    // What has no cause of its own adds nothing beside trouble that has one.
    std::vector<Time> explained;
    for (const Claim& claim : findings)
        if (claim.cause != Cause::Unknown && claim.kind != Claim::Kind::NoOffset)
            explained.push_back(claim.at);
    std::erase_if(findings, [&](const Claim& claim) {
        const auto other = std::ranges::lower_bound(explained, claim.at - oneMove);
        return claim.cause == Cause::Unknown && other != explained.end() && *other < claim.at + oneMove;
    });
    return findings;
}

/// Errors come first, then timeouts. Among everyday causes the most frequent counts. Every consumer has to
/// start, and a new group has no offsets, so those two count only if there is nothing else.
Cause mainCause(const Incident& incident) {
    std::map<Cause, int> counts;
    for (const Claim& claim : incident.findings)
        counts[claim.cause] += claim.kind == Claim::Kind::NoOffset ? 0 : 1;
    for (const Cause cause : {Cause::FencedInstance, Cause::InconsistentProtocol})
        if (counts[cause] > 0)
            return cause;
    if (counts[Cause::PollTimeout] + counts[Cause::SessionTimeout] > 0)
        return counts[Cause::PollTimeout] >= counts[Cause::SessionTimeout] ? Cause::PollTimeout
                                                                           : Cause::SessionTimeout;
    if (counts[Cause::OffsetReset] > 0)
        return Cause::OffsetReset;
    const auto& rounds = incident.rebalances;
    const bool lacksOffsets = std::ranges::count(incident.findings, Claim::Kind::NoOffset, &Claim::kind) > 0;
    const bool starts = !rounds.empty() && rounds.front().claim.kind == Claim::Kind::Joined;
    for (std::size_t at = starts ? 1 : 0; at < rounds.size(); ++at)
        counts[rounds[at].claim.cause] += rounds[at].claim.kind == Claim::Kind::SecondRound ? 0 : 1;
    if (const auto most = std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
        most->second > 0)
        return most->first == Cause::Unknown && lacksOffsets && !starts ? Cause::OffsetReset : most->first;
    return lacksOffsets ? Cause::OffsetReset : starts ? Cause::MemberJoined : Cause::Unknown;
}

void investigate(Incident& incident) {
    dropCopies(incident.facts);
    incident.clock = std::ranges::max_element(incident.facts, {}, &Fact::clock)->clock;
    incident.kip848 = std::ranges::any_of(incident.facts, &Fact::kip848);
    findMembers(incident);
    findMoves(incident.facts);
    const Roots roots(incident);
    incident.rebalances = findRounds(incident, roots);
    std::optional<std::int64_t> last;
    for (const Round& round : incident.rebalances) {
        if (last && round.generation)
            incident.unseen += std::max<std::int64_t>(*round.generation - *last - 1, 0);
        last = round.generation || !last ? round.generation : *last + 1;
    }
    incident.findings = findTrouble(incident, roots);
    incident.cause = mainCause(incident);
    if (incident.cause != Cause::OffsetReset)
        std::erase_if(incident.findings,
                      [](const Claim& claim) { return claim.kind == Claim::Kind::NoOffset; });
}

} // namespace

std::vector<const Claim*> Incident::claimsOf(Cause sought) const {
    std::vector<const Claim*> claims;
    for (const Claim& claim : findings)
        if (claim.cause == sought)
            claims.push_back(&claim);
    if (claims.empty())
        for (const Round& round : rebalances)
            if (round.claim.cause == sought && round.claim.kind != Claim::Kind::SecondRound)
                claims.push_back(&round.claim);
    return claims;
}

ConfigMap Incident::settings() const {
    ConfigMap config;
    for (const Fact& fact : facts) {
        const bool assignor = fact.what == Fact::What::Joined;
        const std::string key = assignor ? "partition.assignment.strategy" : fact.detail;
        const std::string& value = assignor ? fact.detail : fact.value;
        if ((assignor || fact.what == Fact::What::Setting) && !value.empty() &&
            !checkSetting(ConfigScope::Consumer, key, value))
            config[key] = value;
    }
    return config;
}

std::vector<Incident> explain(Facts facts) {
    completeNames(facts);
    alignClocks(facts);
    std::map<std::string, Incident> byGroup;
    for (Fact& fact : facts)
        byGroup[fact.group].facts.push_back(std::move(fact));
    std::vector<Incident> incidents;
    for (auto& [group, incident] : byGroup) {
        incident.group = group;
        investigate(incident);
        if (!incident.rebalances.empty() || !incident.findings.empty())
            incidents.push_back(std::move(incident));
    }
    std::ranges::stable_sort(incidents, {}, [](const Incident& each) {
        return std::pair(std::min(each.cause, Cause::MemberLeft), -std::ssize(each.rebalances));
    });
    return incidents;
}

} // namespace lab::incident
