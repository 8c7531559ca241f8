#include "app/formats/spec_reader.h"

#include "app/words/wording.h"
#include "model/core/base/text.h"

namespace lab {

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
    result.kubernetes = patch(owner, "kubernetes", ConfigScope::Kubernetes);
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

/// Turns `processing: {median: 20ms, p99: 2s}` and `readinessProbe: {periodSeconds: 5}` into flat keys.
std::vector<Field> SpecReader::flattened(const Field& settings, ConfigScope scope,
                                         const std::string& prefix) {
    std::vector<Field> flat;
    for (const Field& entry : settings.entries()) {
        const bool nests = entry.is(YamlNode::Kind::Map);
        if (nests && scope == ConfigScope::App && entry.key() == "processing") {
            entry.allowOnly("median, p99");
            const Field median = entry.require("median");
            const Field p99 = entry.require("p99");
            if (p99.duration() < median.duration())
                p99.refuse(Wording::problem({Problem::Kind::BelowMinimum, "p99", p99.text(), median.text()}));
            flat.emplace_back("processing", median.line(), median.node());
            flat.emplace_back("processing-p99", p99.line(), p99.node());
        } else if (nests && scope == ConfigScope::Kubernetes && std::ranges::count(prefix, '.') < 2) {
            std::ranges::move(flattened(entry, scope, prefix + entry.key() + "."), std::back_inserter(flat));
        } else {
            flat.push_back(prefix.empty() ? entry : Field(prefix + entry.key(), entry.line(), entry.node()));
        }
    }
    return flat;
}

ConfigPatch SpecReader::patch(const Field& owner, std::string_view key, ConfigScope scope) {
    ConfigPatch result;
    const auto settings = owner.find(key);
    for (const Field& entry : settings ? flattened(*settings, scope) : std::vector<Field>{}) {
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
