#include "app/formats/lesson/step_reader.h"

#include "app/formats/lesson/levers.h"
#include "app/formats/spec_reader.h"
#include "app/words/wording.h"

#include <algorithm>

namespace lab {
namespace {

/// A lone value, or a lone map, reads as a list of one.
std::vector<Field> listOf(const Field& owner, std::string_view key) {
    const auto field = owner.find(key);
    return !field                           ? std::vector<Field>{}
           : field->is(YamlNode::Kind::Map) ? std::vector{*field}
                                            : field->items();
}

QStringList wordsOf(const Field& owner, std::string_view key) {
    QStringList words;
    for (const Field& item : listOf(owner, key))
        words << qs(item.text());
    return words;
}

std::string ownKeysOf(LessonStep::Kind kind) {
    switch (kind) {
    case LessonStep::Kind::Say:
        return "variants";
    case LessonStep::Kind::Watch:
        return "variants, do, refuses, until, takes, then, spot-then, stage-then, panel-then";
    case LessonStep::Kind::Predict:
        return "variants, answers, worksheet, do, refuses, until, takes, then, spot-then, stage-then, "
               "panel-then";
    case LessonStep::Kind::Diagnose:
    case LessonStep::Kind::Ask:
        return "answers, worksheet, then, spot-then, stage-then, panel-then";
    case LessonStep::Kind::Order:
    case LessonStep::Kind::Deal:
    case LessonStep::Kind::Mark:
        return (kind == LessonStep::Kind::Order  ? "items"
                : kind == LessonStep::Kind::Deal ? "partitions, among"
                                                 : "partition, offsets, that-are") +
               std::string(", worksheet, do, refuses, until, takes, then, spot-then, stage-then, panel-then");
    case LessonStep::Kind::Try:
        return "needs, hints, solution, worksheet, within, do, refuses, then, spot-then, stage-then, "
               "panel-then";
    case LessonStep::Kind::Fix:
        break;
    }
    return "change, until, takes, needs, hints, solution, cheats, par, worksheet, then, spot-then, "
           "stage-then, panel-then";
}

} // namespace

LessonStep StepReader::read(const Field& field) {
    const auto kinds = valuesOf<LessonStep::Kind>();
    const auto kind = std::ranges::find_if(kinds, [&](auto each) { return field.node().entry(name(each)); });
    if (kind == kinds.end())
        field.refuse(
            tr("a step begins with say, watch, predict, diagnose, ask, order, deal, mark, try or fix"));
    m_faults.attempt([&] {
        field.allowOnly(
            std::string(name(*kind)) +
            ", heading, picture, name, scene, with, skip, reveal, stage, spot, panel, consumer, group, "
            "inspect, expect, proofs, " +
            ownKeysOf(*kind));
    });
    LessonStep step;
    step.kind = *kind;
    step.line = field.line();
    for (const auto part :
         {&StepReader::readWords, &StepReader::readStart, &StepReader::readView, &StepReader::readRun,
          &StepReader::readWorksheet, &StepReader::readAnswers, &StepReader::readExercise,
          &StepReader::readGoal, &StepReader::readFix, &StepReader::readProofs})
        m_faults.attempt([&] { (this->*part)(field, step); });
    return step;
}

void StepReader::readWords(const Field& field, LessonStep& step) {
    m_faults.attempt([&] { step.text = prose(field.require(name(step.kind))); });
    m_faults.attempt([&] { step.heading = Prose::readIfThere(field, "heading", &m_lesson.patterns); });
    m_faults.attempt([&] { step.then = Prose::readIfThere(field, "then", &m_lesson.patterns); });
    if (const auto picture = field.find("picture")) {
        picture->allowOnly("file, text");
        step.picture =
            LessonPicture{qs(picture->require("file").text()), prose(picture->require("text")), {}};
    }
}

void StepReader::readProofs(const Field& field, LessonStep& step) {
    // They quote the text, which may have been refused.
    if (step.text.empty())
        return;
    for (const Field& item : listOf(field, "proofs"))
        m_faults.attempt([&] { step.proofs.push_back(proof(item, step.text)); });
}

LessonStep StepReader::proof(const Field& field, const Prose& text) {
    field.allowOnly("of, scenario, until, expect");
    const QString phrase = qs(field.require("of").text()).simplified();
    if (std::ranges::none_of(text.versions, [&](const auto& entry) {
            return entry.second.words.join(u' ').simplified().contains(phrase);
        }))
        field.require("of").refuse(
            tr("the step does not say '%1'").arg(Wording::excerpt(phrase.toStdString())));
    LessonStep step;
    step.kind = LessonStep::Kind::Watch;
    step.line = field.line();
    step.scene = QStringLiteral("proof %1").arg(m_lesson.scenes.size());
    m_lesson.scenes[*step.scene] = std::make_shared<const YamlNode>(field.require("scenario").node());
    readRun(field, step);
    if (step.expects.empty())
        field.refuse(tr("a proof needs a claim under 'expect'"));
    return step;
}

Expression StepReader::expressionOf(const Field& field) {
    return parseExpression(qs(field.text()), field.line(), m_lesson.patterns);
}

QStringList StepReader::parts(const Field& field) {
    QStringList names;
    for (const Field& item : field.items())
        names << qs(item.oneOf(stageParts().join(", ").toStdString()));
    return names;
}

QString StepReader::newLabel(const Field& field) {
    if (m_labels.contains(qs(field.text())))
        field.refuse(tr("another step or variant is called '%1'").arg(Wording::excerpt(field.text())));
    return m_labels.emplace_back(qs(field.text()));
}

void StepReader::readStart(const Field& field, LessonStep& step) {
    if (const auto name = field.find("name"))
        step.name = newLabel(*name);
    if (const auto with = field.find("with")) {
        step.with = Levers::readValues(*with, m_lesson);
        step.scene = "main";
    }
    if (const auto scene = field.find("scene")) {
        step.scene = qs(scene->text());
        if (!m_lesson.scenes.contains(*step.scene))
            scene->refuse(tr("the lesson has no scene '%1'").arg(Wording::excerpt(scene->text())));
    }
    for (const Field& item : listOf(field, "skip"))
        step.skip.push_back(leg(item));
    for (const Field& item : listOf(field, "variants")) {
        item.allowOnly("id, name, with");
        const auto with = item.find("with");
        // Several steps may show the same variants, and at() means the latest.
        step.variants.push_back({qs(item.require("id").text()), prose(item.require("name")),
                                 with ? Levers::readValues(*with, m_lesson) : LeverValues{}});
    }
    if (field.find("variants") && (step.variants.size() < 2 || step.variants.size() > 4))
        field.require("variants").refuse(tr("there must be 2 to 4 variants"));
}

void StepReader::readView(const Field& field, LessonStep& step) {
    if (const auto reveal = field.find("reveal"))
        m_parts += parts(*reveal);
    step.parts = m_parts;
    for (const auto& [key, subject] :
         {std::pair("stage", &step.stage), std::pair("stage-then", &step.stageThen)}) {
        if (const auto given = field.find(key))
            m_stage = qs(given->oneOf(stageSubjects().join(", ").toStdString()));
        *subject = m_stage;
    }
    step.spots = wordsOf(field, "spot");
    step.spotsThen = wordsOf(field, "spot-then");
    const auto panel = [&](std::string_view key, const QString& otherwise) {
        const auto given = field.find(key);
        return given ? qs(given->oneOf(
                           "ownership, charts, offsets, records, console, sequence, steps, logs, code"))
                     : otherwise;
    };
    step.panel = panel("panel", {});
    step.panelThen = panel("panel-then", step.panel);
    step.consumer = wordsOf(field, "consumer").value(0);
    step.group = wordsOf(field, "group").value(0);
    step.inspect = wordsOf(field, "inspect").value(0);
}

void StepReader::readRun(const Field& field, LessonStep& step) {
    using Kind = LessonStep::Kind;
    step.actions = actions(field, "do");
    if (const auto refuses = field.find("refuses"))
        step.refuses = refuses->oneOf("true, false") == "true";
    for (const Field& item : listOf(field, "until"))
        step.until.push_back(leg(item));
    if (step.until.empty() && (step.kind == Kind::Watch || step.kind == Kind::Predict ||
                               step.kind == Kind::Fix || step.isExercise()))
        field.refuse(tr("'until' is missing: it says where the run stops"));
    if (step.kind == Kind::Fix || !step.variants.empty())
        for (const Leg& each : step.until)
            if (each.kind != Leg::Kind::For && each.kind != Leg::Kind::Until)
                throw Diagnostic{each.line, tr("this step has several runs, so it must stop at a time")};
    if (const auto takes = field.find("takes"))
        step.takes = takes->duration();
    for (const Field& item : listOf(field, "expect"))
        step.expects.push_back(expressionOf(item));
}

void StepReader::readWorksheet(const Field& field, LessonStep& step) {
    const Prose given = Prose::readIfThere(field, "worksheet", &m_lesson.patterns);
    const QString flag = given.plain().toLower();
    step.onWorksheet = given.empty() ? step.isQuestion() : flag != "false";
    if (flag != "true" && flag != "false")
        step.worksheetText = given;
}

void StepReader::readAnswers(const Field& field, LessonStep& step) {
    if (!step.asks())
        return;
    const Field answers = field.require("answers");
    bool whole = true;
    for (const Field& item : answers.items())
        whole &= m_faults.attempt([&] {
            item.allowOnly("text, if, right, why");
            const auto right = item.find("right");
            const auto claim = item.find("if");
            step.answers.push_back(
                {prose(item.require("text")), claim ? std::optional(expressionOf(*claim)) : std::nullopt,
                 right && right->oneOf("true, false") == "true", prose(item.require("why"))});
        });
    if (!whole)
        return;
    if (const auto claims =
            std::ranges::count_if(step.answers, [](const Answer& each) { return each.claim.has_value(); });
        claims > 0 && claims < std::ssize(step.answers))
        m_faults.add({answers.line(), tr("give every answer an 'if', or none of them")});
    if (step.answers.size() < 2 || step.answers.size() > 5)
        answers.refuse(tr("there must be 2 to 5 answers"));
    if (std::ranges::count(step.answers, true, &Answer::right) != 1)
        answers.refuse(tr("exactly one answer must say right: true"));
}

void StepReader::readOrder(const Field& field, LessonStep& step) {
    for (const Field& item : field.require("items").items()) {
        item.allowOnly("text, event");
        const Field event = item.require("event");
        const EventPattern& pattern = m_lesson.patterns.read(qs(event.text()), event.line());
        pattern.checkSyntax();
        step.items.push_back({prose(item.require("text")), pattern, {}});
    }
}

void StepReader::readExercise(const Field& field, LessonStep& step) {
    const auto add = [&](const Field& item, const QString& fact, const QString& arguments) {
        const QString group = step.group.isEmpty() ? QString() : ", " + step.group;
        step.items.push_back(
            {prose(item), std::nullopt,
             parseExpression(fact + u'(' + arguments + group + u')', item.line(), m_lesson.patterns)});
    };
    if (step.kind == LessonStep::Kind::Order) {
        readOrder(field, step);
    } else if (step.kind == LessonStep::Kind::Deal) {
        for (const Field& item : field.require("partitions").items())
            add(item, "owner", qs(item.text()));
        step.members = wordsOf(field, "among");
        if (step.members.size() < 2 || step.members.size() > 4)
            field.require("among").refuse(tr("partitions are dealt among 2 to 4 consumers"));
    } else if (step.kind == LessonStep::Kind::Mark) {
        const QString fate = qs(field.require("that-are").oneOf("duplicated, lost"));
        for (const Field& item : field.require("offsets").items())
            add(item, "is_" + fate,
                QString::number(item.wholeNumber()) + ", " + qs(field.require("partition").text()));
    }
    if (const int most = step.kind == LessonStep::Kind::Mark ? 20 : 8;
        step.isExercise() && (step.items.size() < 2 || std::ssize(step.items) > most))
        field.refuse(tr("this exercise has 2 to %1 items").arg(most));
}

void StepReader::readGoal(const Field& field, LessonStep& step) {
    if (!step.hasGoal())
        return;
    for (const Field& item : field.require("needs").items()) {
        item.allowOnly("text, if, show");
        Need& need = step.needs.emplace_back();
        need.text = prose(item.require("text"));
        need.claim = expressionOf(item.require("if"));
        if (const auto show = item.find("show"))
            need.figure = expressionOf(*show);
    }
    if (step.needs.empty())
        field.require("needs").refuse(tr("a goal needs at least one condition"));
    for (const Field& item : listOf(field, "hints"))
        step.hints.push_back(prose(item));
    std::ignore = field.require("solution");
    if (step.kind == LessonStep::Kind::Try)
        step.solution = actions(field, "solution");
    if (const auto within = field.find("within"))
        step.within = within->duration();
}

void StepReader::readFix(const Field& field, LessonStep& step) {
    if (step.kind != LessonStep::Kind::Fix)
        return;
    for (const Field& item : field.require("change").items()) {
        if (!m_lesson.lever(qs(item.text())))
            item.refuse(Levers::unknown(item.text()));
        step.levers << qs(item.text());
    }
    const auto changes = [&](const Field& given) {
        LeverValues values = Levers::readSolution(given, m_lesson);
        for (const auto& [name, value] : values)
            if (!step.levers.contains(name))
                given.refuse(tr("'%1' is not among the settings that this step may change").arg(name));
        return values;
    };
    step.fix = changes(field.require("solution"));
    for (const Field& item : listOf(field, "cheats"))
        step.cheats.push_back(changes(item));
    if (const auto par = field.find("par")) {
        par->allowOnly("label, measure");
        step.par = Par{prose(par->require("label")), expressionOf(par->require("measure"))};
    }
}

Leg StepReader::leg(const Field& field) {
    if (!field.is(YamlNode::Kind::Map))
        return {.time = field.duration(), .line = field.line()};
    field.allowOnly("at, event, routine, when");
    const std::vector<Field> entries = field.entries();
    if (entries.size() != 1)
        field.refuse(tr("give one of at, event, routine and when; a list takes several in turn"));
    const Field& entry = entries.front();
    if (entry.key() == "at")
        return {.kind = Leg::Kind::Until, .time = entry.duration(), .line = entry.line()};
    if (entry.key() == "when")
        return {.kind = Leg::Kind::Condition, .condition = expressionOf(entry), .line = entry.line()};
    const EventPattern& pattern = m_lesson.patterns.read(qs(entry.text()), entry.line());
    pattern.checkSyntax();
    return {.kind = entry.key() == "event" ? Leg::Kind::Event : Leg::Kind::RoutineEvent,
            .pattern = pattern,
            .line = entry.line()};
}

Timeline StepReader::actions(const Field& owner, std::string_view key) {
    std::vector<Diagnostic> warnings;
    SpecReader specs(warnings);
    Timeline timeline;
    for (const Field& item : listOf(owner, key)) {
        YamlNode node = item.node();
        if (!node.entry("at"))
            node.entries.push_back(
                {"at", item.line(),
                 std::make_shared<const YamlNode>(YamlNode{YamlNode::Kind::Scalar, item.line(), "0"})});
        timeline.push_back(specs.timedAction(Field(item.key(), item.line(), node)));
    }
    std::ranges::stable_sort(timeline, {}, &TimedAction::at);
    return timeline;
}

} // namespace lab
