#include "model/incident/replay.h"

#include "model/core/base/limits.h"

#include <set>

namespace lab::incident {

namespace {

class Stager {
public:
    explicit Stager(const Incident& incident) : m_incident(incident), m_places(incident.members.size()) {}

    Replay stage() && {
        const auto told = std::ranges::find_if_not(m_incident.facts, [](const Fact& fact) {
            return fact.is({Fact::What::Setting, Fact::What::CoordinatorFound});
        });
        m_origin = told->at - 1s;
        setUp();
        Time end = m_origin;
        auto fact = told;
        for (; fact != m_incident.facts.end() && fits(*fact); ++fact) {
            tell(*fact);
            end = fact->at;
        }
        tellRounds(end);
        m_scenario.duration = end - m_origin + 2s;
        return {std::make_unique<Recording>(std::move(m_scenario), m_reports, Source::Log), m_origin,
                fact == m_incident.facts.end()};
    }

private:
    using What = Report::What;

    struct Place {
        ConsumerId id{};
        bool present = false;
        /// Its report of being there as the logs begin, until it is first given partitions.
        std::optional<std::size_t> early{};
        Partitions held{};
    };

    void setUp() {
        m_scenario.title = m_incident.group;
        m_scenario.topics = topicsOf(m_incident);
        if (m_scenario.topics.empty())
            m_scenario.topics.push_back({"unknown"});
        GroupSpec& group = m_scenario.groups.emplace_back();
        group.id = m_incident.group.empty() ? "unknown" : m_incident.group;
        group.defaults.subscribe.emplace();
        for (const TopicSpec& topic : m_scenario.topics)
            group.defaults.subscribe->push_back(topic.name);
        if (m_incident.kip848)
            group.defaults.config["group.protocol"] = "consumer";
        m_setup.add(m_scenario);
    }

    /// Gives its member a place on the stage, if there is room.
    bool fits(const Fact& fact) {
        if (m_reports.size() + 2 * m_incident.rebalances.size() > Recording::mostReports ||
            fact.at - m_origin > limits::duration - 1min)
            return false;
        if (fact.member < 0 || m_places[fact.member].id.valid())
            return true;
        const Member& member = m_incident.members[fact.member];
        ConsumerSpec spec{member.name};
        if (member.isStatic)
            spec.overrides.config["group.instance.id"] = "static-" + std::to_string(fact.member);
        GroupSpec& group = m_scenario.groups.front();
        if (m_setup.addConsumer(group.id, spec.name, spec.overrides)) {
            spec.name = "member-" + std::to_string(fact.member + 1);
            if (m_setup.addConsumer(group.id, spec.name, spec.overrides))
                return false;
        }
        group.consumers.push_back(spec);
        m_places[fact.member].id = m_setup.consumerId(spec.name);
        return true;
    }

    Report& add(Time at, What what, ConsumerId consumer = {}) {
        return m_reports.emplace_back(TimedReport{at - m_origin, {what, GroupId{0}, consumer}}).report;
    }

    [[nodiscard]] Partitions partitionsOf(const Fact& fact) const {
        Partitions partitions;
        for (const NamedPartition& each : fact.partitions)
            if (const auto known = m_setup.partitionNamed(each.topic + '-' + std::to_string(each.partition)))
                partitions.push_back(*known);
        std::ranges::sort(partitions);
        partitions.erase(std::unique(partitions.begin(), partitions.end()), partitions.end());
        return partitions;
    }

    void enter(const Fact& fact, Place& place, bool first) {
        using enum Fact::What;
        place.present = true;
        if (fact.is({Subscribed, Arrived, Replaced, Planned}) || !first) {
            add(fact.at, fact.what == Subscribed ? What::Started : What::Seen, place.id).memberId =
                fact.memberId;
            return;
        }
        place.early = m_reports.size();
        add(m_origin, What::Seen, place.id).memberId = fact.memberId;
    }

    void tell(const Fact& fact) {
        using enum Fact::What;
        if (fact.what == Moved && fact.at - std::exchange(m_lastMove, fact.at) > 1min)
            add(fact.at, What::Loaded).number = 1;
        if (fact.member < 0 || fact.is({CoordinatorFound, CoordinatorLost}))
            return;
        Place& place = m_places[fact.member];
        const bool ends = fact.is({Leaving, Expired, MissedRebalance});
        // The coordinator's word counts only for a member without a log, or for what the member cannot know.
        if (m_incident.members[fact.member].speaks && (fact.byBroker() || fact.what == Planned) &&
            !fact.is({Expired, MissedRebalance}))
            return;
        const bool first = m_entered.insert(fact.member).second;
        if (!place.present && (first || !(ends || fact.is({PollTimeout, Revoked, Lost}))))
            enter(fact, place, first);
        else if (fact.what == Subscribed)
            add(fact.at, What::Started, place.id);
        if (!place.present)
            return;
        if (fact.is({Assigned, Holds, Planned, Revoked, Lost}))
            return tellPartitions(fact, place);
        if (const auto report = reportFor(fact); report && !repeats(fact, report->first)) {
            Report& added = add(fact.at, report->first, place.id);
            added.detail = report->second;
            added.number = fact.what == Away     ? staticLeaveEpoch
                           : fact.what == Joined ? fact.number.value_or(-1)
                                                 : -1;
            added.memberId =
                fact.what == Joined || (fact.kip848 && fact.what == Arrived) ? fact.memberId : "";
        }
        if (ends && !m_incident.members[fact.member].speaks) {
            add(fact.at, What::Gone, place.id);
            place = {place.id};
        }
    }

