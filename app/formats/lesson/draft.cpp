#include "app/formats/lesson/draft.h"

#include "app/formats/lesson/lesson.h"
#include "app/formats/scenario_writer.h"
#include "app/formats/spec_reader.h"
#include "app/formats/yaml_out.h"
#include "app/words/example_words.h"
#include "app/words/wording.h"

#include <algorithm>

namespace lab {
namespace {

/// Those from one time up to another, with their times counted from the first.
Timeline actionsBetween(const Timeline& timeline, Time from, Time to) {
    Timeline part;
    for (const TimedAction& each : timeline)
        if (each.at >= from && each.at < to)
            part.push_back({each.at - from, each.action});
    return part;
}

YAML::Node scenarioNode(const Scenario& scenario) {
    YAML::Node node = YAML::Load(writeScenario(scenario).toStdString());
    for (const char* unused : {"version", "title", "description", "duration"})
        node.remove(unused);
    return node;
}

YAML::Node legTo(Time time) {
    YAML::Node leg;
    leg["at"] = yaml_out::of(writtenLength(time));
    return yaml_out::inLine(leg);
}

QString textIn(const Field& owner, std::string_view key) {
    const auto field = owner.find(key);
    return field ? qs(field->text()) : QString();
}

std::vector<Field> itemsIn(const Field& owner, std::string_view key) {
    const auto field = owner.find(key);
    return field ? field->items() : std::vector<Field>{};
}

YAML::Node stepNode(const Draft& draft, int index, const QString& gap) {
    using Kind = DraftStep::Kind;
    const DraftStep& step = draft.steps[index];
    const Time from = draft.beginningOf(index);
    const bool runs = draft.runs(index);
    const auto needed = [&](const QString& text, const QString& otherwise = {}) {
        return yaml_out::of(!text.trimmed().isEmpty() ? text : otherwise.isEmpty() ? gap : otherwise);
    };
    YAML::Node node;
    const auto optional = [&](const char* key, const QString& text) {
        if (!text.trimmed().isEmpty())
            node[key] = yaml_out::of(text);
    };
    const bool says = step.kind == Kind::Text && !runs;
    optional("heading", step.heading);
    if (step.kind == Kind::Text)
        node[says ? "say" : "watch"] =
            says ? needed(step.then) : needed(step.text, Draft::tr("Watch what happens."));
    else
        node[step.kind == Kind::Goal ? "try" : runs ? "predict" : "ask"] = needed(step.text);
    // A goal may be met before its moment.
    if ((says && step.at > from) || (index > 0 && draft.steps[index - 1].kind == Kind::Goal))
        node["skip"] = legTo(says ? step.at : from);
    optional("stage", step.stage);
    Scenario acts;
    acts.timeline = runs ? actionsBetween(draft.scenario.timeline, from, step.at) : Timeline();
    if (!acts.timeline.empty())
        node[step.kind == Kind::Goal ? "solution" : "do"] = scenarioNode(acts)["timeline"];
    if (step.kind == Kind::Goal) {
        if (acts.timeline.empty())
            node["solution"] = yaml_out::inLine(YAML::Node(YAML::NodeType::Sequence));
        node["within"] = yaml_out::of(writtenLength(step.at - from));
        node["needs"] = YAML::Node(YAML::NodeType::Sequence);
    } else if (runs) {
        node["until"] = legTo(step.at);
    }
    for (const DraftStep::Condition& each : step.needs) {
        YAML::Node need;
        need["text"] = needed(each.text);
        need["if"] = yaml_out::of(each.claim);
        node["needs"].push_back(need);
    }
    if (!step.hint.trimmed().isEmpty())
        node["hints"].push_back(yaml_out::of(step.hint));
    for (const DraftStep::Choice& each : step.answers) {
        const bool right = &each - step.answers.data() == step.right;
        YAML::Node answer;
        answer["text"] = needed(each.text);
        if (right)
            answer["right"] = true;
        answer["why"] = needed(each.why, right ? Draft::tr("That is right.") : Draft::tr("That is not so."));
        node["answers"].push_back(answer);
    }
    optional("then", says ? QString() : step.then);
    return node;
}

/// Adds the step's actions to the timeline.
DraftStep readStep(const Field& field, Time from, Timeline& timeline) {
    using Kind = DraftStep::Kind;
    field.allowOnly("heading, say, watch, predict, ask, try, skip, stage, do, solution, within, until, "
                    "needs, hints, answers, then");
    DraftStep step{field.find("try")       ? Kind::Goal
                   : field.find("answers") ? Kind::Question
                                           : Kind::Text,
                   from, textIn(field, "stage"), textIn(field, "heading")};
    for (const char* key : {"watch", "predict", "ask", "try"})
        step.text += textIn(field, key);
    step.then = textIn(field, "say") + textIn(field, "then");
    for (const char* key : {"skip", "until"})
        if (const auto leg = field.find(key))
            step.at = leg->require("at").duration();
    if (step.kind == Kind::Goal)
        step.at += field.require("within").duration();
    if (step.at < from)
        field.refuse(Draft::tr("the steps are not in the order of time"));
    std::vector<Diagnostic> warnings;
    for (const Field& item : itemsIn(field, step.kind == Kind::Goal ? "solution" : "do"))
        timeline.emplace_back(SpecReader(warnings).timedAction(item)).at += from;
    for (const Field& item : itemsIn(field, "needs")) {
        item.allowOnly("text, if");
        step.needs.push_back({textIn(item, "text"), textIn(item, "if")});
    }
    for (const Field& item : itemsIn(field, "hints"))
        step.hint += qs(item.text());
    for (const Field& item : itemsIn(field, "answers")) {
        item.allowOnly("text, right, why");
        step.right = item.find("right") ? static_cast<int>(step.answers.size()) : step.right;
        // These are filled in again, and follow which answer is right.
        const QString why = textIn(item, "why");
        step.answers.push_back(
            {textIn(item, "text"),
             why == Draft::tr("That is right.") || why == Draft::tr("That is not so.") ? QString() : why});
    }
    return step;
}

} // namespace

Draft Draft::of(const ScenarioReading& run) {
    Draft draft{.title = quoted(ExampleWords::translated(qs(run.scenario.value().title))),
                .scenario = run.scenario.value()};
    const int current = run.branching ? run.branching->current : 0;
    const QString branch = run.branching ? qs(run.branching->branches.at(current).name) : QString();
    for (const Bookmark& mark : run.bookmarks)
        if (mark.branch == branch || (mark.branch.isEmpty() && current == 0) || !run.branching)
            draft.steps.push_back({.at = mark.moment.time, .then = quoted(mark.name)});
    // What was done at a bookmarked time is part of what the bookmark shows.
    for (DraftStep& step : draft.steps)
        if (std::ranges::count(draft.scenario.timeline, step.at, &TimedAction::at) > 0)
            step.at += 1ms;
    std::ranges::stable_sort(draft.steps, {}, &DraftStep::at);
    return draft;
}

bool Draft::runs(int step) const {
    return steps[step].at > beginningOf(step) && (step > 0 || steps[step].kind != DraftStep::Kind::Text);
}

QByteArray Draft::text(const QString& gap) const {
    YAML::Node root;
    root["version"] = lessonVersion;
    root["id"] = yaml_out::of(id);
    root["title"] = yaml_out::of(title.trimmed().isEmpty() ? gap : title);
    Scenario opening = scenario;
    // The other actions belong to their steps, so that the timeline gives no answer away.
    opening.timeline = actionsBetween(scenario.timeline, {},
                                      steps.empty() ? never
                                      : runs(0)     ? Time{}
                                                    : steps.front().at);
    root["scenario"] = scenarioNode(opening);
    root["steps"] = YAML::Node(YAML::NodeType::Sequence);
    for (int index = 0; index < std::ssize(steps); ++index)
        root["steps"].push_back(stepNode(*this, index, gap));
    return yaml_out::text(root);
}

int Draft::stepAt(const QByteArray& text, int line) {
    const YamlNode::Ptr root = parseYaml(text);
    const auto& items = root->entry("steps")->value->items;
    return static_cast<int>(
               std::ranges::count_if(items, [&](const YamlNode::Ptr& item) { return item->line <= line; })) -
           1;
}

Draft Draft::read(const QByteArray& bytes) {
    const YamlNode::Ptr tree = parseYaml(bytes);
    const Field root("lesson", tree->line, *tree);
    root.allowOnly("version, id, title, scenario, steps");
    if (root.require("version").smallNumber() != lessonVersion)
        root.require("version").refuse(tr("it is not of lesson format version %1").arg(lessonVersion));
    ScenarioReading reading = readScenario(root.require("scenario").node());
    if (!reading.scenario)
        throw Diagnostic(reading.error);
    Draft draft{textIn(root, "id"), textIn(root, "title"), std::move(*reading.scenario)};
    for (const Field& item : itemsIn(root, "steps"))
        draft.steps.push_back(
            readStep(item, draft.beginningOf(static_cast<int>(draft.steps.size())), draft.scenario.timeline));
    std::ranges::stable_sort(draft.scenario.timeline, {}, &TimedAction::at);
    return draft;
}

} // namespace lab
