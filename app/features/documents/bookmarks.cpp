#include "app/features/documents/bookmarks.h"

#include "app/words/wording.h"

#include <QTimer>

#include <algorithm>

namespace lab {

void Bookmarks::setLab(Lab* lab) {
    if (m_lab)
        m_lab->session()->disconnect(this);
    m_lab = lab;
    if (lab)
        connect(lab->session(), &Session::published, this, &Bookmarks::follow);
    emit changed();
}

std::vector<Bookmark> Bookmarks::of(const Branches& run) const {
    const auto found = m_lists.find(run.scenario());
    return found == m_lists.end() ? std::vector<Bookmark>{} : found->second;
}

void Bookmarks::assign(const Branches& run, const std::vector<Bookmark>& bookmarks) {
    std::erase_if(m_lists, [](const auto& entry) { return entry.first.expired(); });
    m_lists[run.scenario()] = bookmarks;
    m_visited = -1;
    emit changed();
}

void Bookmarks::edit(const std::vector<Bookmark>& bookmarks) {
    assign(run(), bookmarks);
    emit edited();
}

/// An edited scenario or another release may take more steps to reach a time. The time is what counts then.
void Bookmarks::finishVisit() {
    const auto goal = std::exchange(m_goal, std::nullopt);
    if (goal && now().steps == goal->steps && now().time < goal->time)
        m_lab->playback()->goTo(Moment::endOf(goal->time));
}

void Bookmarks::follow() {
    if (m_goal && !m_lab->playback()->travelling())
        QTimer::singleShot(0, this, &Bookmarks::finishVisit);
    if (std::exchange(m_revision, m_lab->session()->revision()) == m_lab->session()->revision())
        return;
    QStringList branches;
    for (const Branch& branch : run().all())
        branches << branch.name;
    if (m_scenario.lock() != run().scenario()) {
        m_visited = -1;
    } else if (branches.size() == m_branches.size()) {
        for (Bookmark& mark : m_lists[m_scenario])
            if (const qsizetype index = m_branches.indexOf(mark.branch); index >= 0)
                mark.branch = branches[index];
    }
    m_scenario = run().scenario();
    m_branches = branches;
    emit changed();
}

QStringList Bookmarks::names() const {
    QStringList result;
    for (const Bookmark& mark : shown())
        result << mark.name;
    return result;
}

QStringList Bookmarks::places() const {
    QStringList result;
    for (const Bookmark& mark : shown()) {
        const QString branch =
            mark.branch.isEmpty() && run().all().size() > 1 ? run().all().front().name : mark.branch;
        result << Wording::clock(mark.moment.time) + (branch.isEmpty() ? QString() : " · " + branch);
    }
    return result;
}

void Bookmarks::add() {
    if (!m_lab)
        return;
    std::vector<Bookmark> marks = shown();
    const QString clock = Wording::clock(now().time);
    QString name = m_lab->session()->caption().simplified();
    if (name.size() > Bookmark::longestName)
        name = name.left(Bookmark::longestName - 1).trimmed() + u'…';
    const Bookmark mark{name.isEmpty() ? clock : name, now(),
                        run().currentIndex() == 0 ? QString() : run().current().name};
    if (std::ranges::any_of(marks, [&](const Bookmark& other) {
            return other.moment == mark.moment && other.branch == mark.branch;
        })) {
        emit notice(tr("This moment has a bookmark already."));
    } else if (marks.size() == Bookmark::most) {
        emit notice(tr("A run has at most 1,000 bookmarks."));
    } else {
        marks.insert(std::ranges::upper_bound(marks, mark.moment, {}, &Bookmark::moment), mark);
        edit(marks);
        emit notice(tr("Bookmarked %1.").arg(clock));
    }
}

void Bookmarks::remove(int index) {
    if (index < 0 || index >= count())
        return;
    std::vector<Bookmark> marks = shown();
    marks.erase(marks.begin() + index);
    edit(marks);
}

QString Bookmarks::rename(int index, const QString& name) {
    if (index < 0 || index >= count())
        return tr("There is no such bookmark.");
    std::vector<Bookmark> marks = shown();
    marks[index].name = name.simplified();
    if (marks[index].name.isEmpty() || marks[index].name.size() > Bookmark::longestName)
        return tr("A bookmark needs a name of 1 to %1 characters.").arg(Bookmark::longestName);
    edit(marks);
    return {};
}

void Bookmarks::visit(int index) {
    if (index < 0 || index >= count())
        return;
    const Bookmark mark = shown()[index];
    // If its branch is gone, the time still means something in the current one.
    const auto& all = run().all();
    const auto branch =
        mark.branch.isEmpty() ? all.begin() : std::ranges::find(all, mark.branch, &Branch::name);
    AppEvents::guard([&] {
        m_lab->playback()->setPlaying(false);
        m_lab->session()->switchBranch(static_cast<int>(branch - all.begin()));
        m_goal = mark.moment;
        m_lab->playback()->goTo(mark.moment);
    });
    m_visited = index;
    emit notice(mark.name);
}

/// Bookmarks of several branches can share a moment, and a far one takes some frames to reach.
bool Bookmarks::isVisiting() const {
    if (m_visited < 0 || m_visited >= count())
        return false;
    return shown()[m_visited].moment.time == now().time || m_lab->playback()->travelling();
}

void Bookmarks::next() {
    const std::vector<Bookmark> marks = shown();
    if (!m_lab)
        return;
    const auto index = isVisiting()
                           ? m_visited + 1
                           : std::ranges::upper_bound(marks, now(), {}, &Bookmark::moment) - marks.begin();
    if (index < std::ssize(marks))
        visit(static_cast<int>(index));
    else
        emit notice(tr("There is no bookmark after this moment."));
}

void Bookmarks::previous() {
    const std::vector<Bookmark> marks = shown();
    if (!m_lab)
        return;
    const auto index = isVisiting()
                           ? m_visited
                           : std::ranges::lower_bound(marks, now(), {}, &Bookmark::moment) - marks.begin();
    if (index > 0)
        visit(static_cast<int>(index) - 1);
    else
        emit notice(tr("There is no bookmark before this moment."));
}

} // namespace lab
