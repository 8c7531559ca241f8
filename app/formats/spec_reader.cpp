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
