#include "app/formats/scenario_writer.h"

#include "model/core/base/text.h"

#include <yaml-cpp/emitter.h>

#include <algorithm>

namespace lab {
namespace {

/// Leaves out what equals its default, so that the file stays short enough to read.
class ScenarioWriter {
public:
    QByteArray write(const Scenario& scenario, const Branching& branching,
                     const std::vector<Bookmark>& bookmarks, const whatif::Plan& plan) {
        m_out << YAML::BeginMap;
        put("version", scenarioVersion);
        putUnless("title", scenario.title, "");
        putUnless("description", scenario.description, "");
        putUnless("seed", static_cast<std::int64_t>(scenario.seed), 1);
        put("duration", scenario.duration);
        if (scenario.cluster != ClusterSpec{})
            map("cluster", scenario.cluster);
        maps("topics", scenario.topics, YAML::Flow);
        if (!scenario.producers.empty())
            maps("producers", scenario.producers, YAML::Flow);
        maps("groups", scenario.groups, YAML::Block);
        if (!branching.shared.empty())
            maps("timeline", branching.shared, YAML::Flow);
        if (!branching.branches.empty()) {
            m_current = &branching.branches.at(branching.current);
            maps("branches", branching.branches, YAML::Block);
        }
        if (!bookmarks.empty())
            maps("bookmarks", bookmarks, YAML::Flow);
        if (plan != whatif::Plan())
            map("what-if", plan);
        m_out << YAML::EndMap;
        return QByteArray(m_out.c_str()) + '\n';
    }

    // What a describe() calls.
    ScenarioWriter& operator()(std::string_view verb) { return (*this)("do", std::string(verb)); }
    ScenarioWriter& operator()(const std::string& name, const auto& value) {
        put(name, value);
        return *this;
    }
    ScenarioWriter& operator()(const std::string& name, const auto& value, const auto& byDefault) {
        putUnless(name, value, byDefault);
        return *this;
    }
    ScenarioWriter& part(std::string_view /*keys*/, const auto&... values) {
        putPart(values...);
        return *this;
    }

private:
    template <class Value>
    static auto spelled(const Value& value) {
        if constexpr (std::is_enum_v<Value>)
            return std::string(name(value));
        else
            return value;
    }
    static std::string spelled(const NamedPartition& named) {
        return named.topic + "-" + std::to_string(named.partition);
    }
    static std::string spelled(Time time) { return text::spelled(time); }

    YAML::Emitter& key(const std::string& name) { return m_out << YAML::Key << name << YAML::Value; }
    template <class Value>
    void put(const std::string& name, const Value& value) {
        key(name) << spelled(value);
    }
    template <class Value, class Default>
    void putUnless(const std::string& name, const Value& value, const Default& byDefault) {
        if (value != byDefault)
            put(name, value);
    }
    template <class Value>
    void put(const std::string& name, const std::optional<Value>& value) {
        if (value)
            put(name, *value);
    }
    template <class Value>
    void list(const std::string& name, const std::vector<Value>& values) {
        key(name) << YAML::Flow << YAML::BeginSeq;
        for (const Value& value : values)
            m_out << spelled(value);
        m_out << YAML::EndSeq;
    }
    void map(const std::string& name, const auto& spec) {
        key(name) << YAML::BeginMap;
        fields(spec);
        m_out << YAML::EndMap;
    }
    void setting(const std::optional<std::string>& value) {
        if (value)
            m_out << *value;
        else
            m_out << YAML::Null;
    }
    template <class Spec>
    void maps(const std::string& name, const std::vector<Spec>& specs, YAML::EMITTER_MANIP style) {
        key(name) << (specs.empty() ? YAML::Flow : YAML::Block) << YAML::BeginSeq;
        for (const Spec& spec : specs) {
            m_out << style << YAML::BeginMap;
            fields(spec);
            m_out << YAML::EndMap;
        }
        m_out << YAML::EndSeq;
    }
    void patch(const std::string& name, ConfigScope scope, ConfigPatch settings) {
        std::erase_if(settings, [&](const auto& entry) { return !findSetting(scope, entry.first); });
        if (settings.empty())
            return;
        key(name);
        entries(settings);
    }
    void entries(const auto& settings) {
        m_out << YAML::BeginMap;
        for (const auto& [name, value] : settings) {
            key(name);
            setting(value);
        }
        m_out << YAML::EndMap;
    }

    void putPart(const Overrides& overrides) {
        if (overrides.subscribe)
            list("subscribe", *overrides.subscribe);
        patch("config", ConfigScope::Consumer, overrides.config);
        patch("app", ConfigScope::App, overrides.app);
        patch("kubernetes", ConfigScope::Kubernetes, overrides.kubernetes);
    }
    void putPart(Rate rate) { put("rate", text::decimal(rate)); }
    void putPart(const ConfigPatch& config, ConfigScope scope) { patch("config", scope, config); }
    void putPart(const TopicSpec& topic) {
        put("partitions", topic.partitions);
        if (topic.records.size() == 1)
            put("records", topic.records.front());
        else if (!topic.records.empty())
            list("records", topic.records);
        if (!topic.labels.empty())
            list("labels", topic.labels);
    }
    void putPart(const KeySpec& keys) {
        switch (keys.mode) {
        case KeySpec::Mode::Even:
            return;
        case KeySpec::Mode::None:
            return put("keys", std::string("none"));
        case KeySpec::Mode::Count:
            return put("keys", keys.count);
        case KeySpec::Mode::Weighted:
            key("keys") << YAML::BeginMap;
            for (const auto& [name, weight] : keys.weights)
                put(name, text::decimal(weight));
            m_out << YAML::EndMap;
            return;
        case KeySpec::Mode::Shares:
            key("shares") << YAML::Flow << YAML::BeginSeq;
            for (const std::int64_t share : keys.shares)
                m_out << text::decimal(share);
            m_out << YAML::EndSeq;
        }
    }
    void putPart(const action::Process& process) {
        if (process.fromCoordinator)
            key("from") << "coordinator";
    }
    void putPart(const action::Intercept& intercept) {
        put(intercept.response ? "response" : "request", intercept.api);
    }
    void putPart(const action::ResetOffsets& reset) {
        using To = action::ResetOffsets::To;
        if (reset.to == To::Earliest || reset.to == To::Latest)
            key("to") << (reset.to == To::Earliest ? "earliest" : "latest");
        else if (reset.to == To::Shift)
            put("shift-by", reset.offset);
        else // The tool takes one below 0 for the log's start, and a file takes none.
            put("to", std::max<Offset>(reset.offset, 0));
        put("topic", reset.topic);
        if (reset.topic)
            putPart(reset.partitions);
    }
    void putPart(const std::vector<int>& partitions) {
        if (!partitions.empty())
            list("partitions", partitions);
    }

