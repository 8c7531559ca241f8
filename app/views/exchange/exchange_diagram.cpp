#include "app/views/exchange/exchange_diagram.h"

#include "app/words/captions.h"
#include "app/words/phase_words.h"
#include "app/words/wording.h"
#include "model/run/steps.h"

#include <QPainterPath>

namespace lab {

void ExchangeDiagram::follow() {
    const auto& story = m_stories.of(run(), session().focus(), session().revision());
    const auto drawn = std::tuple(m_source, m_lines, m_waiting);
    m_cursor = run().moment();
    if (!story || story->beats.empty()) {
        m_layout.reset();
        m_source = {};
    } else {
        m_story = *story;
        const decltype(m_source) source{session().revision(),
                                        story->beats.front().event,
                                        story->beats.size(),
                                        story->phases.size(),
                                        story->end ? 0
                                                   : run().snapshot().groups[story->group].members().size(),
                                        size(),
                                        theme().dark(),
                                        theme().smallText};
        if (std::exchange(m_source, source) != source) {
            constexpr qreal leastLegible = 0.88;
            fit(false);
            if (m_scale < leastLegible)
                fit(true);
        }
        const int phase = story->phaseAt(m_cursor);
        m_phase = story->overAt(m_cursor) ? static_cast<int>(story->phases.size()) : phase;
        m_waiting = phase == m_phase && phase >= 0
                        ? PhaseWords::waiting(story->phases[phase].kind, run().snapshot(), story->group)
                        : QString();
    }
    list();
    if (drawn != std::tuple(m_source, m_lines, m_waiting) || !playback().playing())
        update();
    emit changed();
}

void ExchangeDiagram::fit(bool terse) {
    ExchangeLayout& layout = m_layout.emplace(m_story, run(), theme(), terse);
    m_memberNames.clear();
    for (const ConsumerId id : layout.members)
        m_memberNames << Names(run().names()).of(id);
    // The first cards of one that has just begun must not be larger than its last will be.
    const qreal usualHeight = m_story.end ? 0 : 430 * theme().growth();
    m_scale =
        std::max(0.1, std::min({2.4, width() / layout.leastWidth(), height() / std::max(usualHeight, 1.0)}));
    for (int tries = 0; tries < 12; ++tries) {
        layout.arrange(width() / m_scale, height() / m_scale);
        const qreal over = layout.size.height() * m_scale / std::max(height(), 1.0);
        if (over <= 1)
            return;
        // A smaller one is also wider, and so has fewer lines in its cards.
        m_scale /= std::max(1.02, std::sqrt(over));
    }
}

void ExchangeDiagram::list() {
    m_lines.clear();
    m_title = m_layout ? tr("%1 of %2", "a rebalance, a group")
                             .arg(PhaseWords::title(m_story.style), Names(run().names()).of(m_story.group))
                       : QString();
    for (int index = 0; m_layout && index < std::ssize(m_story.phases); ++index) {
        if (index <= m_phase)
            m_lines << QStringLiteral("%1 %2").arg(index + 1).arg(PhaseWords::name(m_story.phases[index]));
        std::vector<const ExchangeLayout::Card*> cards;
        for (const ExchangeLayout::Card& card : m_layout->cards)
            if (isShown(card) && m_layout->phases[index].contains(card.box.center()))
                cards.push_back(&card);
        std::ranges::sort(cards, {}, &ExchangeLayout::Card::event);
        for (const ExchangeLayout::Card* card : cards) {
            const Parcel& parcel = card->parcel.parcel();
            const QString who = card->column < 0 ? tr("Coordinator") : m_memberNames[card->column];
            const char16_t sign = parcel.shape == Parcel::Shape::Request  ? u'→'
                                  : parcel.shape == Parcel::Shape::Answer ? u'←'
                                                                          : u'·';
            m_lines << QStringList{who, QChar(sign), parcel.title, parcel.contents()}.join(u' ').trimmed();
        }
    }
}

const ExchangeLayout::Card* ExchangeDiagram::cardAt(QPointF point) const {
    if (m_layout)
        for (const ExchangeLayout::Card& card : m_layout->cards)
            if (isShown(card) && card.box.contains(point / m_scale))
                return &card;
    return nullptr;
}

int ExchangeDiagram::phaseAt(QPointF point) const {
    for (int index = 0;
         m_layout && point.x() / m_scale < m_layout->gutter() && index < std::ssize(m_layout->phases);
         ++index)
        if (m_layout->phases[index].contains(point / m_scale))
            return index;
    return -1;
}

QPointF ExchangeDiagram::middleOf(int phase) const {
    const bool known = m_layout && phase >= 0 && phase < std::ssize(m_layout->phases);
    return known ? QPointF(m_layout->gutter() / 2, m_layout->phases[phase].center().y()) * m_scale
                 : QPointF();
}

QString ExchangeDiagram::describe(qreal x, qreal y) const {
    if (const int index = phaseAt({x, y}); index >= 0)
        return PhaseWords::name(m_story.phases[index]) + u'\n' +
               PhaseWords::meaning(m_story.phases[index].kind, m_story.style);
    const ExchangeLayout::Card* card = cardAt({x, y});
    const Event* event = card ? run().event(card->event) : nullptr;
    return event ? Wording::clock(event->time) + u'\n' +
                       Captions::of(run().eventsOfStep(event->step), run().names())
                 : QString();
}

void ExchangeDiagram::pick(qreal x, qreal y) {
    if (const ExchangeLayout::Card* card = cardAt({x, y}))
        playback().visit(card->moment, card->event);
    else if (const int index = phaseAt({x, y}); index >= 0)
        playback().showPhase(m_story.group.index, static_cast<int>(m_story.phases[index].kind),
                             m_story.phases[index].round);
}

void ExchangeDiagram::paint(QPainter* painter) {
    if (!m_layout)
        return;
    painter->scale(m_scale, m_scale);
    for (int index = 0; index < std::ssize(m_layout->phases); ++index)
        paintPhase(*painter, index);
    paintHeading(*painter);
    for (const ExchangeLayout::Card& card : m_layout->cards)
        if (isShown(card) && card.parcel.parcel().shape != Parcel::Shape::Note)
            paintArrow(*painter, card);
    for (const ExchangeLayout::Card& card : m_layout->cards) {
        if (!isShown(card))
            continue;
        if (card.moment.steps == m_cursor.steps && !m_story.overAt(m_cursor)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(withAlpha(theme().stripe, 0.55F));
            painter->drawRoundedRect(card.box.adjusted(-3, -3, 3, 3), 8, 8);
        }
        painter->save();
        painter->translate(card.box.topLeft());
        card.parcel.paint(*painter, theme());
        painter->restore();
    }
}

void ExchangeDiagram::paintPhase(QPainter& painter, int index) const {
    const RebalanceStory::Phase& phase = m_story.phases[index];
    const QRectF box = m_layout->phases[index].adjusted(1, 0, -1, 0);
    const bool current = index == m_phase;
    const bool begun = index <= m_phase && phase.start;
    painter.setPen(current ? QPen(theme().stripe, 2) : QPen(theme().border));
    painter.setBrush(begun ? theme().surface : theme().background);
    painter.drawRoundedRect(box, 8, 8);

    const qreal side = theme().bodyText + 6;
    const QRectF number(box.left() + 7, box.top() + 4, side, side);
    painter.setPen(Qt::NoPen);
    painter.setBrush(current ? theme().rebalancing : begun ? theme().text : theme().muted);
    painter.drawEllipse(number);
    QFont bold = theme().font(theme().sans, QFont::Bold);
    bold.setPixelSize(theme().bodyText);
    painter.setFont(bold);
    painter.setPen(theme().inverse);
    painter.drawText(number, Qt::AlignCenter, QString::number(index + 1));
    QRectF words(number.right() + 6, number.top(), m_layout->gutter() - number.right() - 10, side);
    painter.setPen(current ? theme().rebalancing : begun ? theme().text : theme().muted);
    painter.drawText(words, Qt::AlignVCenter, PhaseWords::name(phase));

    painter.setFont(theme().font(theme().sans));
    painter.setPen(theme().muted);
    const auto next = std::find_if(m_story.phases.begin() + index + 1, m_story.phases.end(),
                                   [](const auto& p) { return p.start.has_value(); });
    if (const auto end = next == m_story.phases.end() ? m_story.end : next->start;
        begun && index < m_phase && end) {
        const Time length = std::max(Time(0), end->time - phase.start->time);
        const Time unit = length < 1s ? 1ms : 100ms;
        // Longer than a heartbeat or two can explain.
        if (length > 10s) {
            painter.setFont(theme().font(theme().sans, QFont::Bold));
            painter.setPen(theme().danger);
        }
        if (const Time rounded = (length + unit / 2) / unit * unit; rounded > 0s)
            painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight, Wording::duration(rounded));
    }
    words = {number.left() + 1, number.bottom() + 1, m_layout->gutter() - number.left() - 4,
             box.bottom() - number.bottom()};
    painter.setFont(theme().font(theme().sans));
    const bool waits = current && !m_waiting.isEmpty();
    const QString text = waits ? m_waiting : PhaseWords::meaning(phase.kind, m_story.style);
    painter.setPen(waits ? theme().rebalancing : theme().muted);
    if (painter.boundingRect(words, Qt::TextWordWrap, text).height() <= words.height())
        painter.drawText(words, Qt::TextWordWrap, text);
}

