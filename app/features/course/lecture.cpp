#include "app/features/course/lecture.h"

#include "app/features/course/markup.h"
#include "app/words/example_words.h"
#include "app/words/wording.h"

#include <algorithm>

namespace lab {

Lecture::Lecture(QObject* parent) : KeptWork(OutputFile::Kind::Playlist, parent) {
    m_view.setParent(this);
    m_speaker.setParent(this);
    m_tick.setInterval(250ms);
    connect(&m_tick, &QTimer::timeout, this, &Lecture::refreshSpeaker);
    connect(&AppEvents::instance(), &AppEvents::languageChanged, this, &Lecture::refresh);
}

void Lecture::setCourse(Course* course) {
    m_course = course;
    if (course)
        connect(course->player(), &Player::staged, this, &Lecture::refreshSpeaker);
    emit changed();
}

void Lecture::show() {
    if (!resume())
        openBuiltIn(0);
    refresh();
}

QStringList Lecture::builtInTitles() {
    QStringList titles;
    for (const QString& file : Playlist::builtIn())
        titles << Playlist::read(InputFile::read(file)).title.text();
    return titles;
}

void Lecture::openBuiltIn(int index) {
    open(Playlist::builtIn().value(index));
}

void Lecture::create() {
    replace(reading(Playlist().text()));
}

std::function<void()> Lecture::reading(const QByteArray& bytes) {
    return [this, playlist = Playlist::read(bytes)] {
        m_playlist = playlist;
        m_index = playlist.items.empty() ? -1 : 0;
        m_stoppedAt = -1;
        refresh();
    };
}

void Lecture::add(PlaylistItem item) {
    if (std::ssize(m_playlist.items) == Playlist::mostItems)
        return emit notice(tr("A playlist has at most %1 items.").arg(Playlist::mostItems));
    m_playlist.items.insert(m_playlist.items.begin() + ++m_index, std::move(item));
    keep();
    refresh();
}

void Lecture::addLessons(const QStringList& ids) {
    for (const QString& id : ids)
        if (const Lesson* lesson = m_course->lessonCalled(id))
            add({.lesson = id, .minutes = lesson->minutes});
}

void Lecture::addRun(const QString& run) {
    const ScenarioReading whole = readScenario(run.toUtf8());
    if (!whole.scenario)
        return emit refused(whole.error.cause);
    if (whole.bookmarks.empty())
        return emit notice(tr("Bookmark some moments first: press M in the sandbox."));
    // Each branch with bookmarks is a run of its own.
    const Branching branching = whole.branching.value_or(Branching{whole.scenario->timeline, {{}}});
    for (const SavedBranch& branch : branching.branches) {
        ScenarioReading own{whole.scenario, {}, {}};
        own.scenario->timeline = mergedTimeline(branching.shared, branch.actions);
        own.scenario->title += branching.branches.size() > 1 ? ": " + branch.name : "";
        for (const Bookmark& mark : whole.bookmarks)
            if (mark.branch.isEmpty() ? &branch == branching.branches.data() : mark.branch == qs(branch.name))
                own.bookmarks.push_back({mark.name, mark.moment});
        if (!own.bookmarks.empty())
            add({.kind = PlaylistItem::Kind::Run, .run = own});
    }
}

void Lecture::addCard() {
    add({.kind = PlaylistItem::Kind::Card, .minutes = 2});
}

void Lecture::select(int index) {
    m_index = index >= 0 && index < std::ssize(m_playlist.items) ? index : m_index;
    refresh();
}

void Lecture::edit(const std::function<void(PlaylistItem&)>& change) {
    if (m_index < 0)
        return;
    change(m_playlist.items[m_index]);
    keep();
    refresh();
}

void Lecture::remove() {
    if (m_index < 0)
        return;
    const auto putBack = [this, index = m_index, removed = m_playlist.items[m_index]] {
        m_index = index - 1;
        add(removed);
    };
    m_playlist.items.erase(m_playlist.items.begin() + m_index);
    m_index = std::min(m_index, static_cast<int>(m_playlist.items.size()) - 1);
    keep();
    offerToRestore(putBack);
    refresh();
}

void Lecture::move(int by) {
    if (m_index + by < 0 || m_index + by >= std::ssize(m_playlist.items))
        return;
    edit([&](PlaylistItem& item) {
        m_index += by;
        std::swap(item, m_playlist.items[m_index]);
    });
}

void Lecture::write(Part part, const QString& text) {
    if (part != Title)
        return edit([&](PlaylistItem& item) {
            (part == Heading ? item.heading : part == CardText ? item.text : item.notes).set(text);
        });
    m_playlist.title.set(text);
    keep();
    refresh();
}

void Lecture::setMinutes(int minutes) {
    edit([&](PlaylistItem& item) { item.minutes = std::clamp(minutes, 1, Playlist::mostMinutes); });
}

void Lecture::setSteps(int from, int to) {
    edit([&](PlaylistItem& item) {
        item.from = from + 1;
        item.to = to + 1 < m_view.steps.size() ? std::optional(to + 1) : std::nullopt;
    });
}

void Lecture::setCountdown(bool on) {
    edit([&](PlaylistItem& item) { item.countdown = on; });
}

QString Lecture::titleOf(const PlaylistItem& item) const {
    const Lesson* lesson = m_course->lessonCalled(item.lesson);
    const QString words = item.kind == PlaylistItem::Kind::Card ? item.heading.text()
                          : item.kind == PlaylistItem::Kind::Run
                              ? ExampleWords::translated(qs(item.run.scenario.value().title))
                          : lesson ? lesson->title.plain()
                                   : item.lesson;
    return words.trimmed().isEmpty() ? tr("Untitled") : words.simplified();
}

QString Lecture::faultOf(const PlaylistItem& item) const {
    if (item.kind != PlaylistItem::Kind::Lesson)
        return std::ssize(item.run.bookmarks) < mostLessonSteps
                   ? QString()
                   : tr("A run in a playlist has at most %1 bookmarks.").arg(mostLessonSteps - 1);
    const Lesson* lesson = m_course->lessonCalled(item.lesson);
    if (!lesson)
        return tr("The course has no lesson “%1”. If it is your own, open it on the course map first.")
            .arg(item.lesson);
    const int steps = static_cast<int>(lesson->steps.size());
    return item.from <= item.to.value_or(steps) && item.to.value_or(steps) <= steps
               ? QString()
               : tr("“%1” has the steps 1 to %2. Choose the first and the last again.")
                     .arg(lesson->title.plain(), QString::number(steps));
}

void Lecture::refresh() {
    std::vector<EntryOfPlaylistFields> rows;
    for (const PlaylistItem& item : m_playlist.items) {
        const QString kind = item.kind == PlaylistItem::Kind::Card ? tr("Card")
                             : item.kind == PlaylistItem::Kind::Run
                                 ? tr("Run with bookmarks: %1").arg(item.run.bookmarks.size())
                             : item.to == item.from ? tr("Step %1").arg(item.from)
                             : item.to              ? tr("Steps %1 to %2").arg(item.from).arg(*item.to)
                             : item.from > 1        ? tr("From step %1").arg(item.from)
                                                    : tr("Whole lesson");
        const int begins = m_playlist.minutesBefore(static_cast<int>(rows.size()));
        rows.push_back({QStringLiteral("%1:%2").arg(begins / 60).arg(begins % 60, 2, 10, QChar(u'0')),
                        titleOf(item), kind + " · " + tr("%1 min").arg(item.minutes),
                        !faultOf(item).isEmpty()});
    }
    m_entries.assign<EntryOfPlaylist>(rows);
    LectureFields fields{title(), tr("%1 min").arg(m_playlist.minutesBefore(static_cast<int>(rows.size()))),
                         m_index};
    if (m_index >= 0) {
        const PlaylistItem& item = m_playlist.items[m_index];
        fields.isCard = item.kind == PlaylistItem::Kind::Card;
        fields.heading = fields.isCard ? item.heading.text() : titleOf(item);
        fields.text = item.text.text();
        fields.countdown = item.countdown;
        fields.minutes = item.minutes;
        fields.notes = item.notes.text();
        fields.fault = faultOf(item);
        if (const Lesson* lesson = m_course->lessonCalled(item.lesson))
            for (const LessonStep& step : lesson->steps)
                fields.steps << QString::number(fields.steps.size() + 1) + ". " +
                                    markup::toPlain((step.heading.empty() ? step.text : step.heading).plain())
                                        .simplified()
                                        .left(40);
        const int last = static_cast<int>(fields.steps.size()) - 1;
        fields.from = std::min(item.from - 1, last);
        fields.to = std::min(item.to.value_or(last + 1) - 1, last);
    }
    assignView(m_view, fields);
    refreshSpeaker();
}

} // namespace lab