    /// Several lines often say the same.
    bool repeats(const Fact& fact, What what) { return std::exchange(m_lastTold[fact.member], what) == what; }

    static std::optional<std::pair<What, const char*>> reportFor(const Fact& fact) {
        using enum Fact::What;
        static const std::map<Fact::What, std::pair<What, const char*>> reports{
            {Rebalancing, {What::HeartbeatError, "REBALANCE_IN_PROGRESS"}},
            {NotAMember, {What::HeartbeatError, "UNKNOWN_MEMBER_ID"}},
            {Joining, {What::Join, ""}},
            {Arrived, {What::Join, ""}},
            {Joined, {What::Admitted, ""}},
            {Reconciled, {What::Admitted, ""}},
            {Leaving, {What::Leave, ""}},
            {Away, {What::Leave, ""}},
            {Expired, {What::Expired, ""}},
            {MissedRebalance, {What::JoinTimeout, ""}},
            {PollTimeout, {What::PollTimeout, ""}},
            {SessionTimeout, {What::SessionTimeout, ""}},
            {Fenced, {What::Exception, "FencedInstanceIdException"}},
            {Inconsistent, {What::Exception, "InconsistentGroupProtocolException"}},
            {OutOfRange, {What::Exception, "OFFSET_OUT_OF_RANGE"}},
        };
        const auto found = reports.find(fact.what);
        const bool unshown =
            (fact.what == Rebalancing && fact.kip848) || (fact.what == Arrived && fact.byBroker());
        return found == reports.end() || unshown ? std::nullopt : std::optional(found->second);
    }

    void tellPartitions(const Fact& fact, Place& place) {
        using enum Fact::What;
        const Partitions named = partitionsOf(fact);
        const bool gives = fact.is({Revoked, Lost});
        // What it gives up first, it has held since before the logs begin.
        if (const auto early = std::exchange(place.early, std::nullopt); early && gives)
            place.held = m_reports[*early].report.partitions = named;
        const Partitions gone = gives                   ? named
                                : fact.what == Assigned ? Partitions{}
                                                        : without(place.held, named);
        if (!gone.empty())
            add(fact.at, fact.what == Lost ? What::Lost : What::Revoked, place.id).partitions = gone;
        place.held = without(place.held, gone);
        if (gives || without(named, place.held).empty())
            return;
        add(fact.at, What::Assigned, place.id).partitions = named;
        for (Place& other : m_places)
            other.held = without(other.held, named);
        place.held = together(place.held, named);
    }

    void tellRounds(Time end) {
        const auto& rounds = m_incident.rebalances;
        const auto state = [&](Time at, GroupState to, std::optional<std::int64_t> generation) {
            Report& report = add(at, What::State);
            report.state = to;
            report.protocol = m_incident.kip848 ? GroupProtocol::Consumer : GroupProtocol::Classic;
            report.number =
                std::min<std::int64_t>(generation.value_or(noGeneration), std::numeric_limits<int>::max());
        };
        const auto before = [](const Round& round) {
            return round.generation ? std::optional(*round.generation - 1) : std::nullopt;
        };
        if (rounds.empty() || before(rounds.front()) != 0)
            state(m_origin, GroupState::Stable, rounds.empty() ? std::nullopt : before(rounds.front()));
        for (auto round = rounds.begin(); round != rounds.end() && round->claim.at <= end; ++round) {
            if (m_incident.kip848)
                state(round->claim.at, GroupState::Reconciling, round->generation);
            else
                state(round->claim.at, GroupState::PreparingRebalance, before(*round));
            const Time next = round + 1 == rounds.end() ? end : (round + 1)->claim.at;
            if (round->end)
                state(std::max(std::min(*round->end, next), round->claim.at),
                      round->leftEmpty ? GroupState::Empty : GroupState::Stable, round->generation);
            else
                add(std::min(round->claim.at + 1s, std::max(next, round->claim.at)), What::Untold);
        }
    }

    const Incident& m_incident;
    Scenario m_scenario;
    Setup m_setup;
    Time m_origin{};
    Time m_lastMove = -limits::duration;
    std::vector<Place> m_places;
    std::set<int> m_entered;
    std::map<int, What> m_lastTold;
    std::vector<TimedReport> m_reports;
};

} // namespace

std::vector<TopicSpec> topicsOf(const Incident& incident) {
    std::map<std::string, int> counts;
    for (const Fact& fact : incident.facts)
        for (const NamedPartition& each : fact.partitions)
            if (each.partition < limits::partitions && isLegalKafkaName(each.topic))
                counts[each.topic] = std::max(counts[each.topic], each.partition + 1);
    std::vector<TopicSpec> topics;
    Setup room;
    for (const auto& [topic, partitions] : counts)
        if (!room.addTopic({topic, partitions}))
            topics.push_back({topic, partitions});
    return topics;
}

Replay replay(const Incident& incident) {
    return Stager(incident).stage();
}

} // namespace lab::incident
