#include "app/views/stage/log_item.h"

#include "app/kit/icon.h"
#include "app/views/stage/log_overview.h"
#include "app/views/stage/share_painter.h"
#include "app/words/names.h"
#include "app/words/wording.h"

#include <QPainter>

namespace lab {
namespace {

/// Room at both ends for a marker's tip.
constexpr qreal margin = 6;
constexpr int mostDigits = 4;

QString shortOffset(Offset offset) {
    const QString digits = QString::number(offset);
    return digits.size() > mostDigits ? u'…' + digits.right(mostDigits - 1) : digits;
}

bool isAll(const RangeSet& records, const LogPiece& piece) {
    return records.countIn(piece.from, piece.to) == piece.to - piece.from;
}

} // namespace

LogItem::LogItem(QQuickItem* parent) : ThemedItem(parent) {
    m_slide.setEndValue(0.0);
    connect(this, &LogItem::markedChanged, this, &LogItem::refresh);
    m_slide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_slide, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void LogItem::follow() {
    if (m_view->marks == m_marks && m_view->color == m_color && m_view->surveyed == m_surveyed)
        return;
    const auto isPlain = [&] {
        return std::ranges::all_of(m_pieces, [](const LogPiece& p) { return p.to - p.from == 1; });
    };
    const Offset firstBefore = !m_pieces.empty() && isPlain() ? m_pieces.front().from : noOffset;
    m_marks = m_view->marks;
    m_color = m_view->color;
    m_surveyed = m_view->surveyed;
    refresh();
    const Offset moved =
        firstBefore != noOffset && !m_pieces.empty() && isPlain() ? m_pieces.front().from - firstBefore : 0;
    if (moved == 1 && theme().animated && m_slide.state() != QAbstractAnimation::Running) {
        m_slide.setStartValue(1.0);
        m_slide.setDuration(theme().motion());
        m_slide.start();
    }
}

void LogItem::refresh() {
    const auto digits = std::clamp<qsizetype>(QString::number(m_marks.end).size(), 3, mostDigits);
    const qreal room = width() - 2 * margin;
    m_bands = bands();
    m_labelled = m_view && m_view->setup && m_bands.records >= 2 * theme().smallText + 8;
    constexpr qsizetype mostLetters = 9;
    qsizetype letters = digits;
    for (Offset offset = std::max<Offset>(0, m_marks.end - 12); m_labelled && offset < m_marks.end; ++offset)
        letters = std::max(letters, std::min(labelOf({offset, offset + 1}).size(), mostLetters));
    const qreal least = static_cast<qreal>(letters) * digitWidth() + (m_labelled ? 11 : 9);
    const int places =
        std::max(3, static_cast<int>(room / std::max(least, std::min(0.75 * m_bands.records, room / 8.5))));
    m_pitch = room / places;
    m_pieces = logPieces(m_marks, places);
    update();
}

qreal LogItem::digitWidth() const {
    return 0.61 * textSize();
}

int LogItem::textSize() const {
    return m_bands.records >= 48 ? theme().bodyText : theme().smallText;
}

LogItem::Bands LogItem::bands() const {
    const qreal markers = !m_marked ? 0 : height() >= 44 ? 18 : height() >= 26 ? 8 : 0;
    const int words = height() >= 240   ? theme().titleText + 5
                      : height() >= 130 ? theme().titleText
                      : height() >= 96  ? theme().smallText + 1
                                        : 0;
    const qreal bar = height() >= 130 ? std::round(height() / 6) : words > 0 ? 14 : height() >= 30 ? 4 : 0;
    const bool labels = m_view && m_view->setup;
    // Under a short log that is all in view, an overview would say nothing new.
    const bool overview = bar > 0 && (m_surveyed || (words > 0 && (m_marked || m_marks.longest > 12)));
    const qreal below = markers + (words > 0 && overview      ? bar + words + 14
                                   : overview && markers < 18 ? bar
                                                              : 0);
    const qreal most = height() >= 240                                ? 84
                       : height() >= 130                              ? 60
                       : labels || m_marks.inFlight || height() >= 96 ? 44
                                                                      : 26 * theme().growth();
    const qreal records = std::min(most, height() - below - (height() >= 30 ? 6 : 2));
    const qreal top = std::round((height() - below - records) / 2) + (below > 0 ? 1 : 0);
    const qreal barTop = words > 0 ? top + records + markers + 5 : height() - bar - 2;
    return {top, records, overview ? QRectF(margin + 1, barTop, width() - 2 * margin - 2, bar) : QRectF(),
            overview ? words : 0};
}

QString LogItem::labelOf(const LogPiece& piece) const {
    if (!m_labelled || !m_view->setup || piece.to - piece.from > 1 ||
        m_view->topic >= m_view->setup->topics().count())
        return {};
    const QString label =
        qs(m_view->labels.of({{{m_view->topic}, m_view->number}, piece.from}, *m_view->setup)).simplified();
    return label.section(label.contains(u':') ? u':' : u' ', 0, 0);
}

QString LogItem::nameOf(const LogPiece& piece, const QRectF& rect) const {
    if (piece.to - piece.from == 1)
        return shortOffset(piece.from);
    const auto fits = [&](const QString& text) {
        return static_cast<qreal>(text.size()) * digitWidth() <= rect.width() - 4;
    };
    QString range = QStringLiteral("%1 … %2").arg(piece.from).arg(piece.to - 1);
    return fits(range) || fits(range.remove(u' ')) ? range
                                                   : u'×' + Names::compactNumber(piece.to - piece.from);
}

QRectF LogItem::rectOf(const LogPiece& piece) const {
    const qreal slide = m_slide.state() == QAbstractAnimation::Running ? m_slide.currentValue().toReal() : 0;
    return {margin + (piece.place + slide) * m_pitch + 1, m_bands.top, piece.places * m_pitch - 2,
            m_bands.records};
}

qint64 LogItem::offsetAt(qreal x, qreal y) const {
    if (m_bands.overview.isValid() && y >= m_bands.overview.top() - 1)
        return LogOverview(m_marks, theme(), m_bands.overview).mishapAt(x);
    for (const LogPiece& piece : m_pieces)
        if (rectOf(piece).contains(x, y))
            return piece.from;
    return noOffset;
}

qreal LogItem::xOf(Offset offset) const {
    for (const LogPiece& piece : m_pieces)
        if (offset <= piece.from)
            return rectOf(piece).left() - 1;
    return m_pieces.empty() ? margin : rectOf(m_pieces.back()).right() + 1;
}

void LogItem::paint(QPainter* painter) {
    QFont digits = theme().font(theme().mono);
    digits.setPixelSize(textSize());
    painter->setFont(digits);
    // The record that slides out on the left. Its edge stays, to show that the log goes on.
    if (!m_pieces.empty() && m_pieces.front().from > m_marks.start) {
        paintPiece(*painter, {m_pieces.front().from - 1, m_pieces.front().from, -1});
    }
    for (const LogPiece& piece : m_pieces) {
        paintPiece(*painter, piece);
        paintFates(*painter, piece);
    }
    if (m_pieces.empty()) {
        painter->setFont(theme().font(theme().sans));
        painter->setPen(theme().muted);
        painter->drawText(rectOf({.places = 4}).translated(margin, 0), Qt::AlignVCenter,
                          m_marks.end == 0 ? tr("no records yet") : tr("all deleted"));
    }
    paintMarkers(*painter);
    if (m_bands.overview.isEmpty() || m_marks.end == 0)
        return;
    const LogOverview overview(m_marks, theme(), m_bands.overview);
    overview.paintBar(*painter);
    if (m_bands.words > 0)
        overview.paintWords(*painter, m_bands.words);
}

void LogItem::paintPiece(QPainter& painter, const LogPiece& piece) const {
    const QRectF rect = rectOf(piece).adjusted(0.5, 0.5, -0.5, -0.5);
    if (m_marks.inFlight && piece.to > m_marks.committed && piece.from < m_marks.position)
        return SharePainter(painter, theme(), *m_marks.inFlight)
            .paint(piece, rect, nameOf(piece, rect), labelOf(piece));
    // Until commits are introduced, what is behind one is simply processed.
    const bool handedOut = (m_marks.position == noOffset && isAll(m_marks.done, piece)) ||
                           piece.from < std::max(m_marks.position, m_marked ? noOffset : m_marks.committed);
    const bool inHand = piece.from < m_marks.position && piece.to > m_marks.processed;
    const bool done = m_marked && piece.to <= m_marks.committed && !inHand;
    const bool solid = handedOut && !inHand && !done && !isAll(m_marks.lost, piece) &&
                       m_marks.skipped.countIn(piece.from, piece.to) == 0;
    painter.setPen(done || solid ? QPen(Qt::NoPen) : inHand ? QPen(m_color, 1.5) : QPen(theme().outline, 1));
    painter.setBrush(isAll(m_marks.lost, piece) || isAll(m_marks.poison, piece) ? theme().dangerFill
                     : solid                                                    ? m_color
                     : done ? (isAll(m_marks.duplicated, piece) ? theme().duplicateFill : theme().sunken)
                            : theme().surface);
    painter.drawRoundedRect(done || solid ? rectOf(piece) : rect, 4, 4);
    if (inHand) {
        painter.fillRect(rect.adjusted(1, 1, -1, -1), withAlpha(m_color, 0.16F));
        const auto finished = static_cast<qreal>(std::max<Offset>(0, m_marks.processed - piece.from));
        painter.fillRect(QRectF(rect.left() + 1, rect.bottom() - 3,
                                (rect.width() - 2) * finished / static_cast<qreal>(piece.to - piece.from), 3),
                         m_color);
    }
    if (rect.height() < 13)
        return;
    painter.setPen(isAll(m_marks.lost, piece) || isAll(m_marks.poison, piece) ? theme().danger
                   : done                                                     ? theme().muted
                   : solid                                                    ? theme().inverse
                                                                              : theme().text);
    const QString said = labelOf(piece);
    const qreal shift = said.isEmpty() ? 0 : 0.62 * textSize();
    painter.drawText(rect.translated(0, -shift), Qt::AlignCenter, nameOf(piece, rect));
    if (said.isEmpty())
        return;
    painter.save();
    QFont bold = theme().font(theme().sans, QFont::DemiBold);
    bold.setPixelSize(textSize());
    painter.setFont(bold);
    painter.drawText(rect.translated(0, shift), Qt::AlignCenter,
                     QFontMetricsF(bold).elidedText(said, Qt::ElideRight, rect.width() - 2));
    painter.restore();
}

/// Each fate has its shape too: two squares for a duplicate, a cross for a loss, a dotted edge for a skip.
void LogItem::paintFates(QPainter& painter, const LogPiece& piece) const {
    const QRectF rect = rectOf(piece).adjusted(0.5, 0.5, -0.5, -0.5);
    const qreal size = rect.height() < 18 ? 3.5 : 4.5;
    QPointF at(rect.right() - size + 1, rect.top() + (height() >= 30 ? 1 : size));
    const auto outline = [&](const RangeSet& records, const QColor& color, Qt::PenStyle style) {
        if (records.countIn(piece.from, piece.to) == 0)
            return false;
        painter.setPen(QPen(color, 1.5, style));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect, 4, 4);
        painter.setPen(QPen(theme().surface, 1));
        painter.setBrush(color);
        return true;
    };
    outline(m_marks.skipped, theme().muted, Qt::DotLine);
    if (outline(m_marks.duplicated, theme().duplicate, Qt::SolidLine)) {
        for (const qreal shift : {-1.5, 1.5})
            painter.drawRect(
                QRectF(at + QPointF(shift - size + 1, shift - size + 1), QSizeF(2 * size - 2, 2 * size - 2)));
        at.rx() -= 2 * size + 3;
    }
    if (outline(m_marks.lost, theme().danger, Qt::SolidLine)) {
        painter.drawEllipse(at, size + 0.5, size + 0.5);
        const qreal arm = size * 0.45;
        painter.setPen(QPen(theme().surface, 1.4));
        painter.drawLine(at - QPointF(arm, arm), at + QPointF(arm, arm));
        painter.drawLine(at - QPointF(arm, -arm), at + QPointF(arm, -arm));
        at.rx() -= 2 * size + 2;
    }
    for (const RangeSet::Range poison : m_marks.poison.ranges()) {
        if (poison.to <= piece.from || poison.from >= piece.to)
            continue;
        // In a range it stands where that record would.
        const auto way = (static_cast<qreal>(std::max(poison.from, piece.from) - piece.from) + 0.5) /
                         static_cast<qreal>(piece.to - piece.from);
        at.setX(rect.left() + std::clamp(way * rect.width(), size, std::max(size, rect.width() - size)));
        const QPointF reach(size + 3, size + 3);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().surface);
        painter.drawEllipse(at, size + 2, size + 2);
        Icon::draw(painter, "poison", QRectF(at - reach, at + reach), theme().danger);
    }
}

