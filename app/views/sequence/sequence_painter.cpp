#include "app/views/sequence/sequence_painter.h"

#include "app/notation/parcel_maker.h"
#include "app/words/wording.h"

namespace lab {
namespace {

using Tone = SequenceLabel::Tone;
constexpr qreal wordGap = 6;
constexpr SequenceRow::Key afterAll{std::numeric_limits<std::int64_t>::max(), noEvent};

/// Returns its width. Shaping text is most of the diagram's cost, so what fits is measured only once.
qreal shorten(QString& text, const QFont& font, qreal room) {
    const QFontMetricsF metrics(font);
    if (const qreal width = metrics.horizontalAdvance(text); width <= room)
        return width;
    text = metrics.elidedText(text, Qt::ElideRight, room);
    return metrics.horizontalAdvance(text);
}

} // namespace

SequencePainter::SequencePainter(QPainter& painter, const Sequence& sequence, const Run& run,
                                 const Theme& theme, const SequenceLayout& layout)
    : m_painter(painter), m_sequence(sequence), m_run(run), m_theme(theme), m_layout(layout),
      m_words(sequence, run), m_names(run.names()) {
    placeLifelines();
}

QFont SequencePainter::font(QFont::Weight weight) const {
    QFont result = m_theme.font(m_theme.sans, weight);
    result.setPixelSize(m_layout.textSize(m_theme));
    return result;
}

void SequencePainter::placeLifelines() {
    const qreal em = m_layout.textSize(m_theme);
    const QFontMetricsF bold(m_bold);
    m_gutter = std::round(0.6 * em * static_cast<qreal>(Wording::clock(m_run.reached()).size()) + 14);
    m_right = m_layout.size.width() - 12;
    const qreal half = bold.horizontalAdvance(tr("Coordinator")) / 2 + 8;
    const qreal brokers = m_sequence.reachesBrokers() ? bold.horizontalAdvance(tr("Brokers")) + 12 : 0;
    // With room to spare, the coordinator's notes stand centred on its lifeline.
    const qreal notes = std::clamp((m_layout.size.width() - 50 * em) / 3, 0.0, 11 * em);
    m_brokers = std::round(m_right - brokers / 2);
    m_coordinator = std::round(m_right - std::max(brokers + half, notes));

    for (const ConsumerId each : m_run.names().groups()[m_sequence.filter().group].consumers)
        if (!m_sequence.filter().hiddenMembers.contains(each))
            m_members.push_back(each);
    const qreal room = m_coordinator - half - m_gutter;
    const auto most = static_cast<std::size_t>(std::max(2.0, room / (3 * em)));
    if (m_members.size() > most) {
        m_others = m_members.size() - most + 1;
        m_members.resize(most - 1);
    }
    const auto lifelines = static_cast<qreal>(m_members.size() + (m_others > 0 ? 1 : 0));
    m_spacing = std::clamp((room - 8 * em) / std::max(lifelines, 1.0), 3 * em, 17 * em);
}

qreal SequencePainter::xOf(ConsumerId consumer) const {
    if (!consumer.valid())
        return m_coordinator;
    const auto place = std::ranges::find(m_members, consumer) - m_members.begin();
    return std::round(m_gutter + m_spacing * (static_cast<qreal>(place) + 0.5));
}

SequencePainter::Ink SequencePainter::inkOf(const SequenceLabel& label) const {
    switch (label.tone) {
    case Tone::Quiet:
        return {m_theme.muted, m_theme.surface};
    case Tone::Act:
        return {m_theme.text, m_theme.sunken};
    case Tone::Rebalancing:
        return {m_theme.rebalancing, m_theme.rebalancingFill};
    case Tone::Stable:
        return {m_theme.stable, m_theme.stableFill};
    case Tone::Danger:
        return {m_theme.danger, m_theme.dangerFill};
    case Tone::Duplicate:
        return {m_theme.duplicate, m_theme.duplicateFill};
    case Tone::Plain:
        break;
    }
    return {m_theme.member(label.consumer.index), m_theme.surface};
}

void SequencePainter::paint(int hovered, EventId selected) {
    const auto& rows = m_sequence.rows();
    const int count = static_cast<int>(rows.size());
    const int current = m_sequence.rowsUpTo(m_run.moment()) - 1;
    const qreal pitch = m_layout.pitch(m_theme);
    const qreal heading = m_layout.heading(m_theme);
    const QSizeF size = m_layout.size;
    const auto topOf = [&](int index) { return std::round(heading + (index - m_layout.top) * pitch); };
    const auto keyOf = [&](int index) { return index < count ? rows[index].key() : afterAll; };

    m_painter.save();
    m_painter.setClipRect(QRectF(0, heading, size.width(), size.height()), Qt::IntersectClip);
    for (int index = static_cast<int>(m_layout.top); index < count && topOf(index) < size.height(); ++index) {
        const QRectF box(0, topOf(index), m_right + 2, pitch);
        const QColor ground = index == current   ? m_theme.accentFill
                              : index == hovered ? m_theme.background
                                                 : m_theme.surface;
        const bool isSelected = selected != noEvent && rows[index].event == selected;
        m_painter.setPen(isSelected ? QPen(m_theme.accent) : QPen(Qt::NoPen));
        m_painter.setBrush(ground);
        m_painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        const qreal turn =
            rows[index].kind == SequenceRow::Kind::Message ? box.bottom() - 4 : box.center().y();
        paintLifelines(keyOf(index), box.top(), turn);
        paintLifelines(keyOf(index + 1), turn, box.bottom());
        if (box.bottom() <= size.height() + 2)
            paintRow(rows[index], box, ground);
    }
    if (topOf(count) < size.height())
        paintLifelines(afterAll, topOf(count), size.height());
    const QColor veil = withAlpha(m_theme.surface, 0.55F);
    if (const qreal future = std::max(heading, topOf(current + 1)); future < size.height())
        m_painter.fillRect(QRectF(0, future, size.width(), size.height() - future), veil);
    m_painter.restore();
    paintHeading();
}

void SequencePainter::paintHeading() {
    m_painter.setFont(m_bold);
    const QFontMetricsF metrics(m_painter.font());
    const qreal height = m_layout.heading(m_theme) - (m_layout.roomy ? 10 : 4);
    const auto chip = [&](qreal x, const QString& name, const QColor& fill, const QColor& ink) {
        const qreal width = std::max(metrics.horizontalAdvance(name) + height * 0.7, height * 1.5);
        const QRectF box(x - width / 2, m_layout.roomy ? 4 : 1, width, height);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(box, height / 2, height / 2);
        m_painter.setPen(ink);
        m_painter.drawText(box, Qt::AlignCenter, name);
    };
    for (const ConsumerId each : m_members) {
        const bool fits = metrics.horizontalAdvance(m_names.of(each)) + height <= m_spacing;
        chip(xOf(each), fits ? m_names.of(each) : m_names.initials(each), m_theme.member(each.index),
             m_theme.inverse);
    }
    if (m_others > 0)
        chip(xOf({std::numeric_limits<int>::max()}), QStringLiteral("+%1").arg(m_others), m_theme.sunken,
             m_theme.text);
    chip(m_coordinator, tr("Coordinator"), m_theme.sunken, m_theme.text);
    if (m_sequence.reachesBrokers())
        chip(m_brokers, tr("Brokers"), Qt::transparent, m_theme.muted);
}

void SequencePainter::paintLifelines(SequenceRow::Key key, qreal from, qreal to) {
    const auto bar = [&](qreal x, qreal width, const QColor& color) {
        m_painter.fillRect(QRectF(x - width / 2, from, width, to - from), color);
    };
    for (const ConsumerId each : m_members) {
        const Life life = m_sequence.lifeBefore(each, key);
        if (life.running && life.waiting) {
            bar(xOf(each), 8, m_theme.stripe);
            bar(xOf(each), 6, m_theme.rebalancingFill);
        } else if (life.running && life.hung) {
            bar(xOf(each), 8, m_theme.danger);
            bar(xOf(each), 6, m_theme.dangerFill);
        } else if (life.running) {
            bar(xOf(each), 2, withAlpha(m_theme.member(each.index), 0.45F));
        } else {
            bar(xOf(each), 2, m_theme.background);
        }
    }
    if (m_others > 0)
        bar(xOf({std::numeric_limits<int>::max()}), 4, m_theme.border);
    const GroupState state = m_sequence.lifeBefore({}, key).state;
    if (state == GroupState::Stable || state == GroupState::Empty)
        bar(m_coordinator, 2, state == GroupState::Stable ? m_theme.stable : m_theme.border);
    else
        bar(m_coordinator, 6, m_theme.stripe);
    if (m_sequence.reachesBrokers())
        bar(m_brokers, 2, m_theme.border);
}

void SequencePainter::paintRow(const SequenceRow& row, const QRectF& box, const QColor& ground) {
    SequenceLabel label = m_words.of(row);
    if (row.kind == SequenceRow::Kind::Fold)
        return paintFold(label, box, ground);
    QFont clock = m_theme.font(m_theme.mono);
    clock.setPixelSize(m_layout.textSize(m_theme));
    m_painter.setFont(clock);
    m_painter.setPen(m_theme.muted);
    m_painter.drawText(QRectF(0, box.top(), m_gutter - 7, box.height()), Qt::AlignRight | Qt::AlignVCenter,
                       Wording::clock(row.moment.time));
    if (label.consumer.valid() && std::ranges::find(m_members, label.consumer) == m_members.end())
        label.text = tr("%1: %2").arg(m_names.of(label.consumer), label.text);
    if (row.kind == SequenceRow::Kind::Message)
        paintMessage(row, label, box, ground);
    else
        paintNote(label, box);
}

SequencePainter::Fitted SequencePainter::fit(const SequenceLabel& label, qreal room) const {
    Fitted words{label.text, label.detail};
    words.textWidth = shorten(words.text, m_bold, room);
    const qreal detail = shorten(words.detail, m_plain, room - words.textWidth - wordGap);
    words.width = std::ceil(words.textWidth + (words.detail.isEmpty() ? 0 : wordGap + detail));
    return words;
}

void SequencePainter::paintWords(const Fitted& words, QPointF baseline, const QColor& text,
                                 const QColor& detail) {
    baseline = baseline.toPoint();
    m_painter.setFont(m_bold);
    m_painter.setPen(text);
    m_painter.drawText(baseline, words.text);
    baseline.rx() += std::round(words.textWidth + wordGap);
    m_painter.setFont(m_plain);
    m_painter.setPen(detail);
    m_painter.drawText(baseline, words.detail);
}

void SequencePainter::paintMessage(const SequenceRow& row, const SequenceLabel& label, const QRectF& box,
                                   const QColor& ground) {
    const Header& header = row.message->header;
    const bool lost = m_sequence.fateOf(row).undelivered;
    const bool plain = label.tone == Tone::Plain;
    const QColor ink = plain ? ParcelMaker::inkOf(header.api, m_theme) : inkOf(label).line;
    const qreal member = xOf(label.consumer) + 3;
    const qreal broker = (!isForCoordinator(header.api) ? m_brokers : m_coordinator) - 3;
    const qreal y = box.bottom() - 4.5;
    const qreal size = m_layout.roomy ? 10 : 7;
    const qreal way = header.isResponse ? -1 : 1;
    const qreal tip = (header.isResponse ? member : broker) - (lost ? way * 2 * size : 0);

    // The words begin at the member's lifeline, unless they would then run past the coordinator's.
    const qreal end = std::min(broker, m_coordinator - 3) - size - 2;
    const Fitted words = fit(label, m_right - m_gutter);
    const qreal left = std::max(m_gutter, std::min(member + size + (lost ? 2 * size : 2), end - words.width));
    const qreal em = m_layout.textSize(m_theme);
    m_painter.fillRect(QRectF(left - 2, y - em - 3, words.width + 4, em + 2), ground);
    paintWords(words, {left, y - (m_layout.roomy ? 6 : 4)}, ink, plain ? m_theme.muted : ink);

    QPen pen(ink, m_layout.roomy && label.tone != Tone::Quiet ? 1.8 : 1.2, Qt::SolidLine, Qt::FlatCap);
    if (header.isResponse)
        pen.setDashPattern({4, 2.5});
    m_painter.setPen(pen);
    m_painter.drawLine(QPointF(header.isResponse ? broker : member, y),
                       QPointF(tip - (lost ? 0 : way * size), y));
    const qreal half = m_layout.roomy ? 4.2 : 3.4;
    if (lost) {
        m_painter.setPen(QPen(ink, 2, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawLine(QPointF(tip - half, y - half), QPointF(tip + half, y + half));
        m_painter.drawLine(QPointF(tip - half, y + half), QPointF(tip + half, y - half));
        return;
    }
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(ink);
    m_painter.drawPolygon(QPolygonF{
        {QPointF(tip, y), QPointF(tip - way * size, y - half), QPointF(tip - way * size, y + half)}});
}

void SequencePainter::paintNote(const SequenceLabel& label, const QRectF& box) {
    const Ink ink = inkOf(label);
    const qreal em = m_layout.textSize(m_theme);
    const qreal clock = label.timer ? em + 4 : 0;
    const Fitted words = fit(label, m_right - m_gutter - 14 - clock);
    const qreal width = words.width + 14 + clock;
    const qreal middle = label.across ? (m_gutter + m_coordinator) / 2 : xOf(label.consumer);
    if (label.across)
        m_painter.fillRect(QRectF(m_gutter, std::round(box.center().y()), m_right - m_gutter - 6, 1),
                           m_theme.outline);
    const qreal inset = m_layout.roomy ? 3.5 : 2.5;
    const QRectF note(std::round(std::max(m_gutter, std::min(middle - width / 2, m_right - width))) + 0.5,
                      box.top() + inset, width, box.height() - 2 * inset);
    m_painter.setPen(label.tone == Tone::Act ? m_theme.outline : ink.line);
    m_painter.setBrush(ink.fill);
    m_painter.drawRoundedRect(note, 5, 5);
    if (label.timer) {
        const QPointF centre(note.left() + 6 + em / 2, note.center().y());
        m_painter.setPen(QPen(ink.line, 1.3, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawEllipse(centre, em * 0.42, em * 0.42);
        m_painter.drawPolyline(
            QPolygonF{{centre - QPointF(0, em * 0.24), centre, centre + QPointF(em * 0.18, em * 0.1)}});
    }
    paintWords(words, {note.left() + 7 + clock, note.center().y() + em * 0.36}, ink.line, ink.line);
}

void SequencePainter::paintFold(const SequenceLabel& label, const QRectF& box, const QColor& ground) {
    const qreal y = std::round(box.center().y()) + 0.5;
    m_painter.setPen(QPen(m_theme.outline, 1, Qt::DotLine));
    m_painter.drawLine(QPointF(8, y), QPointF(m_right - 6, y));
    m_painter.setFont(m_plain);
    const qreal width = QFontMetricsF(m_painter.font()).horizontalAdvance(label.text) + 16;
    const QRectF place(std::round((m_gutter + m_coordinator - width) / 2), box.top() + 3, width,
                       box.height() - 6);
    m_painter.fillRect(place, ground);
    m_painter.setPen(m_theme.muted);
    m_painter.drawText(place, Qt::AlignCenter, label.text);
}

} // namespace lab
