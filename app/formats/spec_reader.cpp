#include "app/formats/spec_reader.h"

#include "app/formats/wording.h"
#include "model/base/text.h"

#include <algorithm>

namespace lab {
namespace {

using Kind = YamlNode::Kind;

/// In the order of action::Process::Verb.
constexpr std::string_view processVerbs = "stop, kill, start, restart, hang, resume";
constexpr std::string_view otherVerbs =
    "add, set, produce, set-rate, add-topic, add-producer, add-group, set-cluster";
/// Reserved by the format, and not simulated.
constexpr std::string_view unmodelledVerbs = "rolling-restart, disconnect, reconnect, throw, poison, "
                                             "add-partitions, kill-broker, start-broker, reset-offsets";

std::optional<int> placeIn(std::string_view list, const std::string& word) {
    const auto words = text::list(list);
    const auto found = std::find(words.begin(), words.end(), word);
    return found == words.end() ? std::nullopt : std::optional(static_cast<int>(found - words.begin()));
}

} // namespace

ClusterSpec SpecReader::cluster(const Field& field) {
    field.allowOnly("brokers, latency, config");
    ClusterSpec spec;
    if (const auto brokers = field.find("brokers"))
        spec.brokers = brokers->smallNumber();
    if (const auto latency = field.find("latency"))
        spec.latency = latency->duration();
    spec.config = patch(field, "config", ConfigScope::Broker);
    return spec;
}

TopicSpec SpecReader::topic(const Field& field, bool inTimeline) {
    field.allowOnly(inTimeline ? "at, do, name, partitions, records, config"
                               : "name, partitions, records, config");
    TopicSpec spec{field.require("name").text()};
    if (const auto partitions = field.find("partitions"))
        spec.partitions = partitions->smallNumber();
    if (const auto records = field.find("records")) {
        for (const Field& count : records->items())
            spec.records.push_back(count.wholeNumber());
        if (records->is(Kind::List) && std::ssize(spec.records) != spec.partitions)
            field.check(Problem{Problem::Kind::RecordsPerPartition, "records",
                                std::to_string(spec.records.size()), std::to_string(spec.partitions)});
    }
    spec.config = patch(field, "config", ConfigScope::Topic);
    return spec;
}

ProducerSpec SpecReader::producer(const Field& field, bool inTimeline) {
    field.allowOnly(inTimeline ? "at, do, name, topic, rate, keys, record-size"
                               : "name, topic, rate, keys, record-size");
    const auto name = field.find("name");
    ProducerSpec spec{name ? name->text() : "", field.require("topic").text(),
                      field.require("rate").millionths()};
    if (const auto given = field.find("keys"))
        spec.keys = keys(*given);
    if (const auto size = field.find("record-size"))
        spec.recordSize = size->smallNumber();
    return spec;
}

KeySpec SpecReader::keys(const Field& field) {
    if (field.is(Kind::Map)) {
        KeySpec spec{KeySpec::Mode::Weighted};
        for (const Field& entry : field.entries())
            spec.weights.emplace_back(entry.key(), entry.millionths());
        return spec;
    }
    if (const auto mode = placeIn("even, none", text::lowered(field.text())))
        return {static_cast<KeySpec::Mode>(*mode)};
    if (!text::wholeNumber(field.text()))
        field.refuse(tr("keys must be even, none, a count of keys, or a map of key to weight"));
    return {KeySpec::Mode::Count, field.smallNumber()};
}

ConsumerSpec SpecReader::consumer(const Field& field) {
    if (field.is(Kind::Scalar))
        return {field.text()};
    field.allowOnly("name, start, config, app, subscribe, assignment, concurrency");
    if (const auto concurrency = field.find("concurrency"); concurrency && concurrency->wholeNumber() != 1)
        field.check(Problem{Problem::Kind::NotModelled, "concurrency", concurrency->text()});
    ConsumerSpec spec{field.require("name").text(), overrides(field)};
    if (const auto start = field.find("start"))
        spec.start = start->duration();
    if (const auto assignment = field.find("assignment")) {
        spec.assignment.emplace();
        for (const Field& item : assignment->items())
            spec.assignment->push_back(partition(item, item.text()));
    }
    return spec;
}

Overrides SpecReader::overrides(const Field& owner) {
    Overrides result{patch(owner, "config", ConfigScope::Consumer), patch(owner, "app", ConfigScope::App)};
    if (const auto subscribe = owner.find("subscribe")) {
        result.subscribe.emplace();
        for (const Field& topic : subscribe->items())
            result.subscribe->push_back(topic.text());
    }
    return result;
}

NamedPartition SpecReader::partition(const Field& field, const std::string& name) {
    const std::size_t dash = name.rfind('-');
    const auto number = dash == std::string::npos ? std::nullopt : text::wholeNumber(name.substr(dash + 1));
    if (!number || *number > std::numeric_limits<int>::max())
        field.refuse(tr("'%1' is not a partition; write topic and number, as in orders-0")
                         .arg(Wording::excerpt(name)));
    return {name.substr(0, dash), static_cast<int>(*number)};
}

ConfigPatch SpecReader::patch(const Field& owner, std::string_view key, ConfigScope scope) {
    ConfigPatch result;
    const auto settings = owner.find(key);
    for (const Field& entry : settings ? settings->entries() : std::vector<Field>{}) {
        std::optional<std::string> value;
        for (const Field& item : entry.items())
            value = value ? *value + "," + item.text() : item.text();
        if (entry.is(Kind::List))
            value = value.value_or("");
        const Verdict problem = checkSetting(scope, entry.key(), value);
        if (problem && !problem->isWarning())
            entry.refuse(Wording::problem(*problem));
        if (problem)
            m_warnings.push_back({entry.line(), Wording::problem(*problem)});
        else
            result[entry.key()] = value;
    }
    return result;
}

TimedAction SpecReader::timedAction(const Field& field) {
    if (!field.is(Kind::Map))
        field.refuse(tr("a timeline entry looks like {at: 30s, do: kill, consumer: c1}"));
    Action what = action(field);
    return {field.require("at").duration(), std::move(what)};
}

Action SpecReader::action(const Field& field) {
    const std::string verb = text::lowered(field.require("do").text());
    if (const auto place = placeIn(processVerbs, verb)) {
        field.allowOnly(verb == "restart" ? "at, do, consumer, after" : "at, do, consumer");
        const auto after = field.find("after");
        return action::Process{static_cast<action::Process::Verb>(*place), field.require("consumer").text(),
                               after ? after->duration() : 0s};
    }
    if (verb == "add") {
        field.allowOnly("at, do, group, consumer, config, app, subscribe");
        return action::Add{field.require("group").text(), field.require("consumer").text(), overrides(field)};
    }
    if (verb == "set")
        return set(field);
    if (verb == "produce")
        return produce(field);
    if (verb == "set-rate") {
        field.allowOnly("at, do, producer, rate");
        return action::SetRate{field.require("producer").text(), field.require("rate").millionths()};
    }
    if (verb == "add-topic")
        return action::AddTopic{topic(field, true)};
    if (verb == "add-producer")
        return action::AddProducer{producer(field, true)};
    if (verb == "add-group") {
        field.allowOnly("at, do, group, config, app, subscribe");
        return action::AddGroup{field.require("group").text(), overrides(field)};
    }
    if (verb == "set-cluster") {
        field.allowOnly("at, do, config");
        return action::SetCluster{patch(field, "config", ConfigScope::Broker)};
    }
    const Field given = field.require("do");
    if (placeIn(unmodelledVerbs, verb))
        given.refuse(Wording::problem({Problem::Kind::NotModelled, "do", verb}));
    const std::string known = (qs(processVerbs) + ", " + qs(otherVerbs)).toStdString();
    const std::string nearest = text::nearest(verb, text::list(known));
    given.refuse(
        nearest.empty()
            ? Wording::problem({Problem::Kind::NotAChoice, "do", verb, known})
            : tr("unknown action '%1'; did you mean '%2'?").arg(Wording::excerpt(verb), qs(nearest)));
}

action::Set SpecReader::set(const Field& field) {
    field.allowOnly("at, do, consumer, group, config, app, subscribe");
    const auto consumer = field.find("consumer");
    const auto group = field.find("group");
    if (consumer.has_value() == group.has_value())
        field.refuse(tr("set takes either a consumer or a group"));
    return {consumer ? consumer->text() : "", group ? group->text() : "", overrides(field)};
}

action::Produce SpecReader::produce(const Field& field) {
    field.allowOnly("at, do, topic, count, key, partition");
    action::Produce result{field.require("topic").text(), field.require("count").wholeNumber()};
    if (const auto key = field.find("key"))
        result.key = key->text();
    if (const auto partition = field.find("partition"))
        result.partition = partition->smallNumber();
    return result;
}

} // namespace lab