void LogItem::paintMarkers(QPainter& painter) const {
    if (!m_marked)
        return;
    const QRectF cell = rectOf({});
    const qreal size = height() >= 44 ? 9 : 6;
    // In a slim row the markers stand between the records, there being no room beneath.
    const qreal top = height() >= 26 ? cell.bottom() + 1.5 : cell.bottom() - size;
    const auto triangle = [&](qreal x) {
        return QPolygonF{
            {QPointF(x, top), QPointF(x + size * 0.62, top + size), QPointF(x - size * 0.62, top + size)}};
    };
    const bool hasCommit = m_marks.committed != noOffset;
    const bool hasPosition = m_marks.position != noOffset;
    const qreal committed = xOf(m_marks.committed);
    const qreal position = xOf(m_marks.position);
    if (hasCommit) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().text);
        painter.drawPolygon(triangle(committed));
    }
    if (hasPosition) {
        painter.setPen(QPen(m_marks.inFlight ? theme().text : m_color, 1.5));
        painter.setBrush(hasCommit && committed == position ? QBrush(Qt::NoBrush) : QBrush(theme().surface));
        painter.drawPolygon(triangle(position));
    }
    if (height() < 44 || !m_view || !m_view->labelled)
        return;

    // Each name takes the first side of its marker on which it covers nothing.
    painter.setFont(theme().font(theme().sans));
    painter.setPen(theme().muted);
    std::vector<QRectF> taken{{committed - 6, top, hasCommit ? 12.0 : 0.0, 12},
                              {position - 6, top, hasPosition ? 12.0 : 0.0, 12}};
    const auto label = [&](const QString& text, qreal x, bool leftFirst) {
        const qreal wide = painter.fontMetrics().horizontalAdvance(text) + 2;
        for (const bool left : {leftFirst, !leftFirst}) {
            const QRectF rect(left ? x - 8 - wide : x + 9, top - 2, wide, theme().smallText + 3);
            if (rect.left() >= 0 && rect.right() <= width() &&
                std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(rect); })) {
                painter.drawText(rect, Qt::AlignVCenter, text);
                return taken.push_back(rect);
            }
        }
    };
    if (hasCommit)
        label(m_marks.inFlight ? tr("start") : tr("committed"), committed, true);
    if (hasPosition)
        label(m_marks.inFlight ? tr("end") : tr("position"), position, false);
}

} // namespace lab
