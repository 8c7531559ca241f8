#include "app/course/player.h"

#include "app/course/score.h"
#include "app/formats/lesson/levers.h"
#include "app/session/seconds.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace lab {
namespace {

using StepKind = LessonStep::Kind;

} // namespace

Player::Player(Progress& progress, QObject* parent) : QObject(parent), m_progress(progress) {
    m_lateSkip.setSingleShot(true);
    m_lateSkip.setInterval(600ms);
    connect(&session(), &Session::published, this, &Player::follow);
    connect(&playback(), &Playback::changed, this, [this] {
        // The transport's own Play starts a step too.
        if (m_take && !m_busy && playback().playing() && step().kind == StepKind::Watch &&
            m_state.phase == Phase::Ready && !m_state.strayed && step().variants.empty())
            run();
    });
    connect(&session(), &Session::acted, this, [this] {
        if (m_take && step().kind == StepKind::Try && m_state.phase != Phase::Done)
            playback().setPlaying(true);
    });
    connect(&m_comparison, &Comparison::moved, this, [this] {
        if (m_take && !m_busy && !step().variants.empty() && m_state.phase == Phase::Running &&
            m_comparison.now() >= m_comparison.length())
            end(m_take->after);
    });
}

template <class Change>
void Player::note(Change change) {
    LessonProgress progress = m_progress.of(lesson().id);
    change(progress);
    m_progress.record(lesson().id, progress);
}

void Player::open(const Lesson& lesson, int step) {
    m_take = nullptr;
    m_script.emplace(lesson);
    goTo(std::min(step, static_cast<int>(lesson.steps.size()) - 1));
}

void Player::close() {
    m_take = nullptr;
    pause();
    m_script.reset();
    emit changed();
}

void Player::pause() {
    playback().setPlaying(false);
    m_comparison.setPlaying(false);
}

int Player::hintsShown() const {
    return std::min(m_progress.of(lesson().id).hints[m_index], static_cast<int>(step().hints.size()));
}

bool Player::hasSomethingToRun() const {
    return m_take && m_state.phase == Phase::Ready &&
           (step().kind == StepKind::Watch || step().kind == StepKind::Fix ||
            (step().kind == StepKind::Predict && !m_state.picks.empty()));
}

void Player::goTo(int index) {
    if (!isOpen() || index < 0 || index >= std::ssize(lesson().steps))
        return;
    // A closing word leaves the learner's own solution on the stage.
    const LessonStep& next = lesson().steps[index];
    const bool keepsRun = m_take && index == m_index + 1 && step().hasGoal() &&
                          m_state.phase == Phase::Done && next.kind == StepKind::Say && !next.scene &&
                          next.skip.empty() && next.spots.empty() && next.text.in({}).figures.empty();
    m_index = index;
    m_state = {};
    m_take = nullptr;
    m_lateSkip.stop();
    pause();
    try {
        // A learner who has acted wants the result, and can step back for the story.
        playback().setNarrated(next.parts.contains("captions") && next.kind != StepKind::Try);
        m_take = &m_script->take(index);
        m_state.levers = m_take->before->levers;
        if (keepsRun) {
            m_expected = session().history().moment();
            m_revision = session().revision();
        } else {
            showBeginning();
        }
    } catch (const Diagnostic& error) {
        m_state.error = error.toString(lesson().file);
    }
    note([&](LessonProgress& progress) {
        progress.step = index;
        progress.finished |=
            index + 1 == std::ssize(lesson().steps) && (!lesson().challenge || progress.score);
    });
    emit changed();
    emit staged();
}

void Player::showBeginning() {
    const QScopedValueRollback busy(m_busy, true);
    // Only a Watch may have its actions on the timeline already: they could give an answer away.
    LessonRun run = *m_take->before;
    if (step().kind == StepKind::Watch || step().kind == StepKind::Try)
        Script::schedule(step().actions, run);
    show(run.history.scenario(), run.history.moment());
    if (!step().variants.empty())
        m_comparison.show(Script::variantsOf(step(), *m_take), step().group.toStdString());
}

void Player::show(const Scenario& scenario, Moment moment) {
    const QScopedValueRollback busy(m_busy, true);
    playback().setPlaying(false);
    {
        // The views see only the result, so that wires which stay do not blink.
        const QSignalBlocker quiet(session());
        // With a future left from an earlier step, the learner's first action would open a branch.
        const bool ahead = step().kind == StepKind::Try && session().history().reached() > moment.time;
        if (ahead || session().hasUserActions() || session().history().scenario() != scenario)
            session().load(scenario);
        session().history().seek(moment);
        session().tellLatest(Weight::Detail);
        const GroupId group = session().world().setup().groupId(step().group.toStdString());
        session().setFocusedGroup(group.index);
    }
    emit session().interrupted();
    emit session().loaded();
    session().publish();
    m_expected = moment;
    m_revision = session().revision();
    m_state.strayed = false;
}

