#include "tests/model/random_scenario.h"

#include "model/base/random.h"

#include <algorithm>

namespace lab::test {
namespace {

using Verb = action::Process::Verb;

class Drawer {
public:
    explicit Drawer(std::uint64_t seed) : m_random(seed) { m_scenario.seed = seed; }

    Scenario draw() {
        m_scenario.cluster = {1 + below(3),
                              pick({200us, 2000us, 2000us, 150'000us}),
                              {{"group.min.session.timeout.ms", "1000"},
                               {"group.initial.rebalance.delay.ms", pick({"0", "500", "3000"})}}};
        for (const char* name : {"t", "u"}) {
            m_scenario.topics.push_back({name, 1 + below(5), {below(40)}});
            m_scenario.producers.push_back(
                {name, name, below(15) * oneRecordPerSecond,
                 pick({KeySpec{}, KeySpec{KeySpec::Mode::None}, KeySpec{KeySpec::Mode::Count, 5}})});
        }
        for (int groups = 1 + below(2); groups > 0; --groups)
            addGroup("g" + std::to_string(groups));
        // Bursts put actions within milliseconds of each other, where the races are.
        for (Time at = gap(); at < calmFrom; at += gap())
            m_scenario.timeline.push_back({at, fault()});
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
    std::string newName() { return m_names.emplace_back("c" + std::to_string(m_names.size())); }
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

    Overrides settings() {
        Overrides result{
            {{"session.timeout.ms", pick({"3000", "8000"})},
             {"heartbeat.interval.ms", pick({"500", "1000"})},
             {"max.poll.interval.ms", pick({"2000", "6000", "15000"})},
             {"max.poll.records", pick({"1", "7", "500"})},
             {"auto.commit.interval.ms", pick({"700", "5000"})},
             {"auto.offset.reset", pick({"earliest", "earliest", "latest", "none"})},
             {"partition.assignment.strategy", assignors()},
             {"group.instance.id", std::nullopt}},
            {{"processing", pick({"0", "5ms", "80ms", "900ms"})},
             {"commit", pick({"auto", "auto", "sync", "async", "each-record", "before-processing", "never"})},
             {"commit-on-revoke", pick({"false", "true"})}},
            pick<std::vector<std::string>>({{"t"}, {"t", "u"}, {"u"}})};
        if (below(2) == 0)
            result.config["group.instance.id"] = pick({"${name}", "${name}", "shared"});
        return result;
    }

    void addGroup(const std::string& id) {
        GroupSpec group{id, settings()};
        for (int count = 1 + below(3); count > 0; --count)
            group.consumers.push_back({newName(), below(2) == 0 ? settings() : Overrides{}, gap()});
        if (below(3) == 0) {
            ConsumerSpec& first = group.consumers.front();
            first.start = 0s;
            first.overrides.subscribe = {{"t"}};
            first.assignment = {{{"t", 0}}};
            group.committed[{"t", 0}] = m_scenario.topics.front().records.front() / 2;
        }
        m_scenario.groups.push_back(group);
    }

    Action fault() {
        switch (below(12)) {
        case 0:
            return action::Add{anyGroup(), newName(), settings()};
        case 1:
            return action::Set{anyName(), {}, settings()};
        case 2:
            return action::Produce{pick({"t", "u"}), below(80)};
        case 3:
            return action::SetRate{pick({"t", "u"}), below(30) * oneRecordPerSecond / 2};
        default:
            return action::Process{pick({Verb::Stop, Verb::Kill, Verb::Start, Verb::Start, Verb::Restart,
                                         Verb::Hang, Verb::Resume}),
                                   anyName(), gap()};
        }
    }

    void calmDown() {
        Timeline& timeline = m_scenario.timeline;
        for (const ProducerSpec& producer : m_scenario.producers)
            timeline.push_back({calmFrom, action::SetRate{producer.name, 0}});
        for (const std::string& name : m_names) {
            timeline.push_back(
                {calmFrom, action::Set{name, {}, {{}, {{"processing", "1ms"}, {"commit", "async"}}}}});
            timeline.push_back({calmFrom, action::Process{below(3) == 0 ? Verb::Kill : Verb::Resume, name}});
        }
        // Once every earlier timeout has passed, a newcomer that agrees with any assignor reads all topics.
        for (const GroupSpec& group : m_scenario.groups)
            timeline.push_back(
                {calmFrom + 60s, action::Add{group.id,
                                             newName(),
                                             {{{"group.instance.id", std::nullopt},
                                               {"auto.offset.reset", "earliest"},
                                               {"max.poll.interval.ms", "15000"},
                                               {"partition.assignment.strategy",
                                                "range, roundrobin, sticky, cooperative-sticky"}},
                                              {{"processing", "1ms"}, {"commit", "async"}},
                                              {{"t", "u"}}}}});
    }

    Random m_random;
    Scenario m_scenario;
    std::vector<std::string> m_names;
    std::string m_usualAssignors;
};

} // namespace

Scenario randomScenario(std::uint64_t seed) {
    return Drawer(seed).draw();
}

} // namespace lab::test
