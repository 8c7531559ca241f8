#include "app/formats/lesson/levers.h"

#include "app/formats/parted_secret.h"
#include "app/formats/scenario_reader.h"
#include "app/words/secrets.h"
#include "app/words/wording.h"
#include "model/core/base/text.h"

#include <algorithm>

namespace lab {
namespace {

YamlNode::Ptr scalarNode(const QString& text, int line) {
    return std::make_shared<const YamlNode>(YamlNode{YamlNode::Kind::Scalar, line, text.toStdString()});
}

} // namespace

Lever Levers::read(const Field& field) {
    std::ignore = field.entries();
    field.allowOnly("start, draw, choices, labels, min, max, label, help");
    Lever lever;
    lever.name = qs(field.key());
    lever.label = Prose::readIfThere(field, "label");
    lever.help = Prose::readIfThere(field, "help");
    lever.start = qs(field.require("start").text());
    if (const auto choices = field.find("choices"); !choices) {
        lever.minimum = qs(field.require("min").text());
        lever.maximum = qs(field.require("max").text());
        for (const char* bound : {"min", "max"})
            std::ignore = text::wholeNumber(lever.maximum.toStdString())
                              ? field.require(bound).wholeNumber()
                              : field.require(bound).duration().count();
    } else if (choices->is(YamlNode::Kind::Map)) {
        for (const YamlNode::Entry& entry : choices->node().entries)
            lever.choices.push_back({qs(entry.key), {}, entry.value});
    } else {
        for (const Field& item : choices->items())
            lever.choices.push_back({qs(item.text()), {}, scalarNode(qs(item.text()), item.line())});
    }
    if (field.find("choices") && lever.choices.empty())
        field.refuse(tr("choices is empty"));
    const auto labels = field.find("labels");
    for (const Field& label : labels ? labels->entries() : std::vector<Field>{}) {
        const auto choice = std::ranges::find(lever.choices, qs(label.key()), &Lever::Choice::name);
        if (choice == lever.choices.end())
            label.refuse(tr("'%1' is not one of the choices").arg(Wording::excerpt(label.key())));
        choice->label = Prose::read(label);
    }
    if (const QString problem = check(lever, lever.start); !problem.isEmpty())
        field.require("start").refuse(problem);
    const auto draw = field.find("draw");
    for (const Field& item : draw ? draw->items() : std::vector<Field>{}) {
        if (const QString problem = check(lever, qs(item.text())); !problem.isEmpty())
            item.refuse(problem);
        lever.drawn << qs(item.text());
    }
    lever.drawn.removeAll(lever.start);
    lever.drawn.removeDuplicates();
    return lever;
}

QString Levers::unknown(const std::string& name) {
    return tr("the lesson has no setting '%1'").arg(Wording::excerpt(name));
}

LeverValues Levers::readValues(const Field& field, const Lesson& lesson) {
    return readValues(field, lesson, false);
}

LeverValues Levers::readSolution(const Field& field, const Lesson& lesson) {
    return readValues(field, lesson, true);
}

LeverValues Levers::readValues(const Field& field, const Lesson& lesson, bool mayRefer) {
    LeverValues values;
    for (const Field& entry : field.entries()) {
        const Lever* lever = lesson.lever(qs(entry.key()));
        if (!lever)
            entry.refuse(unknown(entry.key()));
        if (const QString problem = check(*lever, qs(entry.text()));
            !problem.isEmpty() && !(mayRefer && entry.text().starts_with('$')))
            entry.refuse(problem);
        values[lever->name] = qs(entry.text());
    }
    return values;
}

Lesson Levers::drawn(Lesson lesson, int draw) {
    for (Lever& lever : lesson.levers) {
        const QStringList starts = QStringList{lever.start} + std::exchange(lever.drawn, {});
        lever.start = starts[draw % starts.size()];
        draw /= static_cast<int>(starts.size());
    }
    const LeverValues unchanged;
    const auto fillIn = [&](LeverValues& values, int line) {
        for (auto& [name, value] : values) {
            if (check(*lesson.lever(name), value).isEmpty())
                continue;
            const YamlNode::Ptr meant = Levers(lesson, unchanged).valueOf(value.toStdString(), line, false);
            value = meant ? qs(meant->text) : value;
            if (const QString problem = check(*lesson.lever(name), value); !problem.isEmpty())
                throw Diagnostic{line, problem};
        }
    };
    for (LessonStep& step : lesson.steps) {
        fillIn(step.fix, step.line);
        for (LeverValues& cheat : step.cheats)
            fillIn(cheat, step.line);
    }
    return lesson;
}

QString Levers::check(const Lever& lever, const QString& value) {
    using Kind = Problem::Kind;
    const std::string given = value.toStdString();
    const auto problem = [&](Kind kind, const QString& detail = {}) {
        const QString name = lever.label.empty() ? lever.name : lever.label.plain();
        return Wording::problem({kind, name.toStdString(), given, detail.toStdString()});
    };
    if (!lever.choices.empty()) {
        QStringList names;
        for (const Lever::Choice& choice : lever.choices)
            names << choice.name;
        return names.contains(value) ? QString() : problem(Kind::NotAChoice, names.join(", "));
    }
    const bool whole = text::wholeNumber(lever.maximum.toStdString()).has_value();
    const auto amount = [&](const QString& text) -> std::optional<std::int64_t> {
        if (whole)
            return text::wholeNumber(text.toStdString());
        const auto length = text::duration(text.toStdString());
        return length ? std::optional(length->count()) : std::nullopt;
    };
    if (!amount(value))
        return problem(whole ? Kind::NotAWholeNumber : Kind::NotADuration);
    if (amount(value) < amount(lever.minimum))
        return problem(Kind::BelowMinimum, lever.minimum);
    return amount(value) > amount(lever.maximum) ? problem(Kind::AboveMaximum, lever.maximum) : QString();
}

Scenario Levers::scenario(const Lesson& lesson, const QString& scene, const LeverValues& values) {
    ScenarioReading reading = readScenario(*Levers(lesson, values).filled(lesson.scenes.at(scene)));
    if (!reading.scenario)
        throw Diagnostic(reading.error);
    return std::move(*reading.scenario);
}

YamlNode::Ptr Levers::valueOf(const std::string& reference, int line, bool secret) {
    if (!reference.starts_with('$') || reference.starts_with("${"))
        return nullptr;
    const QString name = qs(reference).sliced(1).section(u'/', 0, 0);
    const Lever* lever = m_lesson.lever(name);
    // A password may begin with a $.
    if (!lever && secret)
        return nullptr;
    if (!lever)
        throw Diagnostic{line, unknown(name.toStdString())};
    const QString value = m_values.contains(name) ? m_values.at(name) : lever->start;
    const auto choice = std::ranges::find(lever->choices, value, &Lever::Choice::name);
    YamlNode::Ptr node = choice == lever->choices.end() ? scalarNode(value, line) : choice->value;
    if (const QString part = qs(reference).section(u'/', 1); !part.isEmpty()) {
        const auto* entry = node->entry(part.toStdString());
        node = entry ? entry->value : std::make_shared<const YamlNode>(YamlNode{YamlNode::Kind::Null, line});
    }
    // Like an alias, a setting that is used many times could make a small file huge.
    m_nodes += node->nodes;
    if (m_nodes > 1'000'000)
        throw Diagnostic{line, tr("over the limit of 1,000,000 YAML nodes, with settings filled in")};
    return node;
}

YamlNode::Ptr Levers::filled(const YamlNode::Ptr& node, bool secret) {
    using Kind = YamlNode::Kind;
    if (node->kind == Kind::Scalar || node->kind == Kind::Null) {
        const YamlNode::Ptr value = valueOf(node->text, node->line, secret);
        return value ? value : node;
    }
    YamlNode result{node->kind, node->line};
    for (const YamlNode::Ptr& item : node->items) {
        const YamlNode::Ptr value = filled(item, secret);
        secret = secret || (!item->entries.empty() && secrets::isNamed(item->entries.back().key));
        if (item->kind == Kind::Scalar && (value->kind == Kind::List || value->kind == Kind::Null))
            result.items.insert(result.items.end(), value->items.begin(), value->items.end());
        else
            result.items.push_back(value);
    }
    for (const YamlNode::Entry& entry : node->entries) {
        const YamlNode::Ptr merged =
            valueOf(entry.key, entry.line,
                    secret || (entry.key.starts_with('$') && secrets::mayContinue(node->entries, entry.key)));
        if (!merged) {
            result.entries.push_back(
                {entry.key, entry.line, filled(entry.value, secrets::isNamed(entry.key))});
            continue;
        }
        if (merged->kind != Kind::Map && merged->kind != Kind::Null)
            throw Diagnostic{entry.line, tr("a setting in place of a key must stand for keys and values")};
        std::erase_if(result.entries,
                      [&](const YamlNode::Entry& e) { return merged->entry(e.key) != nullptr; });
        result.entries.insert(result.entries.end(), merged->entries.begin(), merged->entries.end());
    }
    return std::make_shared<const YamlNode>(std::move(result));
}

} // namespace lab
