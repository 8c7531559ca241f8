#include "app/features/course/lesson_page.h"

#include "app/features/course/course_views.h"
#include "app/features/course/markup.h"
#include "app/features/course/score.h"
#include "app/words/setting_help.h"
#include "app/words/wording.h"

#include <algorithm>
#include <array>

namespace lab {
namespace {

QSizeF sizeNeeded(const World& world, const LessonStep& step) {
    const QStringList& parts = step.parts;
    qreal logs = parts.contains("groups") ? 86 : 46;
    for (const TopicMetadata& topic : world.metadata())
        logs += 40 + (parts.contains("groups") ? 54 : 66) * topic.partitions();
    qreal groups = 0;
    for (const GroupSetup& group : world.setup().groups())
        groups += parts.contains("groups") ? 68 + 78 * static_cast<qreal>(group.consumers.size()) : 0;
    return {step.stage != "overview" || step.stageThen != "overview" ? 940.0
            : parts.contains("coordinator")                          ? 1130.0
            : parts.contains("groups")                               ? 760.0
                                                                     : 540.0,
            std::max(logs, groups)};
}

} // namespace

LessonPage::LessonPage(Player& player, QObject* parent) : QObject(parent), m_player(player) {
    connect(&player, &Player::changed, this, &LessonPage::refresh);
    connect(&AppEvents::instance(), &AppEvents::languageChanged, this, &LessonPage::refresh);
}

void LessonPage::refresh() {
    LessonPageFields page;
    if (m_player.isOpen()) {
        page.open = true;
        page.challenge = m_player.lesson().isChallenge();
        page.title = m_player.lesson().title.plain();
        page.reviewing = m_player.reviewing();
        page.homework = m_player.lesson().homeworkDraw.has_value();
        page.step = m_player.index();
        page.steps = static_cast<int>(m_player.lesson().steps.size());
        page.parts = m_player.step().parts;
        page.error = m_player.state().error;
        describeProgress(page);
        describeControls(page);
    }
    bool described = false;
    try {
        if (m_player.take()) {
            describeStep(page);
            described = true;
        }
    } catch (const Diagnostic& fault) {
        page.error = fault.toString(m_player.lesson().file);
    }
    if (!described) {
        m_answers.assign<AnswerView>(std::vector<AnswerFields>{});
        m_items.assign<ItemView>(std::vector<ItemFields>{});
        m_needs.assign<NeedView>(std::vector<NeedFields>{});
        m_levers.assign<LeverView>(std::vector<LeverFields>{});
    }
    page.speech = speechOf(page);
    assignView(*this, page);
}

QString LessonPage::speechOf(const LessonPageFields& page) const {
    const bool judged = !page.verdict.isEmpty() || !page.then.isEmpty();
    const bool hinted = !page.done && !page.hints.empty();
    QStringList lines{page.verdict};
    if (!judged && !hinted)
        lines << page.label << page.heading << page.text << page.pictureText << page.stakes;
    for (int row = 0; row < m_answers.count(); ++row) {
        const AnswerView& answer = m_answers.at<AnswerView>(row);
        const QString lettered = QChar(u'A' + row) + QStringLiteral(": ") + answer.text;
        if (!answer.why.isEmpty())
            lines << lettered << (answer.right ? tr("Right.") : tr("Wrong.")) << answer.why;
        else if (!judged && !hinted)
            lines << lettered;
    }
    for (int row = 0; row < m_needs.count(); ++row)
        if (const NeedView& need = m_needs.at<NeedView>(row); judged ? need.missed : !hinted)
            lines << need.text;
    lines << page.scoreDetail << page.then << (hinted ? page.hints.last() : QString()) << page.openText;
    lines.removeAll(QString());
    return markup::toPlain(lines.join(u'\n'));
}

void LessonPage::describeProgress(LessonPageFields& page) const {
    const Lesson& lesson = m_player.lesson();
    const LessonProgress progress = m_player.progress();
    QList<int> left = progress.openSteps(lesson);
    if (m_player.step().kind == LessonStep::Kind::Say)
        left.removeAll(page.step);
    for (int index = 0; index < page.steps; ++index)
        page.stepsDone << !left.contains(index);
    page.hintText = tr("Hint");
    if (m_player.presenting() || page.reviewing)
        return;
    left.removeAll(page.step);
    if (page.step + 1 == page.steps && !left.empty()) {
        page.firstOpen = left.first();
        page.openText =
            left.size() == 1
                ? tr("Step %1 is still to do before this counts as finished.").arg(left.first() + 1)
                : tr("%1 steps are still to do before this counts as finished.").arg(left.size());
    }
    if (!scoreAhead(lesson, page.step))
        return;
    page.hintText = tr("Hint (−%1)").arg(hintCost);
    if (m_player.step().kind == LessonStep::Kind::Diagnose && m_player.state().phase == Player::Phase::Ready)
        page.stakes = tr("Each wrong answer costs %1 points.").arg(missCost);
    if (const int skipped = skippedDiagnoses(lesson, progress, 0, page.step);
        skipped > 0 && page.stakes.isEmpty() && m_player.state().phase != Player::Phase::Done)
        page.stakes = tr("Skipped diagnoses cost %1 points, unless you go back and answer them first.")
                          .arg(skipped * missCost);
    if (!progress.sawSolution)
        page.solutionWarning =
            tr("After you have seen a solution, this try at the challenge scores at most %1 of 100.")
                .arg(mostAfterSolution);
}

void LessonPage::describeControls(LessonPageFields& page) const {
    const LessonStep& now = m_player.step();
    const Player::State& state = m_player.state();
    page.running = state.phase == Player::Phase::Running;
    page.done = state.phase == Player::Phase::Done;
    const bool ready = !page.running && !page.done;
    page.hasGoal = now.hasGoal();
    page.canAnswer = now.asks() && ready;
    page.canGoBack = !page.reviewing && (page.step > 0 || !ready || !state.picks.empty());
    const bool unfinished = ready && (now.isQuestion() || now.hasGoal());
    const int cost = m_player.costOfGoingTo(page.step + 1);
    page.proceedText = m_player.hasSomethingToRun()                   ? tr("Run")
                       : page.running                                 ? tr("Skip to the end")
                       : cost > 0                                     ? tr("Skip (−%1)").arg(cost)
                       : unfinished                                   ? tr("Skip")
                       : page.step + 1 < page.steps || page.reviewing ? tr("Next")
                       : page.firstOpen >= 0                          ? tr("Leave for now")
                                                                      : tr("Finish");
    page.proceedInvites =
        m_player.hasSomethingToRun() || (!page.running && !unfinished && page.firstOpen < 0);
    if (now.kind == LessonStep::Kind::Try && ready)
        page.rejoinText = tr("Start again");
    else if (state.strayed && now.kind != LessonStep::Kind::Try)
        page.rejoinText = tr("Back to the lesson's moment");
}

void LessonPage::describeStep(LessonPageFields& page) {
    const LessonStep& now = m_player.step();
    const Judge before(*m_player.take()->before, *m_player.take());
    page.kind = [&] {
        switch (now.kind) {
        case LessonStep::Kind::Say:
            return QString();
        case LessonStep::Kind::Watch:
            return tr("Watch");
        case LessonStep::Kind::Predict:
            return tr("Predict");
        case LessonStep::Kind::Diagnose:
            return tr("Diagnose");
        case LessonStep::Kind::Ask:
            return m_player.reviewing() ? tr("Review") : tr("Question");
        case LessonStep::Kind::Order:
        case LessonStep::Kind::Deal:
        case LessonStep::Kind::Mark:
            return tr("Exercise");
        case LessonStep::Kind::Try:
        case LessonStep::Kind::Fix:
            break;
        }
        return tr("Your turn");
    }();
    page.label = page.kind;
    if ((m_player.lesson().beginsAnew(page.step) || m_player.state().replaced) && !now.isReviewed())
        page.label += (page.kind.isEmpty() ? QString() : QStringLiteral(" · ")) + tr("New run");
    page.compares = !now.variants.empty();
    page.secretive =
        (now.kind == LessonStep::Kind::Predict && page.canAnswer && m_player.state().picks.empty()) ||
        (now.isExercise() && !page.running && !page.done);
    page.stepwise = !now.takes && !now.hasGoal() && !page.compares;
    page.panel = page.done ? now.panelThen : now.panel;
    page.stage = page.done ? now.stageThen : now.stage;
    for (int index = 0; index <= page.step; ++index)
        page.runNumber += m_player.lesson().beginsAnew(index) ? 1 : 0;
    if (const Time skipped = m_player.timeSkipped(); skipped >= 1s)
        page.timeSkipped = tr("%1 later").arg(Figure::of(skipped).toString());
    page.stageSize = sizeNeeded(m_player.take()->before->history.world(), now)
                         .expandedTo(sizeNeeded(m_player.take()->after->history.world(), now));
    page.inspect = page.done || now.kind == LessonStep::Kind::Say ? now.inspect : QString();
    // A frame around a thing of another moment would mislead.
    if (!m_player.state().strayed)
        page.spots = page.done ? now.spotsThen : now.spots;
    page.veiled = !page.running && !page.challenge && (page.done || !now.hasGoal());
    page.heading = before.text(now.heading);
    page.text = before.text(now.text);
    if (now.picture) {
        page.picture = now.picture->png;
        page.pictureText = markup::toPlain(before.text(now.picture->text));
    }
    for (int index = 0; index < m_player.hintsShown(); ++index)
        page.hints << before.text(now.hints[index]);
    page.hintsLeft = static_cast<int>(now.hints.size()) - m_player.hintsShown();
    listAnswers();
    listNeeds();
    listLevers();
    describeOutcome(page);
    describeExercise(page);
}

void LessonPage::describeOutcome(LessonPageFields& page) const {
    const LessonStep& now = m_player.step();
    const Player::State& state = m_player.state();
    if (!page.done) {
        page.verdict = state.outcome ? tr("Not yet. Change something, and run it again.") : QString();
        return;
    }
    const Judge after(*state.outcome, *m_player.take());
    page.then = after.text(now.then);
    page.success = now.hasGoal();
    // Captions may be hidden, and a refusal leaves nothing else to see.
    const History& history = state.outcome->history;
    for (std::size_t index = m_player.take()->before->history.eventsSoFar();
         now.refuses && index < history.eventsSoFar(); ++index)
        if (const auto* refusal = history.events()[index].as<event::ActionRefused>())
            page.error = tr("Refused: %1.").arg(Wording::problem(refusal->problem));
    if (state.score) {
        const Judge reference(*m_player.take()->after, *m_player.take());
        page.verdict = !state.presented      ? tr("Solved. Score: %1 of 100").arg(*state.score)
                       : state.demonstrating ? tr("That is one way to do it")
                                             : tr("Goal met");
        page.scoreDetail = tr("%1: %2. Par, the best known: %3.")
                               .arg(reference.text(now.par->label), after.value(now.par->measure).toString(),
                                    reference.value(now.par->measure).toString());
        // Par would tell the next student what to aim at.
        if (m_player.lesson().homeworkDraw)
            page.scoreDetail =
                tr("%1: %2.", "a measure, its value")
                    .arg(reference.text(now.par->label), after.value(now.par->measure).toString());
        if (state.helpCost > 0 && !state.presented)
            page.scoreDetail += u' ' + tr("Hints and missed diagnoses cost %1 points.").arg(state.helpCost);
    } else if (now.hasGoal()) {
        page.verdict = state.demonstrating ? tr("That is one way to do it") : tr("Goal met");
    }
}

void LessonPage::listAnswers() {
    const LessonStep& now = m_player.step();
    const Player::State& state = m_player.state();
    const Script::Take& take = *m_player.take();
    const bool over = state.phase == Player::Phase::Done;
    std::vector<AnswerFields> rows;
    for (int index = 0; index < std::ssize(now.answers); ++index) {
        const Answer& answer = now.answers[index];
        AnswerFields& row = rows.emplace_back();
        row.text = Judge(*take.before, take).text(answer.text);
        row.picked = std::ranges::count(state.picks, index) > 0;
        row.right = over && answer.right;
        row.wrong = row.picked && !answer.right && (over || now.kind == LessonStep::Kind::Diagnose);
        if (row.right || (row.wrong && index == state.picks.back()))
            row.why = Judge(*take.after, take).text(answer.why);
    }
    m_answers.assign<AnswerView>(rows);
}

void LessonPage::describeExercise(LessonPageFields& page) {
    const LessonStep& now = m_player.step();
    const Exercise task(now, *m_player.take());
    const Exercise::Moves& moves = m_player.state().moves;
    const Exercise::Moves key = task.key();
    // A room may have been shown the answer without giving one.
    const bool judged = page.done && now.isExercise() && std::ranges::count(moves, Exercise::noMove) == 0 &&
                        !(m_player.state().presented && moves == task.blank());
    std::vector<ItemFields> rows;
    for (const QString& words : task.items()) {
        const std::size_t item = rows.size();
        rows.push_back({words, moves.at(item), page.done ? key[item] : Exercise::noMove,
                        judged && moves[item] != key[item]});
    }
    if (page.done && now.kind == LessonStep::Kind::Order)
        std::ranges::sort(rows, {}, &ItemFields::key);
    if (judged) {
        page.success = moves == key;
        page.verdict = page.success ? tr("Just as the simulation did it")
                                    : tr("%1 of %2 right")
                                          .arg(std::ranges::count(rows, false, &ItemFields::wrong))
                                          .arg(rows.size());
    }
    page.exercise = now.isExercise() ? qs(name(now.kind)) : QString();
    page.members = now.members;
    if (page.done && now.kind == LessonStep::Kind::Mark)
        page.scoreDetail = tr("The answer: %1").arg(task.keyInWords());
    if (now.isExercise() && !page.running && !page.done)
        page.stakes = now.kind == LessonStep::Kind::Order
                          ? tr("Click them from first to last. A second click takes one back.")
                      : now.kind == LessonStep::Kind::Deal
                          ? tr("Choose a consumer for each partition.")
                          : tr("Click each offset that you mean, and then Run.");
    m_items.assign<ItemView>(rows);
}

void LessonPage::listNeeds() {
    const LessonStep& now = m_player.step();
    const Player::State& state = m_player.state();
    const Script::Take& take = *m_player.take();
    const bool live = now.kind == LessonStep::Kind::Try && !state.outcome;
    const Judge judge = state.outcome ? Judge(*state.outcome, take) : m_player.judge();
    std::vector<NeedFields> rows;
    for (const Need& need : now.needs) {
        NeedFields& row = rows.emplace_back();
        row.text = Judge(*take.before, take).text(need.text);
        if (!live && !state.outcome)
            continue;
        row.met = judge.meets(need);
        row.missed = !row.met && !live;
        try {
            row.figure = need.figure ? judge.value(*need.figure).toString() : QString();
        } catch (const Diagnostic&) {
            // It names a consumer that the learner has yet to add.
            row.figure = Figure().toString();
        }
    }
    m_needs.assign<NeedView>(rows);
}

void LessonPage::listLevers() {
    std::vector<LeverFields> rows;
    for (const QString& name : m_player.step().levers) {
        const Lever& lever = *m_player.lesson().lever(name);
        LeverFields& row = rows.emplace_back();
        row.isKey = lever.label.empty();
        row.label = row.isKey ? name : lever.label.plain();
        row.help = lever.help.empty() ? SettingHelp::of(name.toStdString()) : lever.help.plain();
        row.value = m_player.state().levers.at(name);
        row.moved = row.value != m_player.take()->before->levers.at(name);
        row.range =
            lever.choices.empty() ? tr("%1 to %2", "a range").arg(lever.minimum, lever.maximum) : QString();
        for (const Lever::Choice& choice : lever.choices) {
            row.choice = choice.name == row.value ? static_cast<int>(row.choices.size()) : row.choice;
            row.choices << (choice.label.empty() ? choice.name : choice.label.plain());
        }
    }
    m_levers.assign<LeverView>(rows);
}

} // namespace lab
