#include "model/incident/steps.h"

#include <set>

namespace lab::incident {

namespace {

/// The members of one generation hear of it within this time.
constexpr Time sameRound = 2s;
/// Under KIP-848, a partition takes up to three heartbeats to change hands.
constexpr Time sameEpoch = 16s;
/// A member that stays out so long has had the group rebalance without it.
constexpr Time longAbsence = 10s;

/// A consumer sees only its own part, so what began a rebalance is the first sign of it in any log. If that
/// is a bystander's being told of it, the logs do not show who began it.
class ClientRounds {
public:
    ClientRounds(const Incident& incident, const Roots& roots)
        : m_facts(incident.facts), m_roots(roots), m_views(incident.members.size()) {
        for (const Fact& fact : m_facts)
            if (fact.is({Fact::What::Joined, Fact::What::Reconciled}))
                m_views[fact.member].logsJoins = true;
    }

    std::vector<Round> read() && {
        for (std::size_t at = 0; at < m_facts.size(); ++at)
            if (!m_facts[at].byBroker() && m_facts[at].member >= 0)
                see(at);
        if (!m_signs.empty())
            close(std::nullopt, std::nullopt);
        return std::move(m_rounds);
    }

private:
    /// What a member's own log has shown so far.
    struct View {
        bool logsJoins = false;
        bool outside = false;
        /// A static member has left, and may come back to its place.
        bool away = false;
        /// The last round that it came out of.
        std::optional<std::size_t> round{};
        /// It is probably out of the group, but did not leave.
        std::optional<std::size_t> lapse{};
        std::set<NamedPartition> held{};
    };

    void see(std::size_t at) {
        using enum Fact::What;
        const Fact& fact = m_facts[at];
        View& view = m_views[fact.member];
        if (fact.what == Subscribed) {
            view.outside = true;
            view.held.clear();
        } else if (fact.is({PollTimeout, SessionTimeout, NotAMember, Dropped})) {
            lapse(at, view);
        } else if (fact.is({Leaving, Away})) {
            leave(at, view);
        } else if (fact.is({Arrived, Joining})) {
            join(at, view);
        } else if (fact.is({Rebalancing, SecondRound, MetadataChanged, Enforced})) {
            sign(at);
        } else if (fact.is({Inconsistent, Fenced})) {
            view.outside = true;
            std::erase_if(m_signs, [&](const Claim& each) {
                return m_facts[each.facts.front()].member == fact.member;
            });
        } else if (fact.is({Joined, Reconciled}) || changesHands(fact, view)) {
            settle(at, view);
        }
    }

    /// Where a client logs no joining, new partitions are the only trace of a rebalance.
    bool changesHands(const Fact& fact, View& view) const {
        using enum Fact::What;
        if (view.logsJoins)
            return false;
        const bool heldNone = view.held.empty();
        const auto before = view.held.size();
        for (const NamedPartition& partition : fact.partitions)
            if (fact.is({Revoked, Lost}))
                view.held.erase(partition);
            else if (fact.what == Assigned)
                view.held.insert(partition);
        return view.held.size() > before &&
               (heldNone || !view.round || fact.at - m_rounds[*view.round].end.value_or(0s) > sameRound);
    }

    void lapse(std::size_t at, View& view) {
        const Fact& fact = m_facts[at];
        if (view.outside)
            return;
        view.lapse = view.lapse.value_or(at);
        if (!fact.is({Fact::What::NotAMember, Fact::What::Dropped}))
            return;
        // It hears only now of a removal that the others may have seen as a rebalance.
        view.outside = true;
        const Claim root = m_roots.of(at);
        const std::size_t missed = view.round ? *view.round + 1 : m_rounds.size();
        if (missed < m_rounds.size() && m_rounds[missed].claim.kind == Claim::Kind::Untold &&
            root.cause != Cause::Unknown)
            m_rounds[missed].claim = blame(m_rounds[missed].claim, root);
        if (missed < m_rounds.size())
            view.lapse.reset();
    }

    static Claim blame(const Claim& sign, Claim root) {
        root.at = sign.at;
        root.facts.push_back(sign.facts.front());
        return root;
    }

    void leave(std::size_t at, View& view) {
        const Fact& fact = m_facts[at];
        if (fact.what == Fact::What::Leaving && !view.outside) {
            begin(m_roots.of(at), fact.kip848);
            view.lapse.reset();
        }
        view.away = fact.what == Fact::What::Away;
        view.outside = true;
    }

