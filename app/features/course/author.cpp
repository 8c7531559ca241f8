#include "app/features/course/author.h"

#include "app/formats/lesson/lesson_reader.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <algorithm>

namespace lab {

Author::Author(QObject* parent) : KeptWork(OutputFile::Kind::Lesson, parent) {
    m_step.setParent(this);
    m_pause.setSingleShot(true);
    m_pause.setInterval(300ms);
    m_revision = m_lab.session()->revision();
    connect(&m_pause, &QTimer::timeout, this, &Author::rebuild);
    connect(m_lab.session(), &Session::published, this, &Author::followRun);
    connect(&m_lab, &Lab::notice, this, &Author::notice);
    connect(&AppEvents::instance(), &AppEvents::languageChanged, this, &Author::rebuild);
    connect(&m_player, &Player::staged, this, [this] {
        if (m_player.index() == m_index || m_pause.isActive())
            return;
        m_index = m_player.index();
        m_offered = conditionsOf(m_index);
        refresh();
    });
}

void Author::show(const QString& run) {
    if (!resume())
        begin(run);
}

void Author::begin(const QString& run) {
    const ScenarioReading opened = readScenario(run.toUtf8());
    if (opened.scenario)
        replace([this, draft = Draft::of(opened)] { take(draft); });
    else
        emit refused(opened.error.cause);
}

std::function<void()> Author::reading(const QByteArray& bytes) {
    return [this, draft = Draft::read(bytes)] { take(draft); };
}

QByteArray Author::bytesFor(const QString& path) {
    if (path.isEmpty())
        return m_draft.text();
    // Progress is stored under the id, so a file keeps its own, and each new file gets another.
    const LessonReading there = readLessonFile(path);
    const QByteArray name = QFileInfo(path).fileName().toUtf8() + m_draft.title.toUtf8();
    m_draft.id = there.lesson
                     ? there.lesson->id
                     : "my-" + QCryptographicHash::hash(name, QCryptographicHash::Sha256).toHex().left(8);
    return m_draft.text();
}

void Author::take(const Draft& draft) {
    m_draft = draft;
    m_lab.playback()->setPlaying(false);
    AppEvents::guard([&] { m_lab.session()->load(draft.scenario); });
    m_index = -1;
    select(static_cast<int>(draft.steps.size()) - 1);
    rebuild();
}

void Author::followRun() {
    const LabSession& session = *m_lab.session();
    if (std::exchange(m_revision, session.revision()) == session.revision() ||
        m_draft.scenario == session.history().scenario())
        return;
    m_draft.scenario = session.history().scenario();
    noteChange();
}

void Author::mark(Mark kind, const QString& stage) {
    if (std::ssize(m_draft.steps) == mostLessonSteps)
        return emit notice(tr("A lesson has at most %1 steps.").arg(mostLessonSteps));
    m_lab.playback()->setPlaying(false);
    const LabSession& session = *m_lab.session();
    DraftStep step{static_cast<DraftStep::Kind>(kind), session.world().now(), stage};
    // What has just been done belongs to this step, and what is done after the mark to the next.
    if (const std::size_t taken = session.snapshot().actionsTaken;
        taken > 0 && m_draft.scenario.timeline.at(taken - 1).at == step.at)
        step.at += 1ms;
    // A goal is looked at ten times a second.
    const Time grain = kind == Goal ? 100ms : 1ms;
    step.at = (step.at + grain - 1us) / grain * grain;
    if (kind == Text)
        step.then = Draft::quoted(session.caption());
    step.answers.resize(kind == Question ? 2 : 0);
    const auto place = std::ranges::upper_bound(m_draft.steps, step.at, {}, &DraftStep::at);
    const int index = static_cast<int>(place - m_draft.steps.begin());
    m_draft.steps.insert(place, step);
    select(index);
    if (!m_offered.empty())
        m_draft.steps[index].needs = {m_offered.front()};
    noteChange();
}

void Author::select(int index) {
    if (index < 0 || index >= std::ssize(m_draft.steps))
        return;
    m_index = index;
    m_previewsEnd = false;
    m_offered = conditionsOf(index);
    m_lab.playback()->setPlaying(false);
    AppEvents::guard([&] { m_lab.playback()->goTo(Moment::endOf(m_draft.steps[index].at)); });
    if (!m_pause.isActive())
        preview();
    refresh();
}

void Author::remove() {
    if (m_index < 0)
        return;
    const auto putBack = [this, index = m_index, removed = m_draft.steps[m_index]] {
        m_draft.steps.insert(m_draft.steps.begin() + index, removed);
        noteChange();
        select(index);
    };
    m_draft.steps.erase(m_draft.steps.begin() + m_index);
    m_index = std::min(m_index, static_cast<int>(m_draft.steps.size()) - 1);
    m_offered = conditionsOf(m_index);
    noteChange();
    offerToRestore(putBack);
}

void Author::edit(const std::function<void(DraftStep&)>& change) {
    if (m_index < 0)
        return;
    change(m_draft.steps[m_index]);
    noteChange();
}

void Author::write(Part part, int answer, const QString& text) {
    if (part == Title) {
        m_draft.title = text;
        return noteChange();
    }
    edit([&](DraftStep& step) {
        if (part < AnswerText)
            (part == Heading  ? step.heading
             : part == Before ? step.text
             : part == After  ? step.then
                              : step.hint) = text;
        else if (answer >= 0 && answer < std::ssize(step.answers))
            (part == AnswerText ? step.answers[answer].text : step.answers[answer].why) = text;
    });
}

void Author::addAnswer() {
    edit([](DraftStep& step) { step.answers.resize(std::min<std::size_t>(step.answers.size() + 1, 5)); });
}

void Author::removeAnswer(int answer) {
    edit([&](DraftStep& step) {
        if (step.answers.size() <= 2 || answer < 0 || answer >= std::ssize(step.answers))
            return;
        step.answers.erase(step.answers.begin() + answer);
        step.right = step.right == answer ? 0 : step.right - (step.right > answer ? 1 : 0);
    });
}

void Author::setRight(int answer) {
    edit([&](DraftStep& step) { step.right = answer; });
}

void Author::toggleCondition(int index) {
    if (index < 0 || index >= std::ssize(m_offered))
        return;
    edit([&, condition = m_offered[index]](DraftStep& step) {
        if (std::erase_if(step.needs, [&](const auto& each) { return each.claim == condition.claim; }) == 0)
            step.needs.push_back(condition);
    });
}

void Author::noteChange() {
    m_pause.start();
    keep();
    refresh();
}

} // namespace lab
