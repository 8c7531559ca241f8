#include "app/formats/spec_reader.h"

#include "app/words/wording.h"
#include "model/core/base/text.h"

namespace lab {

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
        if (records->is(YamlNode::Kind::List) && std::ssize(spec.records) != spec.partitions)
            field.check(Problem{Problem::Kind::RecordsPerPartition, "records",
                                std::to_string(spec.records.size()), std::to_string(spec.partitions)});
    }
    spec.config = patch(field, "config", ConfigScope::Topic);
    return spec;
}

ProducerSpec SpecReader::producer(const Field& field, bool inTimeline) {
    field.allowOnly(inTimeline ? "at, do, name, topic, rate, keys, shares, record-size, metadata-max-age"
                               : "name, topic, rate, keys, shares, record-size, metadata-max-age");
    const auto name = field.find("name");
    ProducerSpec spec{name ? name->text() : "", field.require("topic").text(),
                      field.require("rate").millionths()};
    if (const auto given = field.find("keys"))
        spec.keys = keys(*given);
    if (const auto shares = field.find("shares")) {
        if (field.find("keys"))
            shares->refuse(tr("a producer takes either keys or shares, not both"));
        spec.keys.mode = KeySpec::Mode::Shares;
        for (const Field& share : shares->items())
            spec.keys.shares.push_back(share.millionths());
    }
    if (const auto age = field.find("metadata-max-age"))
        spec.metadataMaxAge = age->duration();
    if (const auto size = field.find("record-size"))
        spec.recordSize = size->smallNumber();
    return spec;
}

KeySpec SpecReader::keys(const Field& field) {
    if (field.is(YamlNode::Kind::Map)) {
        KeySpec spec{KeySpec::Mode::Weighted};
        for (const Field& entry : field.entries())
            spec.weights.emplace_back(entry.key(), entry.millionths());
        return spec;
    }
    if (const auto mode = text::placeIn("even, none", text::lowered(field.text())))
        return {static_cast<KeySpec::Mode>(*mode)};
    if (!text::wholeNumber(field.text()))
        field.refuse(tr("keys must be even, none, a count of keys, or a map of key to weight"));
    return {KeySpec::Mode::Count, field.smallNumber()};
}

int SpecReader::concurrency(const Field& owner, int inherited) {
    const auto given = owner.find("concurrency");
    return given ? given->smallNumber() : inherited;
}

ConsumerSpec SpecReader::consumer(const Field& field, int groupConcurrency) {
    if (field.is(YamlNode::Kind::Scalar))
        return {.name = field.text(), .concurrency = groupConcurrency};
    field.allowOnly("name, start, config, app, subscribe, assignment, concurrency");
    ConsumerSpec spec{field.require("name").text(), overrides(field)};
    spec.concurrency = concurrency(field, groupConcurrency);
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
                         .arg(Wording::keyExcerpt(name)));
    return {name.substr(0, dash), static_cast<int>(*number)};
}

ConfigPatch SpecReader::patch(const Field& owner, std::string_view key, ConfigScope scope) {
    ConfigPatch result;
    const auto settings = owner.find(key);
    for (const Field& entry : settings ? settings->entries() : std::vector<Field>{}) {
        std::optional<std::string> value;
        for (const Field& item : entry.items())
            value = value ? *value + "," + item.text() : item.text();
        if (entry.is(YamlNode::Kind::List))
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

} // namespace lab