    void join(std::size_t at, View& view) {
        const Fact& fact = m_facts[at];
        const bool isNew = view.outside || view.lapse || fact.what == Fact::What::Arrived;
        if (!isNew)
            return sign(at);
        view.outside = false;
        if (fact.kip848 && view.lapse)
            begin(m_roots.of(*std::exchange(view.lapse, std::nullopt)), true);
        const Fact* outcome = m_roots.next(
            at, {Fact::What::Joined, Fact::What::Reconciled, Fact::What::Assigned, Fact::What::Fenced});
        const bool refused = fact.kip848 && outcome && outcome->what == Fact::What::Fenced;
        if (!std::exchange(view.away, false) && !isStale(at) && !refused)
            begin(m_roots.of(at), fact.kip848);
    }

    /// Whether it leads only to a generation that is there already, as a static member's return does.
    [[nodiscard]] bool isStale(std::size_t at) const {
        const Fact* joined = m_roots.next(at, {Fact::What::Joined});
        return joined && joined->number && !m_rounds.empty() && joined->number == m_rounds.back().generation;
    }

    void sign(std::size_t at) {
        const Fact& fact = m_facts[at];
        const bool followsEpoch =
            fact.kip848 && !m_rounds.empty() && fact.at - m_rounds.back().claim.at < sameEpoch;
        if (followsEpoch || isStale(at))
            return;
        const bool isReason = !fact.is({Fact::What::Rebalancing, Fact::What::Joining});
        if (isReason || m_signs.empty())
            begin(isReason ? m_roots.of(at) : Claim{.at = fact.at, .facts = {at}}, fact.kip848);
    }

    /// Under KIP-848 each change is an epoch of its own, while the classic protocol gathers them.
    void begin(const Claim& claim, bool atOnce) {
        m_signs.push_back(claim);
        if (atOnce)
            close(std::nullopt, std::nullopt);
    }

    void settle(std::size_t at, View& view) {
        const Fact& fact = m_facts[at];
        const Round* last = m_rounds.empty() ? nullptr : &m_rounds.back();
        const bool known =
            last && (fact.what == Fact::What::Reconciled ? m_signs.empty()
                     : fact.number && last->generation   ? fact.number == last->generation
                                                         : view.round != m_rounds.size() - 1 &&
                                                             fact.at - last->end.value_or(0s) <= sameRound);
        if (!known) {
            if (m_signs.empty())
                m_signs.push_back({.at = fact.at, .facts = {at}});
            close(at, fact.what == Fact::What::Joined ? fact.number : std::nullopt);
        } else if (fact.what == Fact::What::Reconciled && fact.at - last->claim.at < sameEpoch) {
            m_rounds.back().end = fact.at;
        }
        view.round = m_rounds.size() - 1;
        view.outside = false;
        view.lapse.reset();
    }

    /// Makes one round of the signs so far, or two if a member has been out of the group in between.
    void close(std::optional<std::size_t> settled, std::optional<std::int64_t> generation) {
        const std::int64_t before = m_rounds.empty() ? -1 : m_rounds.back().generation.value_or(-1);
        const Time end = settled ? m_facts[*settled].at : m_signs.back().at;
        const auto arrival = std::ranges::find_if(m_signs, [](const Claim& each) {
            return each.kind == Claim::Kind::Joined || each.kind == Claim::Kind::Returned;
        });
        Claim claim = m_signs.front();
        if (claim.kind == Claim::Kind::Untold)
            claim = blameLapse(claim);
        if (arrival != m_signs.end()) {
            const auto lapse = m_views[arrival->member].lapse;
            const Claim out = arrival == m_signs.begin() && lapse ? m_roots.of(*lapse) : claim;
            const bool twice = before >= 0 && generation
                                   ? *generation - before > 1
                                   : out.member == arrival->member && arrival->at - out.at > longAbsence;
            if (twice && (arrival != m_signs.begin() || lapse))
                m_rounds.push_back({out, before >= 0 ? std::optional(before + 1) : std::nullopt});
            if (twice)
                claim = *arrival;
        }
        m_rounds.push_back({claim, generation, settled ? std::optional(end) : std::nullopt});
        m_signs.clear();
    }

    /// A member that has stopped its heartbeats is removed some time later, which it does not log.
    Claim blameLapse(const Claim& sign) {
        for (View& view : m_views)
            if (view.lapse && m_facts[*view.lapse].at < sign.at &&
                m_facts[*view.lapse].member != m_facts[sign.facts.front()].member) {
                view.outside = true;
                return blame(sign, m_roots.of(*std::exchange(view.lapse, std::nullopt)));
            }
        return sign;
    }

    const Facts& m_facts;
    const Roots& m_roots;
    std::vector<View> m_views;
    /// Of the round that is under way.
    std::vector<Claim> m_signs;
    std::vector<Round> m_rounds;
};

} // namespace

std::vector<Round> roundsOfClients(const Incident& incident, const Roots& roots) {
    return ClientRounds(incident, roots).read();
}

} // namespace lab::incident
