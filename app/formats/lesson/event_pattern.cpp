#include "app/formats/lesson/event_pattern.h"

#include "app/formats/yaml_fields.h"
#include "app/words/trace.h"
#include "app/words/wording.h"

namespace lab {
namespace {

const EventFields* kindNamed(const QString& word) {
    const auto found = std::ranges::find(eventKinds(), word.toLower().toStdString(), &EventFields::kind);
    return found == eventKinds().end() ? nullptr : &*found;
}

template <class Item>
std::vector<std::string> namesIn(const std::vector<Item>& items, std::string_view Item::*name) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Item& item : items)
        names.emplace_back(item.*name);
    return names;
}

bool hasName(const Setup& setup, std::string_view key, const std::string& name) {
    if (key == "consumer")
        return !setup.consumersNamed(name).empty();
    if (key == "group")
        return setup.groupId(name).valid();
    if (key == "topic")
        return setup.topicId(name).valid();
    if (key == "producer")
        return setup.producerId(name).valid();
    const auto partition = setup.partitionNamed(name);
    return partition && setup.nameOf(*partition) == name;
}

} // namespace

EventPattern::EventPattern(const QString& source, int line, int version) : m_line(line) {
    if (version == 1) {
        m_search.emplace(source);
        return;
    }
    static const QRegularExpression looseSign(R"(\s*([=|])\s*(?=([^"]*"[^"]*")*[^"]*$))");
    if (constexpr qsizetype longest = 600; source.size() > longest)
        refuse(tr("an event takes at most %1 characters").arg(longest));
    static const QRegularExpression unbroken(R"((?:"[^"]*"?|[^\s"])+)");
    QStringList words;
    for (const QRegularExpressionMatch& match :
         unbroken.globalMatch(QString(source).replace(looseSign, "\\1")))
        words << match.captured().remove(u'"');
    const EventFields* kind = kindNamed(words.value(0));
    if (!kind) {
        const std::string given = words.value(0).toStdString();
        const std::string nearest = text::nearest(given, namesIn(eventKinds(), &EventFields::kind));
        refuse(nearest.empty() ? tr("unknown kind of event '%1'; `rebalance-lab events` lists them")
                                     .arg(Wording::keyExcerpt(given))
                               : tr("unknown kind of event '%1'; did you mean '%2'?")
                                     .arg(Wording::keyExcerpt(given), qs(nearest)));
    }
    m_wanted.kind = kind->kind;
    for (const QString& word : words.mid(1))
        m_wanted.fields.push_back(readField(word, *kind));
}

EventField EventPattern::readField(const QString& word, const EventFields& kind) const {
    const std::string key = word.section(u'=', 0, 0).toLower().toStdString();
    const auto known = std::ranges::find(kind.fields, key, &EventField::key);
    const QString values = word.section(u'=', 1);
    if (known == kind.fields.end() || values.isEmpty()) {
        const std::vector<std::string> keys = namesIn(kind.fields, &EventField::key);
        const std::string nearest = text::nearest(key, keys);
        QStringList all;
        std::ranges::transform(keys, std::back_inserter(all), qs);
        if (values.isEmpty())
            refuse(tr("write '%1' as field=value; the fields of %2 are %3")
                       .arg(Wording::keyExcerpt(key), qs(kind.kind), all.join(", ")));
        refuse(nearest.empty() ? tr("%1 has no field '%2'; its fields are %3")
                                     .arg(qs(kind.kind), Wording::keyExcerpt(key), all.join(", "))
                               : tr("%1 has no field '%2'; did you mean '%3'?")
                                     .arg(qs(kind.kind), Wording::keyExcerpt(key), qs(nearest)));
    }
    EventField field{known->key, known->type};
    for (const QString& value : values.split(u'|'))
        field.values.push_back(readValue(value.toStdString(), *known));
    return field;
}

/// Gives it as fieldsOf() spells it.
std::string EventPattern::readValue(const std::string& value, const EventField& field) const {
    const YamlNode node{YamlNode::Kind::Scalar, m_line, value};
    const Field given(std::string(field.key), m_line, node);
    switch (field.type) {
    case EventField::Type::Number:
        return std::to_string(given.wholeNumber());
    case EventField::Type::Duration:
        return text::spelled(given.duration());
    case EventField::Type::Choice:
        return given.oneOf(field.choices);
    case EventField::Type::Name:
        break;
    }
    return value;
}

void EventPattern::checkSyntax() const {
    if (m_search && !m_search->isValid())
        refuse(tr("this is not a regular expression: %1").arg(m_search->errorString()));
}

std::optional<Diagnostic> EventPattern::faultIn(const std::vector<const Setup*>& setups) const {
    if (m_search && kindNamed(m_search->pattern().section(u' ', 0, 0)))
        return Diagnostic{m_line, tr("to name events by their kind, begin the lesson with version: 2")};
    for (const EventField& field : m_wanted.fields)
        for (const std::string& value : field.values)
            if (field.type == EventField::Type::Name && !setups.empty() &&
                std::ranges::none_of(setups,
                                     [&](const Setup* each) { return hasName(*each, field.key, value); }))
                return Diagnostic{m_line, tr("%1=%2 names nothing in any run of this lesson")
                                              .arg(qs(field.key), Wording::excerpt(value))};
    return std::nullopt;
}

bool EventPattern::matches(const Event& event, const Setup& setup) const {
    checkSyntax();
    if (m_search)
        return traceText(event, setup).contains(*m_search);
    if (kindOf(event) != m_wanted.kind)
        return false;
    const std::vector<EventField> fields = fieldsOf(event, setup).fields;
    return std::ranges::all_of(m_wanted.fields, [&](const EventField& wanted) {
        std::vector<std::string> values = std::ranges::find(fields, wanted.key, &EventField::key)->values;
        // The name of a process stands for each of its members.
        if (wanted.key == "consumer" && subjectOf(event).valid())
            values.push_back(setup.consumers()[subjectOf(event)].process);
        return std::ranges::find_first_of(values, wanted.values) != values.end();
    });
}

QString EventPattern::of(const Event& event, const Setup& setup) {
    const EventFields described = fieldsOf(event, setup);
    QString pattern = qs(described.kind);
    for (const EventField& field : described.fields) {
        QStringList values;
        std::ranges::transform(field.values, std::back_inserter(values), qs);
        const QString all = values.join(u'|');
        if (!all.isEmpty())
            pattern += u' ' + qs(field.key) + u'=' + (all.contains(u' ') ? u'"' + all + u'"' : all);
    }
    return pattern;
}

QString EventPattern::reference() {
    const auto takes = [](const EventField& field) {
        switch (field.type) {
        case EventField::Type::Number:
            return tr("a number");
        case EventField::Type::Duration:
            return tr("a duration");
        case EventField::Type::Choice:
            return qs(field.choices);
        case EventField::Type::Name:
            break;
        }
        return QStringList{"consumer", "group", "topic", "producer"}.contains(qs(field.key))
                   ? tr("a name")
                   : tr("a partition, such as orders-0");
    };
    QString lines;
    for (const EventFields& kind : eventKinds()) {
        lines += qs(kind.kind) + u'\n';
        for (const EventField& field : kind.fields)
            lines += "  " + qs(field.key).leftJustified(13) + takes(field) + u'\n';
    }
    return lines;
}

void EventPattern::refuse(const QString& cause) const {
    throw Diagnostic{m_line, cause};
}

} // namespace lab
