#include "tests/portable/random_scenario.h"

#include "model/core/base/random.h"

#include <algorithm>
#include <utility>

namespace lab::test {
namespace {

using Verb = action::Process::Verb;
using To = action::ResetOffsets::To;

class Drawer {
public:
    explicit Drawer(std::uint64_t seed)
        : m_random(seed), m_careful(isCareful(seed)), m_shares(seed >= shareSeeds),
          m_migrates(seed >= migrationSeeds && !m_shares) {
        m_scenario.seed = seed;
    }

    Scenario draw() {
        m_scenario.cluster = {1 + below(3),
                              pick({200us, 2000us, 2000us, 150'000us}),
                              {{"group.min.session.timeout.ms", "1000"},
                               {"group.initial.rebalance.delay.ms", pick({"0", "500", "3000"})},
                               {"group.consumer.min.session.timeout.ms", "1000"},
                               {"group.consumer.session.timeout.ms", pick({"3000", "8000"})},
                               {"group.consumer.min.heartbeat.interval.ms", "100"},
                               {"group.consumer.heartbeat.interval.ms", pick({"500", "2000"})},
                               {"group.consumer.assignment.interval.ms", pick({"0", "1000"})},
                               {"broker.session.timeout.ms", pick({"1500", "9000"})},
                               {"leader.imbalance.check.interval.seconds", "20"},
                               {"offsets.retention.minutes", "1"},
                               {"offsets.retention.check.interval.ms", pick({"7000", "600000"})}}};
        if (m_migrates)
            m_scenario.cluster.config["group.consumer.migration.policy"] =
                pick({"bidirectional", "bidirectional", "bidirectional", "upgrade", "downgrade", "disabled"});
        if (m_shares)
            m_scenario.cluster.config.insert(
                {{"group.share.min.session.timeout.ms", "1000"},
                 {"group.share.session.timeout.ms", pick({"3000", "8000"})},
                 {"group.share.min.heartbeat.interval.ms", "100"},
                 {"group.share.heartbeat.interval.ms", pick({"500", "2000"})},
                 {"group.share.min.record.lock.duration.ms", "1000"},
                 {"group.share.record.lock.duration.ms", pick({"1000", "4000", "30000"})},
                 {"group.share.delivery.count.limit", pick({"2", "5"})},
                 {"group.share.partition.max.record.locks", pick({"100", "2000"})}});
        if (m_shares || m_migrates)
            m_scenario.cluster.config["offsets.topic.replication.factor"] = pick({"3", "3", "1"});
        for (const char* name : {"t", "u"}) {
            m_scenario.topics.push_back({name,
                                         1 + below(5),
                                         {below(40)},
                                         {{"retention.ms", m_careful ? "-1" : pick({"-1", "-1", "8000"})}}});
            m_scenario.producers.push_back(
                {name, name, below(15) * oneRecordPerSecond,
                 pick({KeySpec{}, KeySpec{KeySpec::Mode::None}, KeySpec{KeySpec::Mode::Count, 5}})});
        }
        if (m_shares)
            m_scenario.topics.push_back({"dlq.t", 1, {}, {{"errors.deadletterqueue.group.enable", "true"}}});
        for (int groups = 1 + below(2); groups > 0; --groups)
            addGroup("g" + std::to_string(groups));
        // Bursts put actions within milliseconds of each other, where the races are.
        for (Time at = gap(); at < calmFrom; at += gap())
            m_scenario.timeline.push_back(
                {at, (m_shares || m_migrates) && below(5) == 0 ? administration() : fault()});
        calmDown();
        return m_scenario;
    }

private:
    int below(int bound) { return static_cast<int>(m_random.below(bound)); }
    template <class Value>
    Value pick(std::initializer_list<Value> values) {
        return *(values.begin() + below(static_cast<int>(values.size())));
    }
    Time gap() { return std::chrono::milliseconds(below(pick({12, 600, 5000, 9000}))); }
    std::string newName(const std::string& group) {
        std::string name = m_names.emplace_back("c" + std::to_string(m_names.size()));
        m_groupOf[name] = group;
        return name;
    }
    int anyBroker() { return 1 + below(m_scenario.cluster.brokers); }
    std::string anyName() { return m_names.at(below(static_cast<int>(m_names.size()))); }
    std::string anyGroup() {
        return m_scenario.groups.at(below(static_cast<int>(m_scenario.groups.size()))).id;
    }

    /// Most of a run's consumers share one list, as lists with nothing in common never get to rebalance.
    std::string assignors() {
        const std::string drawn = pick({"range, cooperative-sticky", "roundrobin, range", "range",
                                        "roundrobin", "sticky", "sticky, range", "cooperative-sticky, range",
                                        "cooperative-sticky", "cooperative-sticky", "cooperative-sticky"});
        if (m_usualAssignors.empty())
            m_usualAssignors = drawn;
        return below(3) == 0 ? drawn : m_usualAssignors;
    }

    Overrides shareSettings() {
        const bool explicitly = m_careful || below(2) == 0;
        return {{{"max.poll.interval.ms", pick({"2000", "15000"})},
                 {"max.poll.records", pick({"1", "7", "500"})},
                 {"request.timeout.ms", pick({"4000", "30000"})},
                 {"metadata.max.age.ms", "20000"},
                 {"fetch.max.wait.ms", pick({"500", "3000"})},
                 {"share.acknowledgement.mode", explicitly ? "explicit" : "implicit"},
                 {"share.acquire.mode", pick({"batch_optimized", "record_limit"})}},
                {{"processing", pick({"0", "5ms", "80ms", "900ms"})},
                 {"commit", pick({"auto", "sync", "async", explicitly ? "each-record" : "auto"})},
                 {"on-error", m_careful ? pick({"crash", "retry", "release"})
                                        : pick({"crash", "close", "skip-batch", "skip-record",
                                                explicitly ? "reject" : "retry"})},
                 {"renew-every", explicitly ? pick({"never", "700ms"}) : "never"},
                 {"restart-after", pick({"never", "300ms", "4s"})}},
                pick<std::vector<std::string>>({{"t"}, {"t", "u"}, {"u"}})};
    }

    Overrides settings(const std::string& group) {
        if (m_shares)
            return shareSettings();
        if (m_migrates)
            m_consumerProtocol[group] = below(2) == 0;
        Overrides result{
            {{"session.timeout.ms", pick({"3000", "8000"})},
             {"heartbeat.interval.ms", pick({"500", "1000"})},
             {"max.poll.interval.ms", pick({"2000", "6000", "15000"})},
             {"max.poll.records", pick({"1", "7", "500"})},
             {"auto.commit.interval.ms", pick({"700", "5000"})},
             {"auto.offset.reset", m_careful ? "earliest" : pick({"earliest", "earliest", "latest", "none"})},
             {"request.timeout.ms", pick({"4000", "30000"})},
             {"default.api.timeout.ms", pick({"5000", "20000"})},
             {"metadata.max.age.ms", "20000"},
             {"fetch.max.wait.ms", pick({"500", "3000", "3000"})},
             {"partition.assignment.strategy", assignors()},
             {"group.instance.id", std::nullopt}},
            {{"processing", pick({"0", "5ms", "80ms", "900ms"})},
             {"commit", pick({"auto", "auto", "sync", "async", "each-record",
                              m_careful ? "sync" : "before-processing", "never"})},
             {"workers", m_careful ? "0" : pick({"0", "0", "1", "4"})},
             {"on-error", m_careful ? pick({"crash", "retry"})
                                    : pick({"crash", "close", "skip-batch", "skip-record", "retry"})},
             {"idempotent", pick({"false", "true"})},
             {"restart-after", pick({"never", "300ms", "4s"})},
             {"commit-on-revoke", pick({"false", "true"})}},
            pick<std::vector<std::string>>({{"t"}, {"t", "u"}, {"u"}})};
        if (below(2) == 0)
            result.config["group.instance.id"] = pick({"${name}", "${name}", "shared"});
        if (m_consumerProtocol[group]) {
            for (const auto& [key, value] : patchFor(RebalanceStyle::Consumer))
                result.config[key] = value;
            if (below(2) == 0)
                result.config["group.remote.assignor"] = pick({"uniform", "range"});
        }
        if (m_migrates) {
            result.config.try_emplace("group.protocol", "classic");
            result.config.try_emplace("group.remote.assignor");
            result.app["on-close"] = pick({"default", "default", "leave-group", "remain-in-group"});
            result.app["subscribe-pattern"] = below(4) == 0 ? std::optional("[tv]") : std::nullopt;
            result.app["pattern-matched-by"] =
                m_consumerProtocol[group] && below(2) == 0 ? "broker" : "client";
        }
        return result;
    }

    /// Only a switch changes the protocol. If that was refused, settings that do not fit are refused too.
    Overrides change(const std::string& group) {
        Overrides result = settings(group);
        if (!m_migrates)
            result.config.erase("group.protocol");
        return result;
    }

    void addGroup(const std::string& id) {
        m_consumerProtocol[id] = below(5) < 2;
        GroupSpec group{id, settings(id)};
        if (m_shares) {
            group.type = GroupType::Share;
            group.defaults.config["share.auto.offset.reset"] =
                m_careful ? "earliest" : pick({"earliest", "latest"});
            if (below(2) == 0)
                group.defaults.config["errors.deadletterqueue.topic.name"] = "dlq.t";
        }
        for (int count = 1 + below(3); count > 0; --count)
            group.consumers.push_back({newName(id), below(2) == 0 ? settings(id) : Overrides{}, gap(),
                                       std::nullopt, pick({1, 1, 1, 2})});
        if (below(3) == 0) {
            ConsumerSpec& first = group.consumers.front();
            first.start = 0s;
            first.overrides.subscribe = {{"t"}};
            if (m_migrates)
                first.overrides.app["subscribe-pattern"] = std::nullopt;
            first.assignment = {{{"t", 0}}};
            group.committed[{"t", 0}] = m_scenario.topics.front().records.front() / 2;
        }
        m_scenario.groups.push_back(group);
    }

    Action fault() {
        const std::string group = anyGroup();
        const std::string consumer = anyName();
        const char* topic = pick({"t", "u"});
        switch (below(32)) {
        case 0:
        case 1:
            return action::Add{group, newName(group), change(group), pick({1, 1, 1, 3})};
        case 2:
        case 3:
            return action::Set{consumer, {}, change(m_groupOf[consumer])};
        case 4:
            return action::Produce{topic, below(80)};
        case 5:
            return action::SetRate{topic, below(30) * oneRecordPerSecond / 2};
        case 6:
            return action::Poison{{topic, 0}, below(120)};
        case 7:
            return action::AddPartitions{topic, 2 + below(7)};
        case 8:
            return action::Broker{action::Broker::Verb::Kill, anyBroker()};
        case 9:
        case 10:
            return action::Broker{action::Broker::Verb::Start, anyBroker()};
        case 11:
            return action::ResetOffsets{
                group, m_careful ? To::Earliest : pick({To::Earliest, To::Latest, To::Offset, To::Shift}),
                below(60) - 20};
        case 12:
            if (below(2) == 0)
                return action::RollingRestart{group, gap() / 3, gap()};
            return switchProtocol(group);
        case 13:
        case 14:
            return action::Intercept{
                consumer,
                static_cast<Api>(below(
                    static_cast<int>(m_shares ? Api::ShareAcknowledge : Api::ConsumerGroupHeartbeat) + 1)),
                below(2) == 0, below(2) == 0 ? std::optional(gap()) : std::nullopt};
        default:
            return action::Process{
                pick({Verb::Stop, Verb::Kill, Verb::Start, Verb::Start, Verb::Restart, Verb::Hang,
                      Verb::Resume, Verb::Throw, Verb::Disconnect, Verb::Reconnect}),
                consumer, gap(), below(2) == 0};
        }
    }

    Action switchProtocol(const std::string& group) {
        const RebalanceStyle style =
            pick({RebalanceStyle::Eager, RebalanceStyle::Cooperative, RebalanceStyle::Consumer});
        m_consumerProtocol[group] = style == RebalanceStyle::Consumer;
        if (m_migrates && below(4) > 0)
            return action::SwitchProtocol{group, style, action::SwitchProtocol::Way::Rolling, gap() / 3,
                                          gap() / 3};
        return action::SwitchProtocol{group, style};
    }

    Action administration() {
        switch (below(m_migrates ? 8 : 3)) {
        case 0:
            return action::DeleteGroup{anyGroup()};
        case 1:
            return action::DeleteOffsets{anyGroup(), pick({"t", "u"})};
        case 2:
            if (std::exchange(m_hasThirdTopic, true))
                return action::DeleteTopic{"v"};
            return action::AddTopic{{"v", 1 + below(3), {below(40)}}};
        case 3:
            return action::RemoveMember{anyGroup(), pick<std::string>({anyName(), "shared"})};
        case 4:
            return m_hasThirdTopic ? Action(action::DeleteTopic{"v"}) : fault();
        default:
            return switchProtocol(anyGroup());
        }
    }

    void calmDown() {
        Timeline& timeline = m_scenario.timeline;
        for (const ProducerSpec& producer : m_scenario.producers)
            timeline.push_back({calmFrom, action::SetRate{producer.name, 0}});
        for (BrokerId broker = 1; broker <= m_scenario.cluster.brokers; ++broker)
            timeline.push_back({calmFrom, action::Broker{action::Broker::Verb::Start, broker}});
        // A careful application cannot get past a poison record, so from here on it may lose those.
        if (m_migrates)
            timeline.push_back(
                {calmFrom, action::SetCluster{{{"group.consumer.migration.policy", std::nullopt}}}});
        ConfigPatch calm{{"processing", "1ms"},
                         {"commit", "async"},
                         {"on-error", "skip-record"},
                         {"restart-after", "never"}};
        if (m_shares)
            calm["renew-every"] = "never";
        for (const std::string& name : m_names) {
            timeline.push_back({calmFrom, action::Set{name, {}, {{}, calm}}});
            timeline.push_back({calmFrom, action::Process{Verb::Reconnect, name}});
            timeline.push_back({calmFrom, action::Process{below(3) == 0 ? Verb::Kill : Verb::Resume, name}});
        }
        // A share consumer that takes one record in a round trip would not drain in time. In a converted
        // group, two classic members with one instance id can replace each other for ever, and a failed
        // conversion leaves a static newcomer in the group for five minutes.
        for (const std::string& name : m_shares || m_migrates ? m_names : std::vector<std::string>()) {
            const ConfigPatch mended = m_shares ? ConfigPatch{{"max.poll.records", "500"}}
                                                : ConfigPatch{{"group.instance.id", std::nullopt}};
            timeline.push_back({calmFrom + 70s, action::Set{name, {}, {mended}}});
            timeline.push_back({calmFrom + 70s, action::Process{Verb::Restart, name}});
            for (const std::string& instance :
                 m_migrates ? std::vector{name, std::string("shared")} : std::vector<std::string>())
                for (const char* thread : {"", "-0", "-1", "-2"})
                    timeline.push_back(
                        {calmFrom + 70s, action::RemoveMember{m_groupOf[name], instance + thread}});
        }
        // Once every earlier timeout has passed, a newcomer reads all topics. Of its two forms, the first
        // agrees with any classic assignor, and the second is for a group that refuses the first.
        for (const GroupSpec& group : m_scenario.groups) {
            action::Add add{
                group.id,
                newName(group.id),
                {{{"group.instance.id", std::nullopt},
                  {"auto.offset.reset", "earliest"},
                  {"max.poll.interval.ms", "15000"},
                  {"partition.assignment.strategy", "range, roundrobin, sticky, cooperative-sticky"}},
                 calm,
                 {{"t", "u"}}}};
            if (m_migrates)
                add.overrides.app.insert({{"subscribe-pattern", "[tuv]"}, {"pattern-matched-by", "client"}});
            if (m_shares)
                add.overrides.config = {{"max.poll.interval.ms", "15000"}, {"max.poll.records", "500"}};
            timeline.push_back({calmFrom + 90s, add});
            add.overrides.config.erase("partition.assignment.strategy");
            timeline.push_back({calmFrom + 90s, add});
        }
    }

    Random m_random;
    bool m_careful;
    bool m_shares;
    bool m_migrates;
    bool m_hasThirdTopic = false;
    std::map<std::string, bool> m_consumerProtocol;
    std::map<std::string, std::string> m_groupOf;
    Scenario m_scenario;
    std::vector<std::string> m_names;
    std::string m_usualAssignors;
};

} // namespace

Scenario randomScenario(std::uint64_t seed) {
    return Drawer(seed).draw();
}

void forEachOverride(Scenario& scenario, const std::function<void(Overrides&)>& change) {
    for (GroupSpec& group : scenario.groups) {
        change(group.defaults);
        for (ConsumerSpec& consumer : group.consumers)
            change(consumer.overrides);
    }
    for (TimedAction& timed : scenario.timeline)
        if (auto* add = std::get_if<action::Add>(&timed.action))
            change(add->overrides);
        else if (auto* set = std::get_if<action::Set>(&timed.action))
            change(set->overrides);
}

} // namespace lab::test
