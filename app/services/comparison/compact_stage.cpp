#include "app/services/comparison/compact_stage.h"

#include "app/kit/patterns.h"
#include "app/views/stage/consumer_presenter.h"
#include "app/words/situation.h"
#include "app/words/wording.h"

#include <QPainter>
#include <QPainterPath>

namespace lab {
namespace {

constexpr qreal thinnestPartition = 4;

/// Rows that share the area's height, each at most `tallest`, around its middle.
template <class Box>
void stackRows(std::vector<Box>& boxes, const QRectF& area, qreal tallest) {
    const auto count = static_cast<qreal>(boxes.size());
    const qreal pitch = std::floor(std::min(area.height() / count, tallest));
    const qreal gap = pitch >= 26 ? 4 : pitch >= 10 ? 2 : 1;
    qreal y = std::floor(area.top() + (area.height() - pitch * count + gap) / 2);
    for (Box& each : boxes)
        each.box = {area.left(), std::exchange(y, y + pitch), area.width(), pitch - gap};
}

/// The largest squares that fit.
template <class Box>
void tileSquares(std::vector<Box>& boxes, const QRectF& area) {
    int side = 48;
    const auto columns = [&] { return std::max(1, static_cast<int>(area.width()) / side); };
    while (side > 2 && columns() * (static_cast<int>(area.height()) / side) < std::ssize(boxes))
        --side;
    const int drawn = side - (side >= 10 ? 2 : 1);
    for (int at = 0; at < std::ssize(boxes); ++at)
        boxes[at].box = QRect(area.topLeft().toPoint() + QPoint(at % columns(), at / columns()) * side,
                              QSize(drawn, drawn));
}

QColor paler(QColor color, float alpha) {
    color.setAlphaF(alpha);
    return color;
}

} // namespace

CompactStage::CompactStage(QQuickItem* parent) : ThemedItem(parent) {
    connect(this, &CompactStage::inputChanged, this, &CompactStage::refresh);
    connect(this, &QQuickItem::visibleChanged, this, &CompactStage::refresh);
}

void CompactStage::setComparison(Comparison* comparison) {
    if (m_comparison)
        m_comparison->disconnect(this);
    m_comparison = comparison;
    if (comparison)
        connect(comparison, &Comparison::published, this, [this](int variant) {
            if (variant == m_variant)
                refresh();
        });
    emit inputChanged();
}

void CompactStage::componentComplete() {
    ThemedItem::componentComplete();
    refresh();
}

void CompactStage::refresh() {
    if (!isComponentComplete() || !isVisible())
        return;
    m_partitions.clear();
    m_consumers.clear();
    m_state.clear();
    m_summary.clear();
    Lab* run = m_comparison ? m_comparison->labOf(m_variant) : nullptr;
    m_caption = run ? run->session()->markedCaption() : QString();
    if (const GroupId group = run ? m_comparison->groupOf(m_variant) : GroupId{};
        group.valid() && group.index < run->session()->snapshot().groups.count())
        gather(run->session()->snapshot(), group);
    arrange();
    update();
    emit followed();
}

void CompactStage::gather(const Snapshot& snapshot, GroupId id) {
    const ConsumerPresenter presenter(snapshot, theme());
    const Names names(snapshot.setup());
    std::map<ConsumerId, int> places;

    for (const ConsumerId consumer : snapshot.setup().groups()[id].consumers) {
        if (snapshot.consumers[consumer].vacant)
            continue;
        places[consumer] = static_cast<int>(m_consumers.size());
        m_consumers.push_back({presenter.card(consumer), presenter.tile(consumer)});
    }
    const PerPartition<Readership> readership = snapshot.readership(id);
    m_lagScale = m_comparison->partitionLagScale();
    for (const PartitionStatus& status : snapshot.statuses(id)) {
        const ConsumerId reader = readership[status.partition].reader;
        m_partitions.push_back({names.of(status.partition), status.lag,
                                reader.valid() ? places.at(reader) : -1,
                                status.owner ? places.at(status.owner->consumer) : -1});
        if (readership[status.partition].readers > 1)
            for (const auto& [consumer, place] : places)
                if (const Holding& holding = snapshot.holding(consumer);
                    consumer != reader && holding.reads() &&
                    std::ranges::count(holding.held, status.partition) > 0)
                    m_partitions.back().peers.push_back(place);
        m_lagScale = std::max(m_lagScale, status.lag.value_or(0));
    }
    const GroupState state = snapshot.groups[id].state;
    m_state = qs(name(state));
    m_stateColor = state == GroupState::Stable  ? theme().stable
                   : state == GroupState::Empty ? theme().text
                                                : theme().rebalancing;
    m_stateFill = state == GroupState::Stable  ? theme().stableFill
                  : state == GroupState::Empty ? theme().sunken
                                               : theme().rebalancingFill;
    const GroupMetrics& metrics = snapshot.metrics.group(id);
    if (const ConsumerId subject = m_comparison->labOf(m_variant)->session()->subject();
        subject.valid() && subject.index < snapshot.consumers.count() &&
        snapshot.consumers[subject].group != id)
        m_caption = Situation::marked(snapshot, id);
    // The sandbox would invite a click here, and this stage takes none.
    if (snapshot.actionsTaken == 0 && state == GroupState::Stable && metrics.rebalances.empty() &&
        !snapshot.nextWait() && m_caption == Situation::marked(snapshot, id) &&
        std::ranges::all_of(m_consumers,
                            [](const ConsumerBox& c) { return c.tile.look != Tile::Look::Trouble; }))
        m_caption = tr("%1 is consuming, and nothing has happened to it yet.")
                        .arg(Names::marking(snapshot.setup()).of(id));
    m_summary = metrics.hasCommits ? tr("lag %1").arg(Names::compactNumber(metrics.lag)) : tr("no commits");
    if (const auto unread = std::ranges::count(m_partitions, -1, &PartitionBox::reader); unread > 0)
        m_summary = tr("%1 unread · %2", "partitions, lag").arg(QString::number(unread), m_summary);
}

void CompactStage::arrange() {
    m_consumerRows = static_cast<qreal>(m_consumers.size()) * (theme().smallText + 4) <= height();
    m_partitionRows = static_cast<qreal>(m_partitions.size()) * thinnestPartition <= height();
    const bool wired = m_consumerRows && m_partitionRows;
    const QRectF left(0, 0, std::floor(width() * (wired ? 0.38 : 0.45)), height());
    QRectF right = boundingRect();
    right.setLeft(wired ? std::floor(width() * 0.53) : left.right() + 12);
    if (m_partitionRows)
        stackRows(m_partitions, left, 44 * theme().growth());
    else
        tileSquares(m_partitions, left);
    if (m_consumerRows)
        stackRows(m_consumers, right, 68 * theme().growth());
    else
        tileSquares(m_consumers, right);
}

QString CompactStage::describe(qreal x, qreal y) const {
    for (const ConsumerBox& each : m_consumers)
        if (each.box.contains(x, y))
            return each.card.name + u'\n' + each.card.status + u'\n' + each.card.tip.section(u'\n', 1);
    for (const PartitionBox& each : m_partitions) {
        if (!each.box.adjusted(0, 0, 0, 1).contains(x, y))
            continue;
        return each.name + u'\n' +
               (!each.peers.empty() ? tr("%1 members read it.").arg(each.peers.size() + 1)
                : each.reader >= 0  ? tr("%1 reads it.").arg(m_consumers[each.reader].card.name)
                : each.owner >= 0   ? tr("Nobody reads it, though the coordinator has given it to %1.")
                                        .arg(m_consumers[each.owner].card.name)
                                  : tr("Nobody reads it.")) +
               u'\n' + (each.lag ? tr("lag %1").arg(Names::number(*each.lag)) : tr("no commits"));
    }
    return {};
}

void CompactStage::paint(QPainter* painter) {
    painter->setFont(theme().font(theme().sans, QFont::DemiBold));
    if (m_partitionRows && m_consumerRows)
        paintWires(*painter);
    int nameWidth = 0;
    if (!m_partitions.empty() && m_partitionRows &&
        m_partitions.front().box.height() >= theme().smallText - 1)
        for (const PartitionBox& each : m_partitions)
            nameWidth = std::clamp(painter->fontMetrics().horizontalAdvance(each.name) + 8, nameWidth,
                                   qRound(each.box.width() / 2));
    const QBrush stripes = hatching(theme());
    for (const PartitionBox& each : m_partitions)
        paintPartition(*painter, each, stripes, nameWidth);
    for (const ConsumerBox& each : m_consumers)
        paintConsumer(*painter, each);
}

void CompactStage::paintWires(QPainter& painter) const {
    for (const PartitionBox& each : m_partitions) {
        const qreal thickness = each.box.height() >= 10 ? 2 : 1;
        const auto wireTo = [&](int place) {
            const QPointF from(each.box.right(), each.box.center().y());
            const QPointF to(m_consumers[place].box.left(), m_consumers[place].box.center().y());
            const qreal middle = (from.x() + to.x()) / 2;
            QPainterPath wire(from);
            wire.cubicTo({middle, from.y()}, {middle, to.y()}, to);
            // The coordinator's belief is drawn grey where it is no longer true.
            painter.strokePath(wire, each.reader >= 0
                                         ? QPen(theme().member(m_consumers[place].card.id), thickness)
                                         : QPen(theme().outline, thickness * 0.75, Qt::DashLine));
        };
        std::ranges::for_each(each.peers, wireTo);
        if (const int place = each.reader >= 0 ? each.reader : each.owner; place >= 0)
            wireTo(place);
    }
}

void CompactStage::paintPartition(QPainter& painter, const PartitionBox& partition, const QBrush& stripes,
                                  int nameWidth) const {
    const bool read = partition.reader >= 0;
    const QColor color = read ? theme().member(m_consumers[partition.reader].card.id) : theme().rebalancing;
    const qreal share = static_cast<qreal>(std::max<std::int64_t>(partition.lag.value_or(0), 0)) /
                        static_cast<qreal>(m_lagScale);
    const QRectF track = partition.box.adjusted(nameWidth, 0, 0, 0);
    painter.fillRect(track, read ? paler(color, m_partitionRows ? 0.14F : 0.3F) : stripes);
    if (!m_partitionRows)
        return painter.fillRect(track.adjusted(0, std::floor(track.height() * (1 - share)), 0, 0), color);
    const QString lag = partition.lag ? Names::compactNumber(*partition.lag) : QStringLiteral("–");
    const qreal figure = nameWidth > 0 ? 3.3 * theme().smallText : 0;
    painter.fillRect(
        QRectF(track.topLeft(), QSizeF(std::ceil((track.width() - figure) * share), track.height())), color);
    if (nameWidth == 0)
        return;
    if (!read)
        painter.fillRect(track.adjusted(std::floor(track.width() - figure), 0, 0, 0),
                         theme().rebalancingFill);
    painter.setPen(theme().text);
    painter.drawText(track.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, lag);
    painter.setPen(theme().muted);
    painter.drawText(partition.box, Qt::AlignVCenter | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(partition.name, Qt::ElideMiddle, nameWidth - 4));
}

void CompactStage::paintConsumer(QPainter& painter, const ConsumerBox& consumer) const {
    const QRectF& box = consumer.box;
    const ConsumerFields& card = consumer.card;
    if (!m_consumerRows)
        return paintAvatar(painter, consumer, box);
    const bool twoLines = box.height() >= 2 * theme().smallText + 10;
    const qreal inset = twoLines ? 3 : 1;
    painter.setPen(card.highlighted ? QPen(theme().stripe, 1.5) : QPen(theme().border));
    painter.setBrush(card.running ? theme().surface : theme().sunken);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    const qreal side = box.height() - 2 * inset;
    paintAvatar(painter, consumer, {box.left() + inset + 1, box.top() + inset, side, side});

    QRectF words = box.adjusted(box.height() + 5, 0, -5, 0);
    const auto write = [&](const QRectF& place, const QString& text, const QColor& color,
                           QFont::Weight weight) {
        painter.setFont(theme().font(theme().sans, weight));
        painter.setPen(color);
        QRectF used;
        painter.drawText(place, Qt::AlignVCenter | Qt::TextDontClip,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(place.width())),
                         &used);
        return used.width();
    };
    const qreal line = theme().smallText + 4;
    const QRectF first =
        twoLines ? QRectF(words.left(), words.center().y() - line, words.width(), line) : words;
    const qreal named = write(first.adjusted(0, 0, -first.width() * (twoLines ? 0.3 : 0.55), 0), card.name,
                              theme().text, QFont::Bold) +
                        7;
    if (twoLines && card.isStatic)
        write(first.adjusted(named, 0, 0, 0), tr("static"), theme().muted, QFont::Normal);
    write(twoLines ? first.translated(0, line) : words.adjusted(named, 0, 0, 0), card.status,
          card.statusColor, QFont::Medium);
}

