#include "app/features/course/lecture.h"
#include "app/formats/lesson/draft.h"
#include "app/words/example_words.h"
#include "app/words/wording.h"

#include <algorithm>

// Goes through the playlist for a room, and tells the speaker where the talk stands.
namespace lab {
namespace {

QString minutesAndSeconds(Time time) {
    return QStringLiteral("%1:%2").arg(time / 1min).arg(time / 1s % 60, 2, 10, QChar(u'0'));
}

} // namespace

LessonReading Lecture::lessonOf(const ScenarioReading& run) {
    Draft draft = Draft::of(run);
    if (draft.steps.empty())
        draft.steps.push_back({.at = draft.scenario.duration});
    const QString about = Draft::quoted(ExampleWords::translated(qs(draft.scenario.description)));
    draft.steps.insert(draft.steps.begin(), {.then = about.isEmpty() ? draft.title : about});
    return readLesson(draft.text(tr("Untitled")));
}

bool Lecture::start() {
    if (m_index < 0)
        return false;
    for (const PlaylistItem& item : m_playlist.items) {
        if (const QString fault = faultOf(item); !fault.isEmpty()) {
            emit refused(fault);
            return false;
        }
    }
    if (m_index != m_stoppedAt || m_index == 0) {
        m_clockStart = m_playlist.minutesBefore(m_index) * 1min;
        m_clock.start();
    }
    m_running = true;
    m_tick.start();
    enter(m_index, false);
    emit runningChanged();
    return true;
}

void Lecture::stop() {
    if (!std::exchange(m_running, false))
        return;
    m_stoppedAt = m_index;
    m_tick.stop();
    m_course->showMap();
    emit runningChanged();
}

void Lecture::enter(int index, bool atItsEnd) {
    m_index = index;
    m_itemStart = m_clockStart + m_clock.elapsed() * 1ms;
    const PlaylistItem& item = m_playlist.items[index];
    const LessonReading made = item.kind == PlaylistItem::Kind::Run ? lessonOf(item.run) : LessonReading();
    if (!made.errors.empty())
        emit notice(made.errors.front().cause);
    if (const Lesson* lesson = made.lesson ? &*made.lesson : m_course->lessonCalled(item.lesson))
        m_course->player()->open(*lesson, (atItsEnd ? item.to.value_or(mostLessonSteps) : item.from) - 1);
    else
        m_course->player()->close();
    refresh();
    emit moved();
}

int Lecture::lastStep() const {
    return m_playlist.items[m_index].to.value_or(
               static_cast<int>(m_course->player()->lesson().steps.size())) -
           1;
}

bool Lecture::atItemsEnd() const {
    return m_running && (!m_course->player()->isOpen() || m_course->player()->index() >= lastStep());
}

bool Lecture::atItemsBeginning() const {
    const Player& player = *m_course->player();
    return m_running && (!player.isOpen() ||
                         (player.index() < m_playlist.items[m_index].from &&
                          player.state().phase == Player::Phase::Ready && player.state().picks.empty()));
}

bool Lecture::next() {
    const bool more = m_running && m_index + 1 < std::ssize(m_playlist.items);
    if (more)
        enter(m_index + 1, false);
    return more;
}

bool Lecture::previous() {
    const bool more = m_running && m_index > 0;
    if (more)
        enter(m_index - 1, true);
    return more;
}

QString Lecture::answerNow() const {
    const Player& player = *m_course->player();
    const LessonStep& step = player.step();
    const Script::Take& take = *player.take();
    if (const auto right = std::ranges::find(step.answers, true, &Answer::right); right != step.answers.end())
        return QStringLiteral("**%1** %2\n%3")
            .arg(QChar(static_cast<char16_t>(u'A' + (right - step.answers.begin()))),
                 Judge(*take.before, take).text(right->text), Judge(*take.after, take).text(right->why));
    if (step.isExercise())
        return Exercise(step, take).keyInWords();
    QStringList solution = Script::solutionInWords(step, take);
    for (const auto& [name, value] : step.fix) {
        const Lever& lever = *player.lesson().lever(name);
        const auto choice = std::ranges::find(lever.choices, value, &Lever::Choice::name);
        solution << (lever.label.empty() ? name : lever.label.plain()) + " → " +
                        (choice == lever.choices.end() || choice->label.empty() ? value
                                                                                : choice->label.plain());
    }
    return solution.join(u'\n');
}

void Lecture::refreshSpeaker() {
    if (!m_running)
        return;
    const Player& player = *m_course->player();
    const PlaylistItem& item = m_playlist.items[m_index];
    const int count = static_cast<int>(m_playlist.items.size());
    SpeakerFields fields;
    fields.part = tr("Part %1 of %2").arg(m_index + 1).arg(count);
    if (player.isOpen())
        fields.step = tr("Step %1 of %2").arg(player.index() + 2 - item.from).arg(lastStep() + 2 - item.from);
    try {
        fields.answer = player.take() ? answerNow() : QString();
    } catch (const Diagnostic& error) {
        fields.answer = error.cause;
    }
    if (!atItemsEnd()) {
        const LessonStep& step = player.lesson().steps[player.index() + 1];
        fields.nextLabel = tr("Next step");
        fields.next =
            (step.heading.empty() ? QString() : "**" + step.heading.plain() + "**\n") +
            (item.kind == PlaylistItem::Kind::Run && !step.then.empty() ? step.then : step.text).plain();
    } else {
        fields.nextLabel = tr("Next part");
        fields.next = m_index + 1 < count ? titleOf(m_playlist.items[m_index + 1]) : tr("This is the end.");
    }
    const Time elapsed = m_clockStart + m_clock.elapsed() * 1ms;
    const auto late = (elapsed - m_playlist.minutesBefore(m_index + 1) * 1min) / 1min;
    const auto early = (m_playlist.minutesBefore(m_index) * 1min - elapsed) / 1min;
    fields.elapsed = minutesAndSeconds(elapsed);
    fields.late = late > 0;
    fields.pace = late > 0    ? tr("%1 min behind").arg(late)
                  : early > 0 ? tr("%1 min ahead").arg(early)
                              : tr("On time");
    fields.share = std::min(1.0, static_cast<qreal>(elapsed / 1s) / (60 * m_playlist.minutesBefore(count)));
    fields.timeOfDay = QTime::currentTime().toString("HH:mm");
    fields.remaining = minutesAndSeconds(std::chrono::ceil<std::chrono::seconds>(
        std::max<Time>(0s, m_itemStart + item.minutes * 1min - elapsed)));
    assignView(m_speaker, fields);
}

} // namespace lab
