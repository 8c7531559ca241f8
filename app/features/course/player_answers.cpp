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
    m_onProjector = presenting;
    presenting = presenting && !(isOpen() && lesson().homeworkDraw);
    if (std::exchange(m_presenting, presenting) == presenting)
        return;
    m_state.presented |= !presenting && m_state.phase == Phase::Running;
    emit changed();
}

LessonProgress Player::progress() const {
    if (m_presenting)
        return m_roomProgress;
    LessonProgress own = m_progress.of(lesson().id);
    if (m_newPass)
        own.beginAttempt(own.attempt + 1);
    return own;
}

void Player::note(const std::function<void(LessonProgress&)>& change) {
    if (forRoom())
        return change(m_roomProgress);
    LessonProgress own = progress();
    change(own);
    own.step = m_reviewing ? own.step : m_index;
    own.finished = own.openSteps(lesson()).empty();
    m_newPass = false;
    m_progress.record(lesson().id, own);
}

void Player::noteDeed(Deed deed) {
    const bool right = Exercise(step(), *m_take).isMetBy(deed);
    note([&](LessonProgress& progress) {
        deed.attempt = progress.attempt;
        deed.step = m_index;
        deed.time = QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch()).toUTC();
        progress.count(deed, step(), right);
        if (lesson().homeworkDraw && std::ssize(progress.deeds) < mostDeeds)
            progress.deeds.push_back(deed);
        if (!step().isReviewed())
            return;
        // A right answer on the same day shows only that the explanation was read.
        const QDate today = QDate::currentDate();
        if (!right)
            progress.review[m_index] = today.addDays(1);
        else if (progress.review[m_index] <= today)
            progress.review.erase(m_index);
    });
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
    noteDeed({.kind = Deed::Kind::Answer, .pick = index});
    if (step().kind == LessonStep::Kind::Predict)
        run();
    else if (right || step().kind == LessonStep::Kind::Ask)
        end(m_take->after);
    else
        emit changed();
}

void Player::move(int item, int member) {
    if (!m_take || m_state.phase != Phase::Ready || item < 0 || item >= std::ssize(m_state.moves) ||
        member < 0 || member >= std::max<qsizetype>(1, step().members.size()))
        return;
    m_state.moves = Exercise(step(), *m_take).moved(m_state.moves, item, member);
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
    noteDeed({Deed::Kind::Hint});
    emit changed();
}

void Player::showSolution() {
    if (!m_take || !step().hasGoal())
        return;
    m_state = {.levers = m_take->after->levers, .demonstrating = true};
    noteDeed({Deed::Kind::Solution});
    run();
}

void Player::reveal() {
    if (!m_take || m_state.phase != Phase::Ready || step().kind == LessonStep::Kind::Say ||
        (lesson().homeworkDraw && step().isQuestion()))
        return;
    if (step().kind == LessonStep::Kind::Diagnose || step().kind == LessonStep::Kind::Ask)
        end(m_take->after);
    else if (step().hasGoal())
        showSolution();
    else
        play();
}

} // namespace lab
