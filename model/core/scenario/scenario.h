#pragma once

#include "model/core/config/configs.h"
#include "model/core/protocol/messages.h"

#include <variant>

/// A scenario as plain data, referring to things by name. Setup checks it and World runs it.
///
/// A describe() says how its struct stands in a scenario file, for reading and for writing:
///   as(verb)                    what follows `do:`
///   as(key, value)              a key that must be there, unless the value is a std::optional
///   as(key, value, byDefault)   a key that may be left out
///   as.part(keys, value)        keys with rules of their own, which SpecReader and ScenarioWriter spell out
namespace lab {

/// Millionths of a record per second, so that runs involve no floating point.
using Rate = std::int64_t;
inline constexpr Rate oneRecordPerSecond = 1'000'000;

struct ClusterSpec {
    int brokers = 3;
    Time latency = 2ms;
    ConfigPatch config;
    bool operator==(const ClusterSpec&) const = default;
    void describe(auto& as) {
        as("brokers", brokers, ClusterSpec{}.brokers)("latency", latency, ClusterSpec{}.latency);
        as.part("config", config, ConfigScope::Broker);
    }
};

struct TopicSpec {
    std::string name;
    int partitions = 1;
    /// At time 0: none, one count for all partitions, or one for each.
    std::vector<Offset> records{};
    ConfigPatch config{};
    /// What its records say, in turn. They are only shown.
    std::vector<std::string> labels{};
    /// Only Setup sets this. The topic keeps its place, so that what became of its records can be shown.
    bool deleted = false;
    bool operator==(const TopicSpec&) const = default;
    void describe(auto& as) {
        as("name", name)
            .part("partitions, records, labels", *this)
            .part("config", config, ConfigScope::Topic);
    }
};

struct KeySpec {
    enum class Mode { Even, None, Count, Weighted, Shares };
    Mode mode = Mode::Even;
    int count = 0;
    /// Weights in millionths.
    std::vector<std::pair<std::string, std::int64_t>> weights{};
    /// For keys that are unknown: a weight for each partition, in millionths.
    std::vector<std::int64_t> shares{};
    bool operator==(const KeySpec&) const = default;
};

struct ProducerSpec {
    std::string name;
    std::string topic;
    Rate rate = 0;
    KeySpec keys{};
    int recordSize = 100;
    /// Its metadata.max.age.ms.
    Time metadataMaxAge = 5min;
    /// Traffic that follows a day rises from `rate` to so many times that, and falls back.
    int dailyPeak = 1;
    Time day = 24h;
    bool operator==(const ProducerSpec&) const = default;
    void describe(auto& as) {
        as("name", name, "")("topic", topic).part("rate", rate).part("keys, shares", keys);
        as("record-size", recordSize, ProducerSpec{}.recordSize);
        as("metadata-max-age", metadataMaxAge, ProducerSpec{}.metadataMaxAge);
        as("daily-peak", dailyPeak, 1)("day", day, ProducerSpec{}.day);
    }
};

/// Changes to a group's or a consumer's settings, key by key.
struct Overrides {
    ConfigPatch config{};
    ConfigPatch app{};
    std::optional<std::vector<std::string>> subscribe{};
    /// Only for a whole group.
    ConfigPatch kubernetes{};
    bool operator==(const Overrides&) const = default;
    void describe(auto& as) { as.part("config, app, subscribe, kubernetes", *this); }
};

struct NamedPartition {
    std::string topic;
    int partition = 0;
    auto operator<=>(const NamedPartition&) const = default;
};

struct ConsumerSpec {
    std::string name;
    Overrides overrides{};
    Time start{};
    /// Makes it a member of a group that is Stable at time 0.
    std::optional<std::vector<NamedPartition>> assignment{};
    /// How many members its process holds.
    int concurrency = 1;
    bool operator==(const ConsumerSpec&) const = default;
};

struct GroupSpec {
    std::string id;
    Overrides defaults{};
    std::vector<ConsumerSpec> consumers{};
    std::map<NamedPartition, Offset> committed{};
    GroupType type = GroupType::Consumer;
    bool operator==(const GroupSpec&) const = default;
};

namespace action {

struct Add {
    std::string group;
    std::string consumer;
    Overrides overrides{};
    int concurrency = 1;
    bool operator==(const Add&) const = default;
    void describe(auto& as) {
        overrides.describe(as("add")("group", group)("consumer", consumer));
        as("concurrency", concurrency, 1);
    }
};

/// What can be done to a consumer's process.
struct Process {
    LAB_MEMBER_ENUM(Verb, Dashed, Stop, Kill, Start, Restart, Hang, Resume, Throw, Disconnect, Reconnect,
                    Freeze);
    Verb verb = Verb::Stop;
    /// A process, or one of its members. Only hang, resume and throw single that member out.
    std::string consumer;
    /// For a restart, the time between stopping and starting. For a freeze, its length.
    Time after{};
    /// For a disconnect: its fetches still get through.
    bool fromCoordinator = false;
    bool operator==(const Process&) const = default;
    void describe(auto& as) {
        as(name(verb))("consumer", consumer);
        if (verb == Verb::Restart)
            as("after", after, 0s);
        if (verb == Verb::Freeze)
            as("for", after);
        if (verb == Verb::Disconnect || verb == Verb::Reconnect)
            as.part("from", *this);
    }
};

/// Names a consumer or, with `consumer` empty, a group and all its consumers.
struct Set {
    std::string consumer;
    std::string group;
    Overrides overrides;
    bool operator==(const Set&) const = default;
    void describe(auto& as) {
        as("set")("consumer", consumer, "");
        if (consumer.empty())
            as("group", group, "");
        overrides.describe(as);
    }
};

struct Produce {
    std::string topic;
    std::int64_t count = 1;
    std::optional<std::string> key{};
    std::optional<int> partition{};
    /// What the records say. It is only shown.
    std::optional<std::string> label{};
    bool operator==(const Produce&) const = default;
    void describe(auto& as) {
        as("produce")("topic", topic)("count", count)("key", key)("partition", partition)("label", label);
    }
};

struct SetRate {
    std::string producer;
    Rate rate = 0;
    /// How long it takes to get there.
    Time over{};
    /// How long it stays there before it goes back in the same way, if it does.
    std::optional<Time> length{};
    bool operator==(const SetRate&) const = default;
    void describe(auto& as) {
        as("set-rate")("producer", producer).part("rate", rate)("over", over, 0s)("for", length);
    }
};

/// Trouble in the service that a group calls for each record. It replaces any earlier trouble.
struct Downstream {
    LAB_MEMBER_ENUM(Verb, Dashed, Slow, Stop, Restore);
    Verb verb = Verb::Slow;
    std::string group;
    /// How many times as long a record takes.
    int times = 10;
    std::optional<Time> length{};
    bool operator==(const Downstream&) const = default;
    void describe(auto& as) {
        as(std::string(name(verb)) + "-downstream")("group", group);
        if (verb == Verb::Slow)
            as("times", times);
        if (verb != Verb::Restore)
            as("for", length);
    }
};

struct AddTopic {
    TopicSpec topic;
    bool operator==(const AddTopic&) const = default;
    void describe(auto& as) { topic.describe(as("add-topic")); }
};

struct AddProducer {
    ProducerSpec producer;
    bool operator==(const AddProducer&) const = default;
    void describe(auto& as) { producer.describe(as("add-producer")); }
};

/// An empty group; Add gives it consumers.
struct AddGroup {
    std::string group;
    Overrides defaults;
    GroupType type = GroupType::Consumer;
    bool operator==(const AddGroup&) const = default;
    void describe(auto& as) {
        defaults.describe(as("add-group")("group", group)("type", type, GroupType::Consumer));
    }
};

struct SetCluster {
    ConfigPatch config;
    bool operator==(const SetCluster&) const = default;
    void describe(auto& as) { as("set-cluster").part("config", config, ConfigScope::Broker); }
};

struct SetTopic {
    std::string topic;
    ConfigPatch config;
    bool operator==(const SetTopic&) const = default;
    void describe(auto& as) { as("set-topic")("topic", topic).part("config", config, ConfigScope::Topic); }
};

struct AddPartitions {
    std::string topic;
    int total = 0;
    bool operator==(const AddPartitions&) const = default;
    void describe(auto& as) { as("add-partitions")("topic", topic)("total", total); }
};

struct Poison {
    NamedPartition partition;
    Offset offset = 0;
    bool operator==(const Poison&) const = default;
    void describe(auto& as) {
        as("poison")("topic", partition.topic)("partition", partition.partition)("offset", offset);
    }
};

struct RollingRestart {
    std::string group;
    /// Kubernetes goes at its own pace, and has no use for these two.
    Time every{};
    Time after{};
    Overrides overrides{};
    bool operator==(const RollingRestart&) const = default;
    void describe(auto& as) {
        overrides.describe(as("rolling-restart")("group", group)("every", every, 0s)("after", after, 0s));
    }
};

/// Stops the whole group, removes the members that are left, and starts it again in the new style. Or it
/// restarts one process after another, while the others go on.
struct SwitchProtocol {
    LAB_MEMBER_ENUM(Way, Dashed, Stop, Rolling);
    static constexpr Time usualPace = 20s;
    std::string group;
    RebalanceStyle to = RebalanceStyle::Eager;
    Way way = Way::Stop;
    /// As in a RollingRestart. Processes that stop together stay down for `after` too.
    Time every = usualPace;
    Time after{};
    [[nodiscard]] RollingRestart asRollingRestart() const { return {group, every, after, {patchFor(to)}}; }
    bool operator==(const SwitchProtocol&) const = default;
    void describe(auto& as) {
        as("switch-protocol")("group", group)("to", to)("way", way, Way::Stop)("every", every,
                                                                               usualPace)("after", after, 0s);
    }
};

struct DeleteTopic {
    std::string topic;
    bool operator==(const DeleteTopic&) const = default;
    void describe(auto& as) { as("delete-topic")("topic", topic); }
};

/// Kafka forgets it and its offsets. Its consumers can start it again.
struct DeleteGroup {
    std::string group;
    bool operator==(const DeleteGroup&) const = default;
    void describe(auto& as) { as("delete-group")("group", group); }
};

struct DeleteOffsets {
    std::string group;
    std::string topic;
    /// Without any, all of the topic's.
    std::vector<int> partitions{};
    bool operator==(const DeleteOffsets&) const = default;
    void describe(auto& as) {
        as("delete-offsets")("group", group)("topic", topic).part("partitions", partitions);
    }
};

/// Admin.removeMembersFromConsumerGroup(), for one static member.
struct RemoveMember {
    std::string group;
    std::string instance;
    bool operator==(const RemoveMember&) const = default;
    void describe(auto& as) { as("remove-member")("group", group)("instance", instance); }
};

struct Broker {
    LAB_MEMBER_ENUM(Verb, Dashed, Kill, Start);
    Verb verb = Verb::Kill;
    BrokerId broker = noBroker;
    bool operator==(const Broker&) const = default;
    void describe(auto& as) { as(std::string(name(verb)) + "-broker")("broker", broker); }
};

struct ResetOffsets {
    enum class To { Earliest, Latest, Offset, Shift };
    std::string group;
    To to = To::Earliest;
    /// The offset, or the distance of a shift.
    Offset offset = 0;
    /// Without it, all topics that the group subscribes to or has committed on.
    std::optional<std::string> topic{};
    /// Of that topic; without any, all of them.
    std::vector<int> partitions{};
    bool operator==(const ResetOffsets&) const = default;
    void describe(auto& as) {
        as("reset-offsets")("group", group).part("to, shift-by, topic, partitions", *this);
    }
};

/// Catches the next message of this kind to arrive between a consumer and a broker.
struct Intercept {
    std::string consumer;
    Api api = Api::Heartbeat;
    bool response = false;
    /// Without it, the message is dropped.
    std::optional<Time> delay{};
    bool operator==(const Intercept&) const = default;
    void describe(auto& as) {
        as(delay ? "delay-message" : "drop-message")("consumer", consumer).part("request, response", *this);
        if (delay)
            as("by", *delay);
    }
};

} // namespace action

using Action =
    std::variant<action::Process, action::Add, action::Set, action::RollingRestart, action::SwitchProtocol,
                 action::Poison, action::Produce, action::SetRate, action::AddPartitions, action::Broker,
                 action::ResetOffsets, action::Intercept, action::AddTopic, action::SetTopic,
                 action::AddProducer, action::AddGroup, action::SetCluster, action::Downstream,
                 action::DeleteTopic, action::DeleteGroup, action::DeleteOffsets, action::RemoveMember>;

struct TimedAction {
    Time at{};
    Action action;
    bool operator==(const TimedAction&) const = default;
};
/// Sorted by time. An action runs after everything else that is due at its time.
using Timeline = std::vector<TimedAction>;

struct Scenario {
    std::string title;
    std::string description;
    std::uint64_t seed = 1;
    Time duration = 2min;
    ClusterSpec cluster;
    std::vector<TopicSpec> topics;
    std::vector<ProducerSpec> producers;
    std::vector<GroupSpec> groups;
    Timeline timeline;
    /// Ids that a real cluster gave its members, oldest first. They are used before random ones.
    std::vector<std::string> memberIds;
    /// The same for topics, by name: the uniform assignor's result depends on them.
    std::map<std::string, TopicUuid> topicIds;
    bool operator==(const Scenario&) const = default;
};

} // namespace lab