void Player::proceed() {
    if (!isOpen())
        return;
    if (justEnded())
        return m_lateSkip.stop();
    m_state.skipped = m_state.phase == Phase::Running;
    if (hasSomethingToRun())
        run();
    else if (m_state.skipped)
        skipRun();
    else if (m_index + 1 < std::ssize(lesson().steps))
        goTo(m_index + 1);
    else
        emit finished();
}

void Player::back() {
    goTo(m_state.phase == Phase::Ready && m_state.picks.empty() && m_index > 0 ? m_index - 1 : m_index);
}

void Player::answer(int index) {
    if (!m_take || m_state.phase != Phase::Ready || index < 0 || index >= std::ssize(step().answers) ||
        std::ranges::count(m_state.picks, index) > 0)
        return;
    const bool right = step().answers[index].right;
    if (step().kind == StepKind::Predict)
        m_state.picks.clear();
    m_state.picks.push_back(index);
    note([&](LessonProgress& progress) {
        progress.answers.emplace(m_index, right);
        progress.misses += step().kind == StepKind::Diagnose && !right ? 1 : 0;
    });
    if (step().kind == StepKind::Predict)
        run();
    else if (right)
        end(m_take->after);
    else
        emit changed();
}

void Player::setLever(int index, const QString& value) {
    if (!m_take || index < 0 || index >= step().levers.size() || m_state.phase == Phase::Running)
        return;
    m_state.levers[step().levers[index]] = value.trimmed();
    m_state.phase = Phase::Ready;
    m_state.error.clear();
    m_lateSkip.stop();
    emit changed();
}

void Player::chooseLever(int index, int choice) {
    const Lever* lever = m_take ? lesson().lever(step().levers.value(index)) : nullptr;
    if (lever && choice >= 0 && choice < std::ssize(lever->choices))
        setLever(index, lever->choices[choice].name);
}

void Player::run() {
    if (!m_take)
        return;
    m_state.skipped = false;
    m_lateSkip.stop();
    if (step().kind == StepKind::Fix)
        return runFix();
    const History& after = m_take->after->history;
    if (step().variants.empty())
        show(after.scenario(), m_take->before->history.moment());
    m_state.phase = Phase::Running;
    emit changed();
    if (!step().variants.empty()) {
        m_comparison.seek(0);
        m_comparison.setPlaying(true);
    } else if (const auto length = Script::lengthToWatch(step(), *m_take)) {
        playback().glideTo(after.moment(), toSeconds(*length));
    } else {
        playback().playUntil(after.moment());
    }
}

void Player::runFix() {
    m_state.error.clear();
    for (const QString& name : step().levers)
        if (m_state.error.isEmpty())
            m_state.error = Levers::check(*lesson().lever(name), m_state.levers.at(name));
    try {
        if (m_state.error.isEmpty())
            show(Levers::scenario(lesson(), m_take->before->scene, m_state.levers), {});
    } catch (const Diagnostic& error) {
        m_state.error = error.cause;
    }
    if (m_state.error.isEmpty()) {
        m_state.phase = Phase::Running;
        m_state.outcome.reset();
        m_state.score.reset();
    }
    emit changed();
    if (m_state.error.isEmpty())
        playback().glideTo(Moment::endOf(Script::endOf(step())),
                           toSeconds(*Script::lengthToWatch(step(), *m_take)));
}

void Player::skipRun() {
    pause();
    if (!step().variants.empty())
        m_comparison.seek(toSeconds(Script::endOf(step())));
    else if (step().kind == StepKind::Fix)
        playback().goTo(Moment::endOf(Script::endOf(step())));
    else
        playback().goTo(m_take->after->history.moment());
}

void Player::hint() {
    if (!m_take || hintsShown() == std::ssize(step().hints))
        return;
    note([&](LessonProgress& progress) { ++progress.hints[m_index]; });
    emit changed();
}

void Player::showSolution() {
    if (!m_take || !step().hasGoal())
        return;
    note([](LessonProgress& progress) { progress.sawSolution = true; });
    m_state = {.levers = m_take->after->levers, .demonstrating = true};
    run();
}

void Player::reveal() {
    if (!m_take || m_state.phase != Phase::Ready || step().kind == StepKind::Say)
        return;
    if (step().kind == StepKind::Diagnose)
        end(m_take->after);
    else if (step().hasGoal())
        showSolution();
    else
        run();
}

void Player::rejoin() {
    if (!m_take)
        return;
    if (m_state.phase == Phase::Done && step().kind != StepKind::Try) {
        show(m_state.outcome->history.scenario(), m_state.outcome->history.moment());
    } else {
        m_state = {.picks = m_state.picks, .levers = m_state.levers};
        showBeginning();
    }
    emit changed();
    emit staged();
}

