#include "app/notation/parcel_layout.h"

#include "app/kit/icon.h"

#include <QPainterPath>

namespace lab {
namespace {

constexpr qreal tipLength = 10;
constexpr qreal padding = 6;
constexpr qreal rim = 3;
constexpr qreal spacing = 3;

qreal advanceOf(const QFont& font, const QString& text) {
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text));
}

} // namespace

ParcelLayout::ParcelLayout(Parcel parcel, const Theme& theme, QSizeF room, Flow flow)
    : m_parcel(std::move(parcel)), m_titleFont(theme.font(theme.sans, QFont::Bold)),
      m_font(theme.font(theme.sans, QFont::DemiBold)), m_line(theme.smallText + 6) {
    const bool answer = m_parcel.shape == Parcel::Shape::Answer;
    const qreal left = answer ? tipLength + rim : padding;
    const qreal right = m_parcel.shape == Parcel::Shape::Request ? tipLength + rim : padding;
    const qreal limit = room.width() - right;
    m_titleFont.setPixelSize(theme.smallText + 1);
    // In a slim lane, an error says more than the name of its message.
    if (room.height() < 2 * (m_line + rim) && m_parcel.fill != theme.surface && answer &&
        !m_parcel.cargo.empty())
        m_parcel.title = std::exchange(m_parcel.cargo, {}).front().text;

    const qreal side = m_parcel.icon.isEmpty() ? 0 : theme.smallText + 1;
    m_icon = {left, rim + (m_line - side) / 2, side, side};
    const qreal start = left + (side > 0 ? side + 4 : 0);
    if (m_parcel.title == "ConsumerGroupHeartbeat" && advanceOf(m_titleFont, m_parcel.title) > limit - start)
        m_parcel.title = QStringLiteral("…GroupHeartbeat");
    // The name of an error has to stay whole.
    if (!m_parcel.cargo.empty() && widthOf(m_parcel.cargo.front()) > limit - left)
        m_font.setLetterSpacing(QFont::AbsoluteSpacing, -0.9);
    m_parcel.title = QFontMetricsF(m_titleFont).elidedText(m_parcel.title, Qt::ElideRight, limit - start);
    m_title = {start, rim, advanceOf(m_titleFont, m_parcel.title), m_line};
    const qreal kind = advanceOf(m_font, tr("answer"));
    m_kind = {m_title.right() + 4, rim,
              answer && flow != Flow::Terse && m_title.right() + 4 + kind <= limit ? kind : -4, m_line};
    placeCargo({m_kind.right() + 6, rim}, left, {limit, room.height() - rim}, flow);

    QPointF corner(m_kind.right(), rim + m_line);
    for (const Placed& each : m_cargo)
        corner = {std::max(corner.x(), each.box.right()), each.box.bottom()};
    m_size = {corner.x() + right, corner.y() + rim};
}

qreal ParcelLayout::widthOf(const Parcel::Token& token) const {
    return advanceOf(m_font, token.text) + (token.look == Parcel::Token::Look::Words ? 0 : 8);
}

/// A share stays with its member, and a list with the words before it.
qreal ParcelLayout::widthOfRun(std::vector<Parcel::Token>::const_iterator token) const {
    using Look = Parcel::Token::Look;
    qreal width = widthOf(*token);
    const bool leads = token->look == Look::Member || (token->look == Look::Words && !m_parcel.deals);
    for (auto next = std::next(token); leads && next != m_parcel.cargo.end() && next->look != Look::Words &&
                                       (token->look == Look::Words || next->look != Look::Member);
         ++next)
        width += 2 * spacing + widthOf(*next);
    return width;
}

