#include "app/formats/scenario_writer.h"

#include "app/formats/plan_writer.h"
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
        put("version", plan != whatif::Plan()       ? planVersion
                       : !bookmarks.empty()         ? bookmarksVersion
                       : branching.branches.empty() ? scenarioVersion
                                                    : branchingVersion);
        putUnless("title", scenario.title, "");
        putUnless("description", scenario.description, "");
        putUnless("seed", static_cast<std::int64_t>(scenario.seed), 1);
        put("duration", scenario.duration);
        if (scenario.cluster != ClusterSpec{}) {
            key("cluster") << YAML::BeginMap;
            putUnless("brokers", scenario.cluster.brokers, ClusterSpec{}.brokers);
            putUnless("latency", scenario.cluster.latency, ClusterSpec{}.latency);
            patch("config", ConfigScope::Broker, scenario.cluster.config);
            m_out << YAML::EndMap;
        }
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
        m_out << YAML::EndMap;
        return QByteArray(m_out.c_str()) + '\n' + (plan == whatif::Plan() ? QByteArray() : writePlan(plan));
    }

private:
    static std::string decimal(std::int64_t millionths) {
        std::string fraction = std::to_string(1'000'000 + millionths % 1'000'000).substr(1);
        fraction.erase(fraction.find_last_not_of('0') + 1);
        return std::to_string(millionths / 1'000'000) + (fraction.empty() ? "" : "." + fraction);
    }
    template <class Enum>
    static std::string word(std::string_view words, Enum value) {
        return text::list(words).at(static_cast<std::size_t>(value));
    }
    template <class Value>
    static Value spelled(const Value& value) {
        return value;
    }
    static std::string spelled(const NamedPartition& named) {
        return named.topic + "-" + std::to_string(named.partition);
    }
    static std::string spelled(Time time) {
        if (time % 1s != 0s)
            return time < 1s ? decimal(time.count() * 1000) + "ms" : decimal(time.count()) + "s";
        return time > 0s && time % 1min == 0s ? std::to_string(time / 1min) + "m"
                                              : std::to_string(time / 1s) + "s";
    }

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
    void putIfSet(const std::string& name, const std::optional<Value>& value) {
        if (value)
            put(name, *value);
    }
    void verb(const std::string& name) { put("do", name); }
    template <class Value>
    void list(const std::string& name, const std::vector<Value>& values) {
        key(name) << YAML::Flow << YAML::BeginSeq;
        for (const Value& value : values)
            m_out << spelled(value);
        m_out << YAML::EndSeq;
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
        key(name) << YAML::BeginMap;
        for (const auto& [setting, value] : settings) {
            if (value)
                put(setting, *value);
            else
                key(setting) << YAML::Null;
        }
        m_out << YAML::EndMap;
    }

    void fields(const Overrides& overrides) {
        if (overrides.subscribe)
            list("subscribe", *overrides.subscribe);
        patch("config", ConfigScope::Consumer, overrides.config);
        patch("app", ConfigScope::App, overrides.app);
    }
    void fields(const TopicSpec& topic) {
        put("name", topic.name);
        put("partitions", topic.partitions);
        if (topic.records.size() == 1)
            put("records", topic.records.front());
        else if (!topic.records.empty())
            list("records", topic.records);
        patch("config", ConfigScope::Topic, topic.config);
    }
    void fields(const ProducerSpec& producer) {
        putUnless("name", producer.name, "");
        put("topic", producer.topic);
        put("rate", decimal(producer.rate));
        if (producer.keys.mode == KeySpec::Mode::None) {
            key("keys") << "none";
        } else if (producer.keys.mode == KeySpec::Mode::Count) {
            put("keys", producer.keys.count);
        } else if (producer.keys.mode == KeySpec::Mode::Weighted) {
            key("keys") << YAML::BeginMap;
            for (const auto& [name, weight] : producer.keys.weights)
                put(name, decimal(weight));
            m_out << YAML::EndMap;
        } else if (producer.keys.mode == KeySpec::Mode::Shares) {
            key("shares") << YAML::Flow << YAML::BeginSeq;
            for (const std::int64_t share : producer.keys.shares)
                m_out << decimal(share);
            m_out << YAML::EndSeq;
        }
        putUnless("record-size", producer.recordSize, ProducerSpec{}.recordSize);
        putUnless("metadata-max-age", producer.metadataMaxAge, ProducerSpec{}.metadataMaxAge);
    }
    void fields(const ConsumerSpec& consumer) {
        put("name", consumer.name);
        putUnless("start", consumer.start, 0s);
        putUnless("concurrency", consumer.concurrency, 1);
        fields(consumer.overrides);
        if (consumer.assignment)
            list("assignment", *consumer.assignment);
    }
    void fields(const GroupSpec& group) {
        put("id", group.id);
        fields(group.defaults);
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
        putIfSet("fork", branch.fork);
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
        std::visit([this](const auto& what) { this->act(what); }, entry.action);
    }

    void act(const action::Add& add) {
        verb("add");
        put("group", add.group);
        put("consumer", add.consumer);
        putUnless("concurrency", add.concurrency, 1);
        fields(add.overrides);
    }
    void act(const action::Process& process) {
        using Verbs = action::Process::Verb;
        verb(word("stop, kill, start, restart, hang, resume, throw, disconnect, reconnect", process.verb));
        put("consumer", process.consumer);
        if (process.verb == Verbs::Restart)
            putUnless("after", process.after, 0s);
        if (process.fromCoordinator &&
            (process.verb == Verbs::Disconnect || process.verb == Verbs::Reconnect))
            key("from") << "coordinator";
    }
    void act(const action::Set& set) {
        verb("set");
        put(set.consumer.empty() ? "group" : "consumer", set.consumer.empty() ? set.group : set.consumer);
        fields(set.overrides);
    }
    void act(const action::Produce& produce) {
        verb("produce");
        put("topic", produce.topic);
        put("count", produce.count);
        putIfSet("key", produce.key);
        putIfSet("partition", produce.partition);
    }
    void act(const action::SetRate& set) {
        verb("set-rate");
        put("producer", set.producer);
        put("rate", decimal(set.rate));
    }
    void act(const action::AddTopic& add) {
        verb("add-topic");
        fields(add.topic);
    }
    void act(const action::AddProducer& add) {
        verb("add-producer");
        fields(add.producer);
    }
    void act(const action::AddGroup& add) {
        verb("add-group");
        put("group", add.group);
        fields(add.defaults);
    }
    void act(const action::SetCluster& set) {
        verb("set-cluster");
        patch("config", ConfigScope::Broker, set.config);
    }
    void act(const action::SetTopic& set) {
        verb("set-topic");
        put("topic", set.topic);
        patch("config", ConfigScope::Topic, set.config);
    }
    void act(const action::AddPartitions& add) {
        verb("add-partitions");
        put("topic", add.topic);
        put("total", add.total);
    }
    void act(const action::Poison& poison) {
        verb("poison");
        put("topic", poison.partition.topic);
        put("partition", poison.partition.partition);
        put("offset", poison.offset);
    }
    void act(const action::RollingRestart& restart) {
        verb("rolling-restart");
        put("group", restart.group);
        put("every", restart.every);
        putUnless("after", restart.after, 0s);
        fields(restart.overrides);
    }
    void act(const action::SwitchProtocol& change) {
        verb("switch-protocol");
        put("group", change.group);
        put("to", word("eager, cooperative, consumer", change.to));
    }
    void act(const action::Broker& broker) {
        verb(word("kill-broker, start-broker", broker.verb));
        put("broker", broker.broker);
    }
    void act(const action::ResetOffsets& reset) {
        using To = action::ResetOffsets::To;
        verb("reset-offsets");
        put("group", reset.group);
        if (reset.to == To::Earliest || reset.to == To::Latest)
            put("to", word("earliest, latest", reset.to));
        else if (reset.to == To::Shift)
            put("shift-by", reset.offset);
        else // The tool takes one below 0 for the log's start, and a file takes none.
            put("to", std::max<Offset>(reset.offset, 0));
        putIfSet("topic", reset.topic);
        if (reset.topic && !reset.partitions.empty())
            list("partitions", reset.partitions);
    }
    void act(const action::Intercept& intercept) {
        verb(intercept.delay ? "delay-message" : "drop-message");
        put("consumer", intercept.consumer);
        put(intercept.response ? "response" : "request", std::string(name(intercept.api)));
        putIfSet("by", intercept.delay);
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

} // namespace lab
