#include "app/features/course/player.h"

#include <algorithm>

namespace lab {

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
        if (m_take && step().kind == LessonStep::Kind::Try && m_state.phase != Phase::Done)
            playback().setPlaying(true);
    });
    connect(&m_comparison, &Comparison::moved, this, &Player::followComparison);
    connect(&m_comparison, &Comparison::playingChanged, this, &Player::followComparison);
}

void Player::open(const Lesson& lesson, int step) {
    begin(lesson, step, false);
}

void Player::review(const Lesson& lesson, int step) {
    begin(lesson, step, true);
}

void Player::begin(const Lesson& lesson, int step, bool reviewing) {
    m_take = nullptr;
    m_reviewing = reviewing;
    m_presenting = m_onProjector && !lesson.homeworkDraw;
    m_roomProgress = {};
    const LessonProgress own = m_progress.of(lesson.id);
    m_newPass =
        !reviewing && own.finished && own.step >= std::ssize(lesson.steps) - 1 && own.attempt < mostDeeds;
    m_script.emplace(lesson, lesson.drawOf(own.attempt + (m_newPass ? 1 : 0)));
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
    if (!isOpen() || index < 0 || index >= std::ssize(lesson().steps) || m_reviewing)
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
    const bool keepsRun = afterGoal && next.kind == LessonStep::Kind::Say && !lesson().beginsAnew(index) &&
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
        playback().setNarrated(next.parts.contains("captions") && next.kind != LessonStep::Kind::Try);
        const Script::Take& taken = m_script->take(index);
        // An exercise that cannot be judged is not set.
        std::ignore = Exercise(next, taken).key();
        m_take = &taken;
        m_state.moves = Exercise(next, taken).blank();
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
    else if (m_index + 1 < std::ssize(lesson().steps) && !m_reviewing)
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

} // namespace lab