    /// It takes a copy, as the same describe() serves for reading.
    void fields(auto described) { described.describe(*this); }
    /// Its overrides come last, as a consumer's do.
    void fields(action::Add add) {
        const Overrides overrides = std::exchange(add.overrides, {});
        add.describe(*this);
        putPart(overrides);
    }
    void fields(const ConsumerSpec& consumer) {
        put("name", consumer.name);
        putUnless("start", consumer.start, 0s);
        putUnless("concurrency", consumer.concurrency, 1);
        putPart(consumer.overrides);
        if (consumer.assignment)
            list("assignment", *consumer.assignment);
    }
    void fields(const GroupSpec& group) {
        put("id", group.id);
        putUnless("type", group.type, GroupType::Consumer);
        putPart(group.defaults);
        maps("consumers", group.consumers, YAML::Flow);
        if (group.committed.empty())
            return;
        key("committed") << YAML::BeginMap;
        for (const auto& [partition, offset] : group.committed)
            put(spelled(partition), offset);
        m_out << YAML::EndMap;
    }
    void fields(const SavedBranch& branch) {
        put("name", branch.name);
        put("fork", branch.fork);
        putUnless("current", &branch == m_current, false);
        if (!branch.actions.empty())
            maps("timeline", branch.actions, YAML::Flow);
    }
    void fields(const Bookmark& mark) {
        put("at", mark.moment.time);
        putUnless("step", mark.moment.steps, Moment::endOf({}).steps);
        putUnless("branch", mark.branch.toStdString(), "");
        put("name", mark.name.toStdString());
    }
    void fields(const TimedAction& entry) {
        put("at", entry.at);
        std::visit([this](const auto& what) { this->fields(what); }, entry.action);
    }
    void fields(const whatif::Plan& plan) {
        const auto length = [this](const std::string& name, Time value) {
            put(name, writtenLength(value).toStdString());
        };
        putUnless("group", plan.group, "");
        if (!plan.trials.empty())
            list("trials", std::vector(plan.trials.begin(), plan.trials.end()));
        if (plan.downtime)
            length("downtime", *plan.downtime);
        put("runs-as", plan.runsAs);
        putUnless("surge-times", plan.surge.times, whatif::Surge{}.times);
        if (plan.surge.length != whatif::Surge{}.length)
            length("surge-for", plan.surge.length);
        if (plan.length)
            length("duration", *plan.length);
        if (plan.changesAt > 0s)
            length("changes-at", plan.changesAt);
        if (!plan.variations.empty())
            maps("variants", plan.variations, YAML::Flow);
        if (plan.sweep)
            map("sweep", *plan.sweep);
        if (plan.limits != whatif::usualLimits)
            map("limits", plan.limits);
    }
    void fields(const whatif::Variation& variation) {
        put("way", variation.way);
        if (variation.changes.empty())
            return;
        key("with") << YAML::Flow;
        entries(variation.changes);
    }
    void fields(const whatif::SweepPlan& sweep) {
        fields(sweep.base);
        put("set", sweep.key);
        key("values") << YAML::Flow << YAML::BeginSeq;
        for (const std::string& each : sweep.values)
            setting(whatif::changeOf(sweep.key, each).value);
        m_out << YAML::EndSeq;
        putUnless("seeds", sweep.seeds, whatif::SweepPlan{}.seeds);
    }

    YAML::Emitter m_out;
    const SavedBranch* m_current = nullptr;
};

} // namespace

QByteArray writeScenario(const Scenario& scenario) {
    return ScenarioWriter().write(scenario, {scenario.timeline}, {}, {});
}

QByteArray writeScenario(const Scenario& scenario, const Branching& branching,
                         const std::vector<Bookmark>& bookmarks, const whatif::Plan& plan) {
    return ScenarioWriter().write(scenario, branching, bookmarks, plan);
}

QByteArray writeScenario(const ScenarioReading& reading) {
    const Scenario& scenario = reading.scenario.value();
    return writeScenario(scenario, reading.branching.value_or(Branching{scenario.timeline}),
                         reading.bookmarks, reading.plan);
}

QString writtenLength(Time length) {
    for (const auto& [unit, name] : {std::pair<Time, char>(24h, 'd'), {1h, 'h'}, {1min, 'm'}})
        if (length > unit && length % unit == 0s)
            return QString::number(length / unit) + QLatin1Char(name);
    return QString::fromStdString(text::decimal(length.count())) + u's';
}

} // namespace lab
