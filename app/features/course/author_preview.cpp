#include "app/features/course/author.h"
#include "app/features/course/checker.h"
#include "app/features/course/course_views.h"
#include "app/features/course/markup.h"
#include "app/formats/lesson/lesson_reader.h"
#include "app/words/action_words.h"
#include "app/words/wording.h"

#include <algorithm>

// Checks the draft, and shows it: as fields to edit, and as a learner will see it.
namespace lab {

void Author::rebuild() {
    m_pause.stop();
    findFaults();
    preview();
    refresh();
}

void Author::findFaults() {
    m_faults.clear();
    m_previewed.reset();
    if (m_draft.steps.empty())
        return;
    if (m_draft.title.trimmed().isEmpty())
        m_faults[-1] << tr("The lesson needs a title.");
    for (int index = 0; index < std::ssize(m_draft.steps); ++index) {
        const DraftStep& step = m_draft.steps[index];
        const bool isText = step.kind == DraftStep::Kind::Text;
        if (isText ? !m_draft.runs(index) && step.then.trimmed().isEmpty() : step.text.trimmed().isEmpty())
            m_faults[index] << tr("This step needs its text.");
        if (std::ranges::any_of(step.answers, [](const auto& each) { return each.text.trimmed().isEmpty(); }))
            m_faults[index] << tr("An answer is still empty.");
    }
    const QByteArray text = m_draft.text(QStringLiteral("…"));
    LessonReading read = readLesson(text);
    if (read.lesson)
        read.errors = Checker::check(*read.lesson, Checker::Rules::Usual);
    for (const Diagnostic& fault : read.errors)
        m_faults[Draft::stepAt(text, fault.line)]
            << fault.cause.left(1).toUpper() + fault.cause.mid(1) + u'.';
    m_previewed = std::move(read.lesson);
}

void Author::previewEnd(bool end) {
    if (std::exchange(m_previewsEnd, end) != end && !m_pause.isActive())
        preview();
}

void Author::preview() {
    if (!m_previewed || m_index < 0 || m_previewed->steps.size() != m_draft.steps.size())
        return m_player.close();
    AppEvents::guard([this] {
        m_progress.open({});
        // As for a learner who has come this far.
        LessonProgress earlier;
        for (int index = 0; index < m_index; ++index) {
            earlier.done.insert(index);
            earlier.answers[index] = true;
        }
        m_progress.record(m_previewed->id, earlier);
        m_player.open(*m_previewed, m_index);
        if (!m_previewsEnd)
            return;
        m_player.reveal();
        if (m_player.state().phase == Player::Phase::Running)
            m_player.proceed();
    });
}

std::vector<DraftStep::Condition> Author::conditionsOf(int index) {
    if (index < 0 || m_draft.steps[index].kind != DraftStep::Kind::Goal || m_draft.scenario.groups.empty())
        return {};
    History history = m_lab.session()->history();
    const Judge::Others none;
    const LeverValues levers;
    const Judge judge(history, levers, none);
    EventPatterns patterns{lessonVersion};
    const auto value = [&](const QString& source) {
        return judge.value(parseExpression(source, 0, patterns));
    };
    std::vector<DraftStep::Condition> all = m_draft.steps[index].needs;
    try {
        history.seek(Moment::endOf(m_draft.steps[index].at));
        const auto count = [&](const char* fact) {
            return QString::number(static_cast<qint64>(value(fact).number));
        };
        // Lag rises and falls between commits, so the bound leaves room.
        const QString lag = QString::number((static_cast<qint64>(value("lag").number) / 25 + 1) * 50);
        std::vector<DraftStep::Condition> offers{
            {tr("A stable group of %1").arg(count("members")),
             "members = " + count("members") + " and state = 'Stable'"},
            {tr("Every partition is read"), "unread_partitions = 0"},
            {tr("No consumer is idle"), "idle = 0"},
            {tr("The lag is at most %1").arg(lag), "lag <= " + lag},
            {tr("Records processed twice: at most %1").arg(count("duplicates")),
             "duplicates <= " + count("duplicates")},
            {tr("No record is lost"), "lost = 0"},
            {tr("Rebalances so far: at most %1").arg(count("rebalances")),
             "rebalances <= " + count("rebalances")}};
        std::erase_if(offers, [&](const auto& offer) {
            return !value(offer.claim).holds() ||
                   std::ranges::count(all, offer.claim, &DraftStep::Condition::claim) > 0;
        });
        history.seek(Moment::endOf(m_draft.beginningOf(index)));
        std::ranges::stable_partition(offers, [&](const auto& offer) { return !value(offer.claim).holds(); });
        all.insert(all.end(), offers.begin(), offers.end());
    } catch (const Diagnostic& error) {
        emit notice(error.cause);
    }
    return all;
}

void Author::refresh() {
    using Kind = DraftStep::Kind;
    std::vector<MomentFields> rows;
    for (const DraftStep& each : m_draft.steps) {
        const QString words = !each.heading.isEmpty()   ? each.heading
                              : each.kind == Kind::Text ? each.then
                                                        : each.text;
        rows.push_back({Wording::clock(each.at),
                        QStringList{tr("Text"), tr("Question"), tr("Goal")}.at(static_cast<int>(each.kind)),
                        markup::toPlain(words).simplified(),
                        m_faults.contains(static_cast<int>(rows.size()))});
    }
    m_moments.assign<MomentView>(rows);

    DraftFields fields{.index = m_index, .title = m_draft.title};
    fields.passes = m_faults.empty() && !m_draft.steps.empty();
    fields.verdict = m_draft.steps.empty() ? QString()
                     : fields.passes       ? tr("It passes its check.")
                                           : tr("It is not ready yet.");
    QStringList faults;
    for (const auto& [index, own] : m_faults)
        faults << (index < 0 || index == m_index ? own : QStringList());
    fields.faults = faults.join(u'\n');
    std::vector<AnswerFields> answers;
    std::vector<NeedFields> conditions;
    if (m_index >= 0) {
        const DraftStep& step = m_draft.steps[m_index];
        const bool runs = m_draft.runs(m_index);
        std::tie(fields.heading, fields.text, fields.then, fields.hint) =
            std::tie(step.heading, step.text, step.then, step.hint);
        fields.textLabel = step.kind == Kind::Goal       ? tr("The task")
                           : step.kind == Kind::Question ? tr("The question")
                           : runs                        ? tr("Before the run")
                                                         : QString();
        fields.thenLabel = step.kind == Kind::Text ? tr("At this moment") : tr("Afterwards");
        for (const DraftStep::Choice& each : step.answers)
            answers.push_back(
                {.text = each.text, .why = each.why, .right = std::ssize(answers) == step.right});
        for (const DraftStep::Condition& each : m_offered)
            conditions.push_back(
                {.text = each.text,
                 .met = std::ranges::count(step.needs, each.claim, &DraftStep::Condition::claim) > 0});
        QStringList deeds;
        for (const TimedAction& each : m_draft.scenario.timeline)
            if (each.at >= m_draft.beginningOf(m_index) && each.at < step.at)
                deeds << ActionWords::of(each.action).label;
        if (step.kind == Kind::Goal)
            fields.solution = deeds.empty() ? tr("You have done nothing since the step before. Solve the "
                                                 "task on the stage first, and then mark the goal.")
                                            : tr("The solution is what you did: %1").arg(deeds.join(" · "));
    }
    m_answers.assign<AnswerView>(answers);
    m_conditions.assign<NeedView>(conditions);
    assignView(m_step, fields);
}

} // namespace lab
