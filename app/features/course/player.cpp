#include "app/features/course/player.h"

#include "app/features/course/score.h"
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
    connect(&session(), &Session::interrupted, this, [this] { m_changedByHand = true; });
    connect(&playback(), &Playback::changed, this, [this] {
        if (playback().playing())
            follow();
    });
    connect(&session(), &Session::acted, this, [this] {
        if (m_take && step().kind == StepKind::Try && m_state.phase != Phase::Done)
            playback().setPlaying(true);
    });
    connect(&m_comparison, &Comparison::moved, this, &Player::followComparison);
    connect(&m_comparison, &Comparison::playingChanged, this, &Player::followComparison);
}

bool Player::forRoom() const {
    return m_presenting ||
           (m_state.presented && (m_state.phase != Phase::Ready || step().kind == StepKind::Say));
}

void Player::setPresenting(bool presenting) {
    if (std::exchange(m_presenting, presenting) == presenting)
        return;
    m_state.presented |= !presenting && m_state.phase == Phase::Running;
    emit changed();
}

LessonProgress Player::progress() const {
    if (m_presenting)
        return m_roomProgress;
    LessonProgress own = m_progress.of(lesson().id);
    // What help was taken counts against one pass through a challenge, and not the next.
    if (m_newPass)
        return {.finished = own.finished, .answers = own.answers, .score = own.score, .done = own.done};
    return own;
}

template <class Change>
void Player::note(Change change) {
    if (forRoom())
        return change(m_roomProgress);
    LessonProgress own = progress();
    change(own);
    own.step = m_index;
    own.finished = own.openSteps(lesson()).empty();
    m_newPass = false;
    m_progress.record(lesson().id, own);
}

void Player::noteIfRead() {
    note([&](LessonProgress& progress) {
        if (m_take && step().kind == StepKind::Say)
            progress.done.insert(m_index);
    });
}

void Player::open(const Lesson& lesson, int step) {
    m_take = nullptr;
    m_script.emplace(lesson);
    m_roomProgress = {};
    const LessonProgress own = m_progress.of(lesson.id);
    m_newPass = own.finished && own.step >= std::ssize(lesson.steps) - 1;
    enter(std::min(step, static_cast<int>(lesson.steps.size()) - 1));
    emit changed();
    emit staged();
}

void Player::resume(const Lesson& lesson) {
    open(lesson, m_progress.of(lesson.id).stepToResume(lesson));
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
    return std::min(progress().hints[m_index], static_cast<int>(step().hints.size()));
}

bool Player::hasSomethingToRun() const {
    return m_take && m_state.phase == Phase::Ready &&
           (step().kind == StepKind::Watch || step().kind == StepKind::Fix ||
            (step().kind == StepKind::Predict && !m_state.picks.empty()));
}

bool Player::atBeginning() {
    return m_take &&
           (step().variants.empty() ? session().history().moment() <= m_expected : m_comparison.now() == 0);
}

int Player::costOfGoingTo(int step) const {
    return m_presenting ? 0 : missCost * skippedDiagnoses(lesson(), progress(), m_index, step);
}

void Player::askToGoTo(int step) {
    if (!isOpen() || step >= std::ssize(lesson().steps))
        return;
    if (const int points = costOfGoingTo(step); points > 0) {
        pause();
        emit skipWouldCost(step, points);
    } else {
        goTo(step);
    }
}

void Player::goTo(int index) {
    if (!isOpen() || index < 0 || index >= std::ssize(lesson().steps))
        return;
    noteIfRead();
    enter(index);
    noteIfRead();
    emit changed();
    emit staged();
}

void Player::enter(int index) {
    const LessonStep& next = lesson().steps[index];
    const bool afterGoal = m_take && index == m_index + 1 && step().hasGoal() && m_state.phase == Phase::Done;
    // A closing word leaves the learner's own solution on the stage.
    const bool keepsRun = afterGoal && next.kind == StepKind::Say && !lesson().beginsAnew(index) &&
                          next.skip.empty() && next.spots.empty() && next.text.in({}).figures.empty();
    const bool otherStep = !m_take || index != m_index;
    m_state = {.presented = m_presenting, .replaced = afterGoal && !keepsRun && !m_state.demonstrating};
    m_index = index;
    m_take = nullptr;
    m_lateSkip.stop();
    pause();
    // One step is about milliseconds and the next about minutes, so no fixed speed suits both.
    if (otherStep)
        playback().setSpeed(0);
    try {
        // A learner who has acted wants the result, and can step back for the story.
        playback().setNarrated(next.parts.contains("captions") && next.kind != StepKind::Try);
        m_take = &m_script->take(index);
        m_state.levers = m_take->before->levers;
        if (keepsRun) {
            m_expected = session().history().moment();
            m_changedByHand = false;
        } else {
            showBeginning();
        }
    } catch (const Diagnostic& error) {
        m_state.error = error.toString(lesson().file);
    }
}

