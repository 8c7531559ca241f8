#include "app/views/sequence/sequence_diagram.h"

#include "app/words/wording.h"

#include <QElapsedTimer>

namespace lab {
namespace {

constexpr qint64 millisOfWork = 6;

template <class Value>
void toggle(std::set<Value>& values, Value value) {
    if (values.erase(value) == 0)
        values.insert(value);
}

} // namespace

SequenceDiagram::SequenceDiagram(QQuickItem* parent) : SessionItem(parent) {
    m_more.setSingleShot(true);
    m_more.setInterval(10);
    connect(&m_more, &QTimer::timeout, this, &SequenceDiagram::refresh);
}

int SequenceDiagram::cut() const {
    return m_start ? static_cast<int>(m_top) - m_sequence.rowsUpTo(Moment::endOf(*m_start - Time(1))) : 0;
}

double SequenceDiagram::position() const {
    return m_top / (lastTop() + rowsInView());
}

double SequenceDiagram::extent() const {
    return rowsInView() / (lastTop() + rowsInView());
}

void SequenceDiagram::scrollTo(double position) {
    scrollBy(position * (lastTop() + rowsInView()) - m_top);
}

void SequenceDiagram::scrollBy(double rows) {
    m_top = std::clamp(m_top + rows, 0.0, lastTop());
    m_following = topShowingCurrent() == m_top;
    refresh();
}

void SequenceDiagram::setFilter(SequenceFilter filter) {
    m_filter = std::move(filter);
    emit filterChanged();
    refresh();
}

void SequenceDiagram::setNotes(bool shown) {
    m_filter.notes = shown;
    setFilter(m_filter);
}

void SequenceDiagram::toggleType(int api) {
    toggle(m_filter.hiddenApis, static_cast<Api>(api));
    setFilter(m_filter);
}

void SequenceDiagram::toggleMember(int consumer) {
    toggle(m_filter.hiddenMembers, ConsumerId{consumer});
    setFilter(m_filter);
}

void SequenceDiagram::showOnlyMember(int consumer) {
    const auto& all = run().names().groups()[m_filter.group].consumers;
    m_filter.hiddenMembers = {all.begin(), all.end()};
    m_filter.hiddenMembers.erase({consumer});
    setFilter(m_filter);
}

void SequenceDiagram::startAt(Time from) {
    m_start = from;
    refresh();
}

void SequenceDiagram::rebuildIfStale() {
    const auto& scenario = session().opened();
    const bool reopened = m_scenario && m_scenario != scenario;
    m_scenario = scenario;
    if (reopened || m_filter.group != session().focus()) {
        m_filter.group = session().focus();
        m_filter.hiddenMembers.clear();
        emit filterChanged();
    }
    const std::pair source(session().revision(), m_unfolded);
    // Unfolding only adds to the rows, and so keeps the place.
    const bool stale = source.first != m_madeFrom.first || (m_madeFrom.second && !m_unfolded);
    m_madeFrom = source;
    if (!stale && m_sequence.filter() == m_filter)
        return;
    m_sequence = Sequence(m_filter);
    m_picture = {};
    m_listed = {};
    if (!m_filter.group.valid())
        m_members.assign<RowView>(std::vector<RowFields>());
    m_following = true;
}

double SequenceDiagram::topShowingCurrent() const {
    // With a row on either side.
    const double least = std::min<double>(std::ceil(m_current + 2 - rowsInView()), m_current);
    return std::clamp(std::max(std::min<double>(m_top, m_current - 1), least), 0.0, lastTop());
}

template <class Change>
void SequenceDiagram::keepingPlace(Change change) {
    const auto& rows = m_sequence.rows();
    const auto placeOf = [&](SequenceRow::Key key) {
        return static_cast<int>(std::ranges::lower_bound(rows, key, {}, &SequenceRow::key) - rows.begin());
    };
    int anchor = m_following && has(m_current) ? m_current : static_cast<int>(m_top);
    // A fold at the top opens upward, away from what is being read.
    if (!m_following && has(anchor + 1) && rows[anchor].kind == SequenceRow::Kind::Fold)
        ++anchor;
    const auto key = has(anchor) ? std::optional(rows[anchor].key()) : std::nullopt;
    anchor = key ? placeOf(*key) : 0;
    change();
    if (key)
        m_top += placeOf(*key) - anchor;

    m_current = m_sequence.rowsUpTo(run().moment()) - 1;
    m_top = m_following ? topShowingCurrent() : std::clamp(m_top, 0.0, lastTop());
    if (m_start)
        m_top = std::max<double>(m_sequence.rowsUpTo(Moment::endOf(*m_start - Time(1))),
                                 std::ceil(m_current + 1 - rowsInView()));
}

bool SequenceDiagram::unfoldInView() {
    const auto& rows = m_sequence.rows();
    const int top = static_cast<int>(m_top);
    const int below = static_cast<int>(std::ceil(m_top + rowsInView()));
    const std::int64_t first = top > 0 && has(top) ? rows[top].moment.steps : 0;
    const std::int64_t end = has(below) ? rows[below].moment.steps : run().frontier().steps + 1;
    const std::int64_t focus =
        m_following || !has(top + 1) ? run().moment().steps : rows[top + 1].moment.steps;
    bool unfolded = false;
    keepingPlace([&] { unfolded = m_sequence.unfold(run(), first, end, focus); });
    return unfolded;
}

void SequenceDiagram::follow() {
    rebuildIfStale();
    if (std::exchange(m_moment, run().moment()) != run().moment() && !playback().playing())
        m_following = true;
    if (m_filter.group.valid()) {
        keepingPlace([&] { m_sequence.follow(run()); });
        QElapsedTimer work;
        work.start();
        while (m_unfolded && unfoldInView()) {
            // A still picture has no later frame to leave work to.
            if (theme().live() && work.hasExpired(millisOfWork)) {
                m_more.start();
                break;
            }
        }
        listChoices();
    }
    const Time lastFold = count() == 0 ? 0s : run().reached() - m_sequence.rows().back().moment.time;
    const Picture picture{m_sequence.revision(),     m_current, m_top, lastFold / 1s, size(), theme().dark(),
                          layout().textSize(theme())};
    if (std::exchange(m_picture, picture) == picture)
        return;
    update();
    emit scrolled();
}

void SequenceDiagram::listChoices() {
    const auto& consumers = run().names().groups()[m_filter.group].consumers;
    if (std::exchange(m_listed, consumers.size()) == consumers.size() && m_picture.dark == theme().dark())
        return;
    const auto shown = [](bool hidden) { return hidden ? QString() : tr("shown"); };
    const std::vector<Api> apis = valuesOf<Api>();
    std::vector<RowFields> types;
    types.reserve(apis.size());
    for (const Api api : apis)
        types.push_back({static_cast<int>(api), qs(name(api)), {}, shown(m_filter.hiddenApis.contains(api))});
    m_types.assign<RowView>(types);
    std::vector<RowFields> members;
    members.reserve(consumers.size());
    for (const ConsumerId each : consumers)
        members.push_back({each.index,
                           Names(run().names()).of(each),
                           {},
                           shown(m_filter.hiddenMembers.contains(each)),
                           {},
                           theme().member(each.index)});
    m_members.assign<RowView>(members);
}

int SequenceDiagram::rowAt(qreal y) const {
    const qreal below = y - layout().heading(theme());
    const int row = static_cast<int>(m_top + below / layout().pitch(theme()));
    return below >= 0 && has(row) ? row : -1;
}

qreal SequenceDiagram::yOf(int row) const {
    return layout().heading(theme()) + (row + 0.5 - m_top) * layout().pitch(theme());
}

QString SequenceDiagram::textOf(int row) const {
    // While it is out of view, its rows may be those of an earlier run.
    if (!has(row) || m_madeFrom.first != session().revision())
        return {};
    const SequenceRow& entry = m_sequence.rows()[row];
    const SequenceLabel label = SequenceWords(m_sequence, run()).of(entry);
    QString text = label.detail.isEmpty() ? label.text : tr("%1 · %2").arg(label.text, label.detail);
    if (!label.consumer.valid())
        return text;
    const QString who = Names(run().names()).of(label.consumer);
    return (!entry.message                     ? tr("%1: %2")
            : entry.message->header.isResponse ? tr("%1 ← %2")
                                               : tr("%1 → %2"))
        .arg(who, text);
}

QString SequenceDiagram::describe(int row) const {
    if (textOf(row).isEmpty())
        return {};
    const SequenceRow& entry = m_sequence.rows()[row];
    return (Wording::clock(entry.moment.time) + "  " + textOf(row) + u'\n' +
            SequenceWords(m_sequence, run()).explain(entry))
        .trimmed();
}

void SequenceDiagram::hover(int row) {
    if (std::exchange(m_hovered, row) != row)
        update();
}

void SequenceDiagram::pickNext(int direction) {
    for (int row = m_current + direction; has(row); row += direction)
        if (const SequenceRow& entry = m_sequence.rows()[row];
            entry.kind != SequenceRow::Kind::Fold && entry.moment != m_moment)
            return pick(row);
}

void SequenceDiagram::pick(int row) {
    if (!has(row))
        return;
    const SequenceRow entry = m_sequence.rows()[row];
    if (entry.kind != SequenceRow::Kind::Fold)
        return playback().visit(entry.moment, entry.event);
    m_unfolded = true;
    emit inputChanged();
}

void SequenceDiagram::paint(QPainter* painter) {
    // The rows may be of another run, until the session has published this one.
    if (ready() && m_filter.group.valid() && m_madeFrom.first == session().revision())
        SequencePainter(*painter, m_sequence, run(), theme(), layout())
            .paint(m_hovered, session().selectedEvent());
}

} // namespace lab