void ExchangeDiagram::paintHeading(QPainter& painter) const {
    QFont bold = theme().font(theme().sans, QFont::Bold);
    bold.setPixelSize(theme().bodyText);
    painter.setFont(bold);
    const auto head = [&](int column, const QString& name, const QColor& color) {
        const qreal x = m_layout->xOf(column);
        const QString text = painter.fontMetrics().elidedText(name, Qt::ElideMiddle, 160);
        const qreal width = std::max(painter.fontMetrics().horizontalAdvance(text) + 24, 48);
        const QRectF plate(x - width / 2, 5, width, ExchangeLayout::heading - 11);
        painter.fillRect(QRectF(x - 1, plate.bottom(), 2, m_layout->size.height() - plate.bottom() - 3),
                         column < 0 ? color : withAlpha(color, 0.4F));
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(plate, plate.height() / 2, plate.height() / 2);
        painter.setPen(theme().inverse);
        painter.drawText(plate, Qt::AlignCenter, text);
    };
    for (int column = 0; column < m_memberNames.size(); ++column)
        head(column, m_memberNames[column], theme().member(m_layout->members[column].index));
    head(-1, tr("Coordinator"), theme().text);

    const QRectF corner(2, 0, m_layout->gutter() + 60, ExchangeLayout::heading - 2);
    const QString rest =
        m_layout->others > 0 ? u'\n' + tr("%1 members are left out").arg(m_layout->others) : QString();
    painter.setFont(theme().font(theme().sans, QFont::DemiBold));
    painter.setPen(theme().muted);
    painter.drawText(corner, Qt::AlignVCenter, PhaseWords::title(m_story.style) + rest);
}

void ExchangeDiagram::paintArrow(QPainter& painter, const ExchangeLayout::Card& card) const {
    const Parcel& parcel = card.parcel.parcel();
    const bool answer = parcel.shape == Parcel::Shape::Answer;
    const QPointF from(card.box.right(), card.box.center().y());
    const QPointF to(m_layout->xOf(-1) - 1, card.track);
    QPainterPath path(from);
    path.lineTo(from.x() + 9, from.y());
    path.lineTo(from.x() + 9, to.y());
    path.lineTo(to.x() - (answer ? 0 : 6), to.y());
    QPen pen(parcel.ink, 1.5, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (answer)
        pen.setDashPattern({3, 2});
    painter.strokePath(path, pen);
    const QPointF tip = answer ? from : to;
    const qreal back = answer ? 7 : -7;
    painter.setPen(Qt::NoPen);
    painter.setBrush(parcel.ink);
    painter.drawPolygon(QPolygonF{{tip, tip + QPointF(back, -3.2), tip + QPointF(back, 3.2)}});
}

} // namespace lab