void Player::showBeginning() {
    const QScopedValueRollback busy(m_busy, true);
    // Only a Watch may have its actions on the timeline already: they could give an answer away.
    LessonRun run = *m_take->before;
    if (step().kind == StepKind::Watch || step().kind == StepKind::Try)
        Script::schedule(step().actions, run);
    show(run.history.scenario(), run.history.moment());
    if (!step().variants.empty()) {
        m_comparison.show(Script::variantsOf(step(), *m_take), step().group.toStdString());
        // Its speeds lie far apart, so some leeway finds the nearest.
        if (step().takes)
            m_comparison.fitSpeedTo(1.5 * toSeconds(*step().takes));
    } else if (step().kind == StepKind::Watch) {
        playback().setPassage(m_take->after->history.moment(), step().takes);
    }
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
    m_changedByHand = false;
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
        askToGoTo(m_index + 1);
    else
        leave();
}

void Player::leave() {
    noteIfRead();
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
    m_state.demonstrating = false;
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
    m_state.presented = m_presenting;
    m_lateSkip.stop();
    if (step().kind == StepKind::Fix)
        return runFix();
    const History& after = m_take->after->history;
    if (step().variants.empty())
        show(after.scenario(), m_take->before->history.moment());
    else
        m_comparison.seek(0);
    m_state.phase = Phase::Running;
    emit changed();
    if (!step().variants.empty()) {
        m_comparison.setPlaying(true);
    } else {
        playback().playUntil(after.moment(), Script::lengthToWatch(step(), *m_take));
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
        playback().playUntil(Moment::endOf(Script::endOf(step())), Script::lengthToWatch(step(), *m_take));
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
    m_state = {.levers = m_take->after->levers, .demonstrating = true};
    note([](LessonProgress& progress) { progress.sawSolution = true; });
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
    if (m_changedByHand && m_state.phase == Phase::Running) {
        // What the learner has changed is no longer the run that the step is about.
        m_state.phase = Phase::Ready;
        m_state.demonstrating = false;
        m_state.presented = false;
        m_state.error =
            step().kind == StepKind::Fix ? tr("A run that was changed by hand does not count.") : QString();
        emit changed();
    }
    const bool ownTry = step().kind == StepKind::Try && m_state.phase == Phase::Ready;
    const bool watching =
        m_state.phase == Phase::Running || (step().kind == StepKind::Watch && m_state.phase == Phase::Ready);
    const bool strayed = !ownTry && (m_changedByHand || (watching ? now < m_expected : now != m_expected));
    if (std::exchange(m_state.strayed, strayed) != strayed)
        emit changed();
    // The transport's own Play and Step begin a run too.
    if (watching && m_state.phase == Phase::Ready && !strayed && (playback().playing() || now > m_expected)) {
        m_state.phase = Phase::Running;
        m_state.presented = m_presenting;
        emit changed();
    }
    if (step().kind == StepKind::Try && m_state.phase != Phase::Done)
        followGoal();
    if (step().kind == StepKind::Fix && m_state.phase == Phase::Running) {
        followFix();
    } else if (m_state.phase == Phase::Running && !playback().travelling() &&
               now >= m_take->after->history.moment()) {
        end(m_take->after);
        // Unless the step is about a routine message, the last thing of weight makes the caption.
        if (step().until.empty() || step().until.back().kind != Leg::Kind::RoutineEvent) {
            session().tellLatest(Weight::Detail);
            session().publish();
        }
    }
}

void Player::followComparison() {
    if (!m_take || m_busy || step().variants.empty())
        return;
    if (step().kind == StepKind::Watch && m_state.phase == Phase::Ready &&
        (m_comparison.playing() || m_comparison.now() > 0)) {
        m_state.phase = Phase::Running;
        m_state.presented = m_presenting;
        emit changed();
    }
    if (m_state.phase == Phase::Running && m_comparison.now() >= m_comparison.length())
        end(m_take->after);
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
    // A step may have stopped in the middle of the last instant.
    session().history().advance(Moment::endOf(last));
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
                LessonProgress help = progress;
                help.misses += skippedDiagnoses(lesson(), progress, 0, m_index);
                m_state.helpCost = costOf(help);
                m_state.score =
                    challengeScore(measure.kind == Figure::Kind::None ? INFINITY : measure.number, par, help);
                progress.score = std::max(progress.score, m_state.score);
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
    m_state.presented = forRoom();
    m_state.phase = Phase::Done;
    note([&](LessonProgress& progress) { progress.done.insert(m_index); });
    m_state.outcome = std::move(outcome);
    m_expected = m_state.outcome->history.moment();
    pause();
    emit changed();
    emit staged();
}

} // namespace lab
