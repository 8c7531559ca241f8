#include "model/incident/steps.h"

namespace lab::incident {

namespace {

class BrokerRounds {
public:
    BrokerRounds(const Facts& facts, const Roots& roots) : m_facts(facts), m_roots(roots) {}

    void see(std::size_t at) {
        using enum Fact::What;
        const Fact& fact = m_facts[at];
        if (!fact.byBroker()) {
            // The coordinator does not log when its members have reached their targets.
            if (fact.what == Reconciled && !rounds.empty() && fact.at - rounds.back().claim.at < 1min)
                rounds.back().end = fact.at;
        } else if (fact.is(
                       {Arrived, Leaving, Expired, MissedRebalance, Rejoined, Replaced, MetadataChanged})) {
            noteReason(at);
        } else if (fact.what == Preparing) {
            prepare(at);
        } else if (fact.what == Epoch) {
            bump(at);
        } else if (fact.is({Stabilized, Synced, Emptied})) {
            if (rounds.empty() || rounds.back().generation != fact.number)
                rounds.push_back({m_roots.of(at), fact.number});
            rounds.back().end = fact.at;
            rounds.back().leftEmpty = fact.what == Emptied;
        }
    }

    std::vector<Round> rounds;

private:
    [[nodiscard]] bool reasonIsFresh(const Fact& fact) const {
        return m_reason && fact.at - m_facts[*m_reason].at <= 1s;
    }

    /// A member's joining also changes the metadata, so within one step the first reason is the one.
    void noteReason(std::size_t at) {
        const Fact& fact = m_facts[at];
        if (fact.what != Fact::What::MetadataChanged || !reasonIsFresh(fact))
            m_reason = at;
    }

    /// Its line holds the reason. Before Kafka 2.1, only an expired session has a line, just before.
    void prepare(std::size_t at) {
        const Fact& fact = m_facts[at];
        const bool told =
            m_reason && (m_facts[*m_reason].line == fact.line ||
                         (reasonIsFresh(fact) && m_facts[*m_reason].what == Fact::What::Expired));
        rounds.push_back({m_roots.of(told ? *m_reason : at), fact.number.value_or(0) + 1});
        m_reason.reset();
    }

    /// The reason stands in the lines just before. Without one, the hash of the metadata may have changed.
    void bump(std::size_t at) {
        const Fact& fact = m_facts[at];
        Claim claim = m_roots.of(reasonIsFresh(fact) ? *m_reason : at);
        if (reasonIsFresh(fact))
            claim.facts.push_back(at);
        else if (m_lastBump && m_facts[*m_lastBump].detail != fact.detail)
            claim = {Claim::Kind::MetadataChanged, Cause::MetadataChanged, -1, fact.at, {at, *m_lastBump}};
        rounds.push_back({claim, fact.number});
        m_reason.reset();
        m_lastBump = at;
    }

    const Facts& m_facts;
    const Roots& m_roots;
    std::optional<std::size_t> m_reason;
    std::optional<std::size_t> m_lastBump;
};

} // namespace

std::vector<Round> roundsOfBroker(const Incident& incident, const Roots& roots) {
    BrokerRounds reader(incident.facts, roots);
    for (std::size_t at = 0; at < incident.facts.size(); ++at)
        reader.see(at);
    return std::move(reader.rounds);
}

} // namespace lab::incident