void Player::copyTo(Lab* sandbox) {
    if (!m_take)
        return;
    pause();
    const bool compared = !step().variants.empty();
    Scenario scenario = compared ? m_take->labelled.at(step().variants.back().id)->history.scenario()
                                 : session().history().scenario();
    scenario.title = lesson().title.plain().toStdString();
    scenario.description = lesson().summary.plain().toStdString();
    const Moment moment =
        compared ? Moment::endOf(fromSeconds(m_comparison.now())) : session().history().moment();
    scenario.duration = std::max(scenario.duration, moment.time);
    sandbox->replace([sandbox, scenario, moment] {
        sandbox->session()->load(scenario);
        sandbox->playback()->goTo(moment);
    });
}

void Player::follow() {
    if (!m_take || m_busy || !step().variants.empty())
        return;
    const Moment now = session().history().moment();
    const bool changedByHand = session().revision() != m_revision;
    if (changedByHand && m_state.phase == Phase::Running) {
        // What the learner has changed is no longer the run that the step is about.
        m_state.phase = Phase::Ready;
        m_state.demonstrating = false;
        m_state.error =
            step().kind == StepKind::Fix ? tr("A run that was changed by hand does not count.") : QString();
        emit changed();
    }
    const bool ownTry = step().kind == StepKind::Try && m_state.phase == Phase::Ready;
    const bool watching =
        m_state.phase == Phase::Running || (step().kind == StepKind::Watch && m_state.phase == Phase::Ready);
    const bool strayed = !ownTry && (changedByHand || (watching ? now < m_expected : now != m_expected));
    if (std::exchange(m_state.strayed, strayed) != strayed)
        emit changed();
    if (step().kind == StepKind::Try && m_state.phase != Phase::Done)
        followGoal();
    if (step().kind == StepKind::Fix && m_state.phase == Phase::Running) {
        followFix();
    } else if (watching && !changedByHand && !playback().travelling() &&
               now >= m_take->after->history.moment()) {
        end(m_take->after);
        // Unless the step is about a routine message, the last thing of weight makes the caption.
        if (step().until.empty() || step().until.back().kind != Leg::Kind::RoutineEvent) {
            session().tellLatest(Weight::Detail);
            session().publish();
        }
    }
}

void Player::followGoal() {
    std::vector<bool> met;
    for (const Need& need : step().needs)
        met.push_back(judge().meets(need));
    const bool allMet = std::ranges::count(met, false) == 0;
    const bool hasFigures =
        std::ranges::any_of(step().needs, [](const Need& need) { return need.figure.has_value(); });
    if (std::exchange(m_state.met, met) != met || hasFigures)
        emit changed();
    if (allMet && m_state.phase == Phase::Ready && session().hasUserActions())
        end(std::make_shared<const LessonRun>(
            LessonRun{m_take->before->scene, m_state.levers, session().history()}));
}

void Player::followFix() {
    const Time last = Script::endOf(step());
    if (playback().travelling() || session().world().now() < last)
        return;
    if (session().world().now() > last)
        return skipRun();
    const auto outcome = std::make_shared<const LessonRun>(
        LessonRun{m_take->before->scene, m_state.levers, session().history()});
    const Judge judge(*outcome, *m_take);
    if (!judge.meetsAll(step().needs)) {
        awaitLateSkip();
        m_state.phase = Phase::Ready;
        m_state.outcome = outcome;
        m_expected = session().history().moment();
        emit changed();
        return;
    }
    try {
        if (step().par) {
            note([&](LessonProgress& progress) {
                const Figure measure = judge.value(step().par->measure);
                const double par = Judge(*m_take->after, *m_take).value(step().par->measure).number;
                // Or to skip a diagnosis would pay better than to try it.
                LessonProgress help = progress;
                for (int index = 0; index < m_index; ++index)
                    if (lesson().steps[index].kind == StepKind::Diagnose && !progress.answers.contains(index))
                        ++help.misses;
                m_state.helpCost = costOf(help);
                m_state.score =
                    challengeScore(measure.kind == Figure::Kind::None ? INFINITY : measure.number, par, help);
                progress.score = std::max(progress.score, m_state.score);
                progress.finished = true;
            });
        }
    } catch (const Diagnostic& error) {
        m_state.error = error.toString(lesson().file);
    }
    end(outcome);
}

void Player::awaitLateSkip() {
    if (m_state.phase == Phase::Running && !m_state.skipped)
        m_lateSkip.start();
}

void Player::end(RunPtr outcome) {
    awaitLateSkip();
    m_state.phase = Phase::Done;
    m_state.outcome = std::move(outcome);
    m_expected = m_state.outcome->history.moment();
    pause();
    emit changed();
    emit staged();
}

} // namespace lab
