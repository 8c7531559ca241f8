#include "app/views/charts/ownership_lanes.h"

#include "app/kit/patterns.h"
#include "app/session/seconds.h"
#include "app/words/names.h"
#include "app/words/wording.h"

#include <QPainter>

#include <set>

namespace lab {
namespace {

constexpr int widestLabel = 150;

/// Rounded to what the eye can use.
QString lengthOf(Time length) {
    const Time unit = length < 1s ? 1ms : length < 1min ? 100ms : 1s;
    return Wording::duration((length + unit / 2) / unit * unit);
}

} // namespace

void OwnershipLanes::follow() {
    const GroupId group = session().focus();
    const Snapshot& snapshot = run().snapshot();
    Partitions lanes;
    if (group.valid()) {
        const GroupMetrics& metrics = snapshot.metrics.group(group);
        std::set<TopicId> topics(metrics.topics.begin(), metrics.topics.end());
        for (const TopicId topic : run().ownership().topicsOf(group))
            topics.insert(topic);
        lanes = run().names().partitionsOf({topics.begin(), topics.end()});
    }
    const bool same = std::exchange(m_lanes, lanes) == lanes;
    const Time unread = axis() && session().snapshot().source <= Source::Recording ? unreadInView() : 0s;
    const QString summary = unread == 0s ? QString()
                                         : tr("%1 partition-seconds unread")
                                               .arg(unread < 10s ? QString::number(toSeconds(unread), 'f', 2)
                                                                 : Names::number(unread / 1s));
    int labelWidth = 0;
    const QFontMetrics metrics(font(QFont::DemiBold));
    for (std::size_t at = 0; at < lanes.size(); ++at)
        if (at + 1 == lanes.size() || lanes[at + 1].topic != lanes[at].topic)
            labelWidth =
                std::clamp(metrics.horizontalAdvance(labelOf(lanes[at])) + 18, labelWidth, widestLabel);
    if (std::exchange(m_labelWidth, labelWidth) != labelWidth || !same)
        emit lanesChanged();
    if (std::exchange(m_summary, summary) != summary)
        emit summaryChanged();
    update();
}

bool OwnershipLanes::hasLanes() const {
    // They may be of another run, until the axis has caught up with this one.
    return ready() && axis() && !m_lanes.empty() &&
           m_lanes.back().topic.index < run().names().topics().count();
}

Time OwnershipLanes::unreadInView() const {
    // As in the report, the wait for the group's first assignment does not count.
    Time first = run().ownership().knownFrom() > 0s ? 0s : never;
    for (const TopicPartition partition : m_lanes)
        if (const auto spells = run().ownership().of(session().focus(), partition); !spells.empty())
            first = std::min(first, spells.front().moment.time);
    const Time from = std::max({axis()->from(), run().ownership().knownFrom(), first});
    const Time to = std::min(axis()->to(), run().now());
    if (from >= to)
        return 0s;
    Time total{};
    for (const TopicPartition partition : m_lanes) {
        const auto spells = run().ownership().of(session().focus(), partition);
        auto next = std::ranges::upper_bound(spells, Moment::endOf(from), {}, &Spell::moment);
        bool read = next != spells.begin() && std::prev(next)->reader.valid();
        Time since = from;
        for (; next != spells.end() && next->moment.time < to; ++next) {
            total += read ? 0s : next->moment.time - since;
            since = next->moment.time;
            read = next->reader.valid();
        }
        total += read ? 0s : std::max<Time>(to - since, 0s);
    }
    return total;
}

QString OwnershipLanes::labelOf(TopicPartition partition) const {
    return m_lanes.front().topic == m_lanes.back().topic ? Names::numberOf(partition)
                                                         : Names(run().names()).of(partition);
}

/// A partition that an action has added was not unread before that.
static Time birthOf(TopicPartition partition, const Run& run) {
    const std::string& topic = run.names().topics()[partition.topic].name;
    const auto has = [&](const TopicSpec& spec) {
        return spec.name == topic && spec.partitions > partition.partition;
    };
    if (std::ranges::any_of(run.scenario().topics, has))
        return 0s;
    for (const TimedAction& each : run.scenario().timeline) {
        const auto* added = std::get_if<action::AddTopic>(&each.action);
        const auto* grown = std::get_if<action::AddPartitions>(&each.action);
        if ((added && has(added->topic)) || (grown && has({grown->topic, grown->total})))
            return each.at;
    }
    return 0s;
}

OwnershipLanes::Stretch OwnershipLanes::stretchAt(TopicPartition partition, Time time) const {
    const auto spells = run().ownership().of(session().focus(), partition);
    const auto next = std::ranges::upper_bound(spells, Moment::endOf(time), {}, &Spell::moment);
    return {next == spells.begin() ? Spell{{}, {birthOf(partition, run())}} : *std::prev(next),
            next == spells.end() ? run().reached() : next->moment.time};
}

std::optional<std::pair<TopicPartition, OwnershipLanes::Stretch>>
OwnershipLanes::stretchUnder(qreal x, qreal y) const {
    const Time time = timeAt(x);
    if (!hasLanes() || x < gutter() || time > run().reached() || time < run().ownership().knownFrom())
        return std::nullopt;
    const TopicPartition partition =
        m_lanes[std::clamp(static_cast<int>(y / height() * count()), 0, count() - 1)];
    const Stretch stretch = stretchAt(partition, time);
    if (stretch.spell.reader.valid() && stretch.spell.moment.time > 0s) {
        const Stretch before = stretchAt(partition, stretch.spell.moment.time - Time(1));
        if (!before.spell.reader.valid() && x < xOf(before.spell.moment.time) + narrowestGap() + 1)
            return std::pair(partition, before);
    }
    return std::pair(partition, stretch);
}

QString OwnershipLanes::describe(qreal x, qreal y) const {
    const auto found = stretchUnder(x, y);
    if (!found)
        return {};
    const auto& [partition, stretch] = *found;
    const Spell& spell = stretch.spell;
    const Names names(run().names());
    const QString lane = labelOf(partition);
    QString what = (hasGaps() ? tr("The log does not show who reads %1") : tr("Nobody reads %1")).arg(lane);
    if (spell.readers > 2)
        what = tr("%1 members read %2").arg(QString::number(spell.readers), lane);
    else if (spell.rival.valid())
        what = tr("%1 and %2 both read %3").arg(names.of(spell.reader), names.of(spell.rival), lane);
    else if (spell.reader.valid())
        what = tr("%1 reads %2").arg(names.of(spell.reader), lane);
    else if (spell.stalled.valid())
        what = (spell.cutOff ? tr("%1 holds %2, but reaches no broker") : tr("%1 holds %2, but is hung"))
                   .arg(names.of(spell.stalled), lane);
    return what + u'\n' +
           tr("%1 to %2 · %3")
               .arg(Wording::clock(spell.moment.time), Wording::clock(stretch.until),
                    lengthOf(stretch.until - spell.moment.time));
}

void OwnershipLanes::pick(qreal x, qreal y) {
    const auto found = stretchUnder(x, y);
    if (!found)
        return TimeItem::pick(x, y);
    const Spell& spell = found->second.spell;
    // Near its beginning, the click means just that moment.
    if (x <= xOf(spell.moment.time) + narrowestGap() + 1 && spell.moment.time >= axis()->from())
        return playback().visit(spell.moment, spell.event);
    session().selectEvent(spell.event);
    TimeItem::pick(x, y);
}

void OwnershipLanes::paint(QPainter* painter) {
    if (!hasLanes())
        return;
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->setFont(font(QFont::DemiBold));
    const QBrush stripes = hatching(theme());
    const qreal pitch = height() / count();
    const int gap = pitch >= 24 ? 4 : pitch >= 10 ? 2 : pitch >= 4 ? 1 : 0;
    // Capitals and digits need less than a line's height.
    const int labelHeight = painter->fontMetrics().capHeight() + 2;
    const int labelEvery = static_cast<int>(std::ceil(labelHeight / pitch));
    int firstHidden = 0;
    for (int index = 0; index < count(); ++index) {
        const int top = static_cast<int>(index * pitch);
        const QRect lane(gutter(), top, qRound(plotWidth()),
                         static_cast<int>((index + 1) * pitch) - top - gap);
        // Past a lane for each pixel, one stands for those before it, but for their gaps.
        if (lane.height() > 0) {
            paintLane(*painter, m_lanes[index], lane, stripes);
            for (int hidden = std::exchange(firstHidden, index + 1); hidden < index; ++hidden)
                paintGaps(*painter, m_lanes[hidden], m_lanes[index], lane);
        }
        const int room = std::max(lane.height(), labelHeight);
        if (index % (labelEvery == 1 ? 1 : 2 * labelEvery) != 0 || top + room > height() + 1)
            continue;
        painter->setPen(theme().muted);
        painter->drawText(
            QRect(0, top, gutter() - 8, room), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
            painter->fontMetrics().elidedText(labelOf(m_lanes[index]), Qt::ElideMiddle, gutter() - 10));
    }
    paintCursor(*painter, 0, height());
}

void OwnershipLanes::paintLane(QPainter& painter, TopicPartition partition, const QRect& lane,
                               const QBrush& stripes) const {
    painter.fillRect(lane, theme().background);
    const Time end = std::min(axis()->to(), run().reached());
    const int right = qRound(xOf(end));
    int drawnTo = lane.left();
    int lastGap = -100;
    for (Time time = std::max({axis()->from(), run().ownership().knownFrom(), birthOf(partition, run())});
         time < end;) {
        const Stretch stretch = stretchAt(partition, time);
        const Spell& spell = stretch.spell;
        const int left = std::max(drawnTo, qRound(xOf(time)));
        int to = qRound(xOf(stretch.until));
        // Where gaps crowd, widening each would show a lane that is never read.
        if (!spell.reader.valid() && left >= lastGap + 4 * narrowestGap()) {
            to = std::max(to, std::min(left + narrowestGap(), right));
            lastGap = left;
        }
        time = stretch.until;
        if (to <= left)
            continue;
        drawnTo = to;
        if (isUntold(spell))
            continue;
        const QRect box(left, lane.top(), to - left, lane.height());
        // Lanes of a pixel or so are drawn grey, or their colours would drown the gaps.
        if (spell.reader.valid())
            painter.fillRect(box,
                             height() >= 2 * count() ? theme().member(spell.reader.index) : theme().border);
        else if (box.width() <= 6)
            painter.fillRect(box, theme().stripe);
        else
            fillHatched(painter, box, stripes, theme());
        // A second holder gets a part of the lane.
        const int part = spell.rival.valid() ? box.height() / 2 : std::max(1, box.height() / 6);
        if (const ConsumerId other = spell.rival.valid() ? spell.rival : spell.stalled; other.valid())
            painter.fillRect(box.adjusted(0, box.height() - part, 0, 0), theme().member(other.index));
        paintWords(painter, labelOf(partition), stretch, box);
    }
}

bool OwnershipLanes::hasGaps() const {
    return session().snapshot().source == Source::Log;
}

void OwnershipLanes::paintGaps(QPainter& painter, TopicPartition hidden, TopicPartition shown,
                               const QRect& lane) const {
    const auto spells = run().ownership().of(session().focus(), hidden);
    const auto first = std::ranges::upper_bound(spells, Moment::endOf(axis()->from()), {}, &Spell::moment);
    const auto last = std::ranges::upper_bound(spells, Moment::endOf(axis()->to()), {}, &Spell::moment);
    // So many come from eager rebalances, which cut the shown lane too. To visit them all would cost a frame.
    if (last - first > 24)
        return;
    for (auto spell = first == spells.begin() ? first : std::prev(first); spell != last; ++spell) {
        const Time from = std::max(spell->moment.time, axis()->from());
        if (spell->reader.valid() || isUntold(*spell) || !stretchAt(shown, from).spell.reader.valid())
            continue;
        const Time until = std::next(spell) == spells.end() ? run().reached() : std::next(spell)->moment.time;
        const int left = qRound(xOf(from));
        const int length = qRound(xOf(std::min(until, axis()->to()))) - left;
        painter.fillRect(left, lane.top(), std::max(length, narrowestGap()), lane.height(),
                         theme().rebalancing);
    }
}

void OwnershipLanes::paintWords(QPainter& painter, const QString& lane, const Stretch& stretch,
                                const QRect& box) const {
    const QFontMetrics metrics = painter.fontMetrics();
    if (box.height() < metrics.capHeight() + 1 || box.width() < 22)
        return;
    const Spell& spell = stretch.spell;
    const Names names(run().names());
    const QString length = lengthOf(stretch.until - spell.moment.time);
    QStringList choices{tr("%1 unread for %2").arg(lane, length), tr("unread for %1").arg(length), length};
    if (spell.readers > 2)
        choices = {tr("%1 members read %2").arg(QString::number(spell.readers), lane)};
    else if (spell.rival.valid())
        choices = {tr("%1 and %2").arg(names.of(spell.reader), names.of(spell.rival))};
    else if (spell.reader.valid())
        choices = {tr("%1 reads %2").arg(names.of(spell.reader), lane), names.of(spell.reader),
                   names.initials(spell.reader)};
    else if (spell.moment.time == 0s && !spell.stalled.valid())
        choices = {tr("not assigned yet")};
    else if (spell.stalled.valid())
        choices.prepend(
            (spell.cutOff ? tr("%1 is cut off · unread for %2") : tr("%1 is hung · unread for %2"))
                .arg(names.of(spell.stalled), length));
    // In a low lane, the small letters of the longest would touch the next lane.
    if (box.height() < metrics.ascent() - 1 && choices.size() > 2)
        choices.removeFirst();
    const auto words = std::ranges::find_if(
        choices, [&](const QString& each) { return metrics.horizontalAdvance(each) + 10 <= box.width(); });
    if (words == choices.end())
        return;
    QRect place(box.left() + 6, box.top(), metrics.horizontalAdvance(*words), box.height());
    if (!spell.reader.valid()) {
        place.setHeight(std::min(box.height(), metrics.height()));
        place.moveCenter(box.center());
        painter.fillRect(place.adjusted(-4, 0, 4, 0), theme().rebalancingFill);
    }
    painter.setPen(spell.reader.valid() ? theme().inverse : theme().rebalancing);
    painter.drawText(
        QPointF(place.left(), qRound(place.top() + (place.height() + metrics.capHeight()) / 2.0)), *words);
}

} // namespace lab