void ParcelLayout::placeCargo(QPointF at, qreal left, QSizeF room, Flow flow) {
    using Look = Parcel::Token::Look;
    const auto& cargo = m_parcel.cargo;
    const auto hasNextLine = [&] { return at.y() + 2 * m_line <= room.height(); };
    for (auto token = cargo.begin(); token != cargo.end(); ++token) {
        const bool breaks = flow == Flow::Stacked && token == cargo.begin() && !m_parcel.deals;
        const bool wraps = breaks || at.x() + widthOfRun(token) > room.width();
        if (wraps && at.x() > left && hasNextLine())
            at = {left, at.y() + m_line + (token->look == Look::Words ? 0 : 1)};
        Parcel::Token shown = *token;
        if (shown.look == Look::Words && at.x() == left)
            shown.text = QFontMetricsF(m_font).elidedText(shown.text, Qt::ElideRight, room.width() - left);
        if (at.x() + widthOf(shown) > room.width() + 1) {
            // Half a list must not pass for the whole.
            if (!m_cargo.empty() && token->look != Look::Words)
                m_cargo.back() = {{Look::Words, QStringLiteral("…")},
                                  {m_cargo.back().box.topLeft(), QSizeF(12, m_line)}};
            return;
        }
        m_cargo.push_back({shown, {at, QSizeF(widthOf(shown), m_line)}});
        const bool endsAShare = std::next(token) != cargo.end() && std::next(token)->look == Look::Member;
        at.rx() += widthOf(shown) +
                   (shown.look == Look::Words || (endsAShare && shown.look != Look::Member) ? 6 : spacing);
    }
}

void ParcelLayout::paintOutline(QPainter& painter) const {
    const QRectF box = QRectF(QPointF(), m_size).adjusted(1, 1, -1, -1);
    if (m_parcel.shape == Parcel::Shape::Note) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_parcel.fill);
        return painter.drawRoundedRect(QRectF(QPointF(), m_size), 6, 6);
    }
    const bool request = m_parcel.shape == Parcel::Shape::Request;
    const qreal tail = request ? box.left() : box.right();
    const qreal tip = request ? box.right() : box.left();
    const qreal neck = tip + (request ? -tipLength : tipLength);
    painter.setPen(QPen(m_parcel.ink, request ? 2 : 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(request ? m_parcel.ink : m_parcel.fill);
    painter.drawPolygon(
        QPolygonF{{QPointF(tail, box.top()), QPointF(neck, box.top()), QPointF(tip, box.center().y()),
                   QPointF(neck, box.bottom()), QPointF(tail, box.bottom())}});
}

void ParcelLayout::paintToken(QPainter& painter, const Theme& theme, const Placed& placed) const {
    using Look = Parcel::Token::Look;
    const auto& [token, box] = placed;
    const bool request = m_parcel.shape == Parcel::Shape::Request;
    QColor ink = token.color.isValid() ? token.color : request ? theme.inverse : theme.text;
    if (token.look != Look::Words) {
        const bool solid = token.look == Look::Partition;
        const QRectF plate = box.adjusted(0, 1.5, 0, -1.5);
        const qreal radius = token.look == Look::Member ? plate.height() / 2 : 3;
        // A member's colour may be the request's own.
        painter.setPen(QPen(request ? theme.surface : token.color, 1.2,
                            token.look == Look::GivenUp ? Qt::DotLine : Qt::SolidLine));
        painter.setBrush(solid ? token.color : theme.surface);
        painter.drawRoundedRect(plate, radius, radius);
        ink = solid ? theme.inverse : token.color;
    }
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, token.text);
}

void ParcelLayout::paint(QPainter& painter, const Theme& theme, qreal dealt) const {
    paintOutline(painter);
    const QColor ink = m_parcel.shape == Parcel::Shape::Request ? theme.inverse : m_parcel.ink;
    if (!m_icon.isEmpty())
        Icon::draw(painter, m_parcel.icon, m_icon, ink);
    painter.setFont(m_titleFont);
    painter.setPen(ink);
    painter.drawText(m_title, Qt::AlignVCenter | Qt::TextDontClip, m_parcel.title);
    painter.setFont(m_font);
    if (m_kind.width() > 0)
        painter.drawText(m_kind, Qt::AlignVCenter | Qt::TextDontClip, tr("answer"));
    const auto isDealt = [](const Placed& each) { return each.token.look == Parcel::Token::Look::Partition; };
    qreal toDeal = dealt * static_cast<qreal>(std::ranges::count_if(m_cargo, isDealt));
    for (const Placed& each : m_cargo) {
        painter.save();
        if (isDealt(each))
            painter.setOpacity(painter.opacity() * std::clamp(toDeal--, 0.0, 1.0));
        paintToken(painter, theme, each);
        painter.restore();
    }
}

} // namespace lab