/// The outer ring is the session, and the inner one the poll interval, as on the full stage.
void CompactStage::paintAvatar(QPainter& painter, const ConsumerBox& consumer, const QRectF& box) const {
    const ConsumerFields& card = consumer.card;
    const bool trouble = consumer.tile.look == Tile::Look::Trouble;
    const qreal thickness = std::clamp(box.width() / 12, 1.5, 3.5);
    const auto ring = [&](qreal inset, qreal left, const QColor& color, qreal width) {
        const QRectF circle = box.adjusted(inset, inset, -inset, -inset);
        painter.setPen(QPen(theme().border, width));
        painter.drawEllipse(circle);
        painter.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(circle, 90 * 16, qRound(std::max(left, 0.0) * 360 * 16));
    };
    painter.setBrush(!card.running                               ? paler(consumer.tile.color, 0.35F)
                     : trouble                                   ? paler(consumer.tile.color, 0.2F)
                     : consumer.tile.look == Tile::Look::Working ? paler(card.color, 0.12F)
                                                                 : theme().surface);
    ring(thickness / 2, card.session, trouble && !m_consumerRows ? consumer.tile.color : card.color,
         thickness);
    painter.setBrush(Qt::NoBrush);
    if (box.width() >= 36)
        ring(thickness * 1.5 + 1, card.poll, theme().outline, 2);
    painter.setFont(theme().font(theme().sans, QFont::DemiBold));
    painter.setPen(trouble ? consumer.tile.color : card.color);
    // A small ring has room only for the number at the end of a name. A cross stands for a process that is
    // down.
    const bool numbered = box.width() < 36 && card.initials.size() > 1 && card.initials[1].isDigit() &&
                          !card.initials[0].isDigit();
    const QString label = !card.running ? QStringLiteral("×") : card.initials.mid(numbered ? 1 : 0);
    if (box.width() >= std::max(18.0, painter.fontMetrics().horizontalAdvance(label) + 2 * thickness))
        painter.drawText(box, Qt::AlignCenter, label);
}

} // namespace lab
