#include "app/features/course/player.h"
#include "app/features/course/score.h"

#include <algorithm>

// Watches the stage, to tell when a step has ended or the learner has strayed.
namespace lab {

void Player::follow() {
    if (!m_take || m_busy || !step().variants.empty())
        return;
    const Moment now = session().history().moment();
    if (m_changedByHand && m_state.phase == Phase::Running) {
        // What the learner has changed is no longer the run that the step is about.
        m_state.phase = Phase::Ready;
        m_state.demonstrating = false;
        m_state.presented = false;
        m_state.error = step().kind == LessonStep::Kind::Fix
                            ? tr("A run that was changed by hand does not count.")
                            : QString();
        emit changed();
    }
    const bool ownTry = step().kind == LessonStep::Kind::Try && m_state.phase == Phase::Ready;
    const bool watching = m_state.phase == Phase::Running ||
                          (step().kind == LessonStep::Kind::Watch && m_state.phase == Phase::Ready);
    const bool strayed = !ownTry && (m_changedByHand || (watching ? now < m_expected : now != m_expected));
    if (std::exchange(m_state.strayed, strayed) != strayed)
        emit changed();
    // The transport's own Play and Step begin a run too.
    if (watching && m_state.phase == Phase::Ready && !strayed && (playback().playing() || now > m_expected)) {
        m_state.phase = Phase::Running;
        m_state.presented = m_presenting;
        emit changed();
    }
    if (step().kind == LessonStep::Kind::Try && m_state.phase != Phase::Done)
        followGoal();
    if (step().kind == LessonStep::Kind::Fix && m_state.phase == Phase::Running) {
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
    if (step().kind == LessonStep::Kind::Watch && m_state.phase == Phase::Ready &&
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
    Deed fix{Deed::Kind::Fix};
    for (const QString& name : step().levers)
        fix.settings[name] = m_state.levers.at(name);
    if (lesson().homeworkDraw)
        noteDeed(fix);
    if (!Judge(*outcome, *m_take).meetsAll(step().needs)) {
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
                const LessonProgress help = helpBefore(lesson(), m_index, progress);
                m_state.helpCost = costOf(help);
                m_state.score = scoreOf(*outcome, *step().par, *m_take, help);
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
    // The search for a cause leads away from the moment that shows it.
    if (step().kind == LessonStep::Kind::Diagnose && m_state.strayed)
        show(m_state.outcome->history.scenario(), m_state.outcome->history.moment());
    m_expected = m_state.outcome->history.moment();
    pause();
    emit changed();
    emit staged();
}

} // namespace lab
