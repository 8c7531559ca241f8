#include "app/features/course/player.h"
#include "app/features/course/score.h"

#include <algorithm>

// What the learner answers and asks for, and how that is recorded.
namespace lab {

bool Player::forRoom() const {
    return m_presenting ||
           (m_state.presented && (m_state.phase != Phase::Ready || step().kind == LessonStep::Kind::Say));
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

void Player::note(const std::function<void(LessonProgress&)>& change) {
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
        if (m_take && step().kind == LessonStep::Kind::Say)
            progress.done.insert(m_index);
    });
}

int Player::hintsShown() const {
    return std::min(progress().hints[m_index], static_cast<int>(step().hints.size()));
}

int Player::costOfGoingTo(int step) const {
    return m_presenting ? 0 : missCost * skippedDiagnoses(lesson(), progress(), m_index, step);
}

void Player::answer(int index) {
    if (!m_take || m_state.phase != Phase::Ready || index < 0 || index >= std::ssize(step().answers) ||
        std::ranges::count(m_state.picks, index) > 0)
        return;
    const bool right = step().answers[index].right;
    if (step().kind == LessonStep::Kind::Predict)
        m_state.picks.clear();
    m_state.picks.push_back(index);
    note([&](LessonProgress& progress) {
        progress.answers.emplace(m_index, right);
        progress.misses += step().kind == LessonStep::Kind::Diagnose && !right ? 1 : 0;
    });
    if (step().kind == LessonStep::Kind::Predict)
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
    if (!m_take || m_state.phase != Phase::Ready || step().kind == LessonStep::Kind::Say)
        return;
    if (step().kind == LessonStep::Kind::Diagnose)
        end(m_take->after);
    else if (step().hasGoal())
        showSolution();
    else
        run();
}

} // namespace lab
