#include "app/features/course/player.h"
#include "app/formats/lesson/levers.h"
#include "app/session/seconds.h"

#include <QScopedValueRollback>

#include <algorithm>

// Puts a step's run on the stage, and plays it.
namespace lab {

void Player::pause() {
    playback().setPlaying(false);
    m_comparison.setPlaying(false);
}

bool Player::hasSomethingToRun() const {
    return m_take && m_state.phase == Phase::Ready &&
           (step().kind == LessonStep::Kind::Watch || step().kind == LessonStep::Kind::Fix ||
            (step().kind == LessonStep::Kind::Predict && !m_state.picks.empty()) ||
            (step().isExercise() && std::ranges::count(m_state.moves, Exercise::noMove) == 0));
}

Time Player::timeSkipped() {
    const bool goesOn = m_take && m_script && m_index > 0 && !lesson().beginsAnew(m_index);
    return goesOn ? m_take->before->history.now() - m_script->take(m_index - 1).after->history.now() : 0s;
}

bool Player::atBeginning() {
    return m_take &&
           (step().variants.empty() ? session().history().moment() <= m_expected : m_comparison.now() == 0);
}

void Player::showBeginning() {
    const QScopedValueRollback busy(m_busy, true);
    // Only a Watch may have its actions on the timeline already: they could give an answer away.
    LessonRun run = *m_take->before;
    if (step().kind == LessonStep::Kind::Watch || step().kind == LessonStep::Kind::Try)
        Script::schedule(step().actions, run);
    show(run.history.scenario(), run.history.moment());
    if (!step().variants.empty()) {
        m_comparison.show(Script::variantsOf(step(), *m_take), step().group.toStdString());
        // Its speeds lie far apart, so some leeway finds the nearest.
        if (step().takes)
            m_comparison.fitSpeedTo(1.5 * toSeconds(*step().takes));
    } else if (step().kind == LessonStep::Kind::Watch) {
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
        const bool ahead =
            step().kind == LessonStep::Kind::Try && session().history().reached() > moment.time;
        if (ahead || session().hasUserActions() || session().history().scenario() != scenario)
            session().load(scenario);
        session().history().seek(moment);
        session().tellLatest(Weight::Detail);
        const GroupId group = session().world().setup().groupId(step().group.toStdString());
        session().setFocusedGroup(group.index);
        session().selectConsumer(
            m_take->after->history.world().setup().consumerId(step().consumer.toStdString()).index);
    }
    emit session().interrupted();
    emit session().loaded();
    session().publish();
    m_expected = moment;
    m_changedByHand = false;
    m_state.strayed = false;
}

void Player::run() {
    if (hasSomethingToRun() && step().isExercise())
        noteDeed({.kind = Deed::Kind::Answer, .moves = m_state.moves});
    if (m_take)
        play();
}

void Player::play() {
    m_state.skipped = false;
    m_state.presented = m_presenting;
    m_lateSkip.stop();
    if (step().kind == LessonStep::Kind::Fix)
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
    else if (step().kind == LessonStep::Kind::Fix)
        playback().goTo(Moment::endOf(Script::endOf(step())));
    else
        playback().goTo(m_take->after->history.moment());
}

void Player::leaveScript() {
    if (!m_take || step().hasGoal() || !step().variants.empty())
        return;
    const Moment now = session().history().moment();
    Scenario scenario = session().history().scenario();
    scenario.timeline.resize(session().snapshot().actionsTaken);
    for (const TimedAction& each : m_take->before->history.scenario().timeline)
        if (each.at > now.time)
            scenario.timeline.push_back(each);
    show(scenario, now);
    m_changedByHand = true;
    follow();
}

void Player::rejoin() {
    if (!m_take)
        return;
    if (m_state.phase == Phase::Done && step().kind != LessonStep::Kind::Try) {
        show(m_state.outcome->history.scenario(), m_state.outcome->history.moment());
    } else {
        m_state = {.picks = m_state.picks, .moves = m_state.moves, .levers = m_state.levers};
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

} // namespace lab
