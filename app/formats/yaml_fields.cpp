#include "app/formats/yaml_fields.h"

#include "app/formats/parted_secret.h"
#include "app/words/secrets.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"
#include "model/core/base/text.h"

#include <algorithm>
#include <limits>

namespace lab {
namespace {

/// Looks at the nearest keys first, so that a group's `subscribe` wins over one of its consumers'.
std::optional<int> lineOfKey(const YamlNode& root, const std::string& key) {
    std::vector<const YamlNode*> queue{&root};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const YamlNode& node = *queue[next];
        if (const auto* entry = node.entry(key))
            return entry->line;
        for (const YamlNode::Entry& entry : node.entries)
            queue.push_back(entry.value.get());
        for (const YamlNode::Ptr& item : node.items)
            queue.push_back(item.get());
    }
    return std::nullopt;
}

} // namespace

const std::string& Field::text() const {
    if (!is(YamlNode::Kind::Scalar))
        refuse(tr("%1 must be a single value").arg(Wording::keyExcerpt(m_key)));
    return m_node->text;
}

std::int64_t Field::wholeNumber() const {
    const auto number = text::wholeNumber(text());
    if (!number)
        refuse(Wording::problem({Problem::Kind::NotAWholeNumber, m_key, text()}));
    return *number;
}

int Field::smallNumber() const {
    using Int = std::numeric_limits<int>;
    return static_cast<int>(std::clamp<std::int64_t>(wholeNumber(), Int::min(), Int::max()));
}

std::int64_t Field::millionths() const {
    const auto number = text::millionths(text());
    if (!number)
        refuse(Wording::problem({Problem::Kind::NotANumber, m_key, text()}));
    return *number;
}

Time Field::duration() const {
    const auto length = text::duration(text());
    if (!length)
        refuse(Wording::problem({Problem::Kind::NotADuration, m_key, text()}));
    if (*length > limits::duration)
        refuse(Wording::problem({Problem::Kind::OverLimit, "duration", {}, "30"}));
    return *length;
}

std::string Field::oneOf(std::string_view words) const {
    for (const std::string& word : text::list(words))
        if (text::lowered(word) == text::lowered(text()))
            return word;
    refuse(Wording::problem({Problem::Kind::NotAChoice, m_key, text(), std::string(words)}));
}

std::vector<Field> Field::items() const {
    if (is(YamlNode::Kind::Scalar))
        return {*this};
    if (is(YamlNode::Kind::Map))
        refuse(tr("%1 must be a list, with '- ' before each entry").arg(Wording::keyExcerpt(m_key)));
    std::vector<Field> fields;
    fields.reserve(m_node->items.size());
    for (const YamlNode::Ptr& item : m_node->items)
        fields.emplace_back(m_key, item->line, *item);
    return fields;
}

std::vector<Field> Field::entries() const {
    if (!is(YamlNode::Kind::Map))
        refuse(tr("%1 must hold keys and values, such as 'key: value'").arg(Wording::keyExcerpt(m_key)));
    std::vector<Field> fields;
    fields.reserve(m_node->entries.size());
    for (const YamlNode::Entry& entry : m_node->entries) {
        Field& field = fields.emplace_back(entry.key, entry.line, *entry.value);
        field.m_owner = m_node;
        field.m_isSecret = field.is(YamlNode::Kind::Null) && secrets::isNamed(m_key);
    }
    return fields;
}

void Field::allowOnly(std::string_view keys) const {
    const auto allowed = text::list(keys);
    for (const Field& entry : entries()) {
        if (std::find(allowed.begin(), allowed.end(), entry.key()) != allowed.end())
            continue;
        const std::string nearest = text::nearest(entry.key(), allowed);
        entry.refuse(
            nearest.empty()
                ? tr("unknown key '%1'; the keys here are %2").arg(Wording::keyExcerpt(entry.key()), qs(keys))
                : tr("unknown key '%1'; did you mean '%2'?")
                      .arg(Wording::keyExcerpt(entry.key()), qs(nearest)));
    }
}

std::optional<Field> Field::find(std::string_view key) const {
    const auto* entry = m_node->entry(key);
    if (!entry || entry->value->kind == YamlNode::Kind::Null)
        return std::nullopt;
    return Field(entry->key, entry->line, *entry->value);
}

Field Field::require(std::string_view key) const {
    const auto field = find(key);
    if (!field)
        refuse(tr("'%1' is missing").arg(qs(key)));
    return *field;
}

void Field::refuse(const QString& cause) const {
    if (m_isSecret || (m_owner && secrets::mayContinue(m_owner->entries, m_key)))
        throw Diagnostic{m_line, secrets::partedSecret()};
    throw Diagnostic{m_line, cause};
}

void Field::check(const Verdict& problem) const {
    if (!problem)
        return;
    // A rule between two settings may be broken by either, and only one of them may stand here.
    const std::string other = problem->detail.substr(0, problem->detail.find('='));
    const auto line = lineOfKey(*m_node, problem->key);
    const bool relation = problem->kind == Problem::Kind::MustBeBelow;
    throw Diagnostic{line.value_or(relation ? lineOfKey(*m_node, other).value_or(m_line) : m_line),
                     Wording::problem(*problem)};
}

} // namespace lab
