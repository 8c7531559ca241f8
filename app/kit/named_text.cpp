#include "app/kit/named_text.h"

#include <QPainter>

namespace lab {

NamedText::NamedText(QQuickItem* parent) : ThemedItem(parent) {
    connect(this, &NamedText::inputChanged, this, &NamedText::refresh);
}

void NamedText::parse() {
    QString text;
    m_shown.clear();
    m_spans.clear();
    m_names.clear();
    Span open;
    bool inAddress = false;
    for (const QChar letter : std::as_const(m_source)) {
        const auto here = static_cast<int>(m_shown.size());
        if (letter == nameBegins || letter == linkBegins) {
            open = {here};
            m_shown += letter == nameBegins ? QString(QChar::Nbsp) : QString();
        } else if (letter == nameEnds) {
            m_names << m_shown.mid(open.from + 1).remove(QChar(0x2060));
            m_shown += QChar::Nbsp;
            m_spans.push_back({open.from, here + 1});
        } else if (letter == addressBegins || letter == linkEnds) {
            if (std::exchange(inAddress, letter == addressBegins))
                m_spans.push_back({open.from, here, open.address});
        } else if (inAddress) {
            open.address += letter;
        } else {
            m_shown += letter;
            text += letter;
        }
    }
    if (std::exchange(m_text, text) != text)
        emit textChanged();
}

bool NamedText::layOut(const QString& words, int pixelSize) {
    QFont font = theme().font(theme().sans, QFont::Medium);
    font.setPixelSize(pixelSize);
    QList<QTextLayout::FormatRange> formats;
    for (const Span& span : m_spans) {
        QTextCharFormat format;
        if (span.address.isEmpty())
            format.setFontWeight(QFont::Bold);
        else
            format.setFontUnderline(true);
        formats.push_back({span.from, span.to - span.from, format});
    }
    QTextOption option;
    option.setUseDesignMetrics(true);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_layout.setText(words);
    m_layout.setFont(font);
    m_layout.setFormats(formats);
    m_layout.setTextOption(option);
    const qreal pitch = std::round(1.24 * pixelSize);
    const int most = std::max(1, static_cast<int>(height() / pitch));
    m_layout.beginLayout();
    for (int row = 0; row < most; ++row) {
        QTextLine line = m_layout.createLine();
        if (!line.isValid())
            break;
        line.setLineWidth(width());
        line.setPosition({0, row * pitch + std::round(0.96 * pixelSize) - line.ascent()});
    }
    m_layout.endLayout();
    const QTextLine last = m_layout.lineAt(m_layout.lineCount() - 1);
    return last.textStart() + last.textLength() >= words.size();
}

void NamedText::refresh() {
    parse();
    bool fits = false;
    for (int size = m_pixelSize; !fits && size >= std::min(m_leastPixelSize, m_pixelSize); --size)
        fits = layOut(m_shown, size);
    if (!fits) {
        const QTextLine last = m_layout.lineAt(m_layout.lineCount() - 1);
        layOut(m_shown.left(std::max(0, last.textStart() + last.textLength() - 3)) + u'…',
               m_layout.font().pixelSize());
    }
    update();
}

qreal NamedText::top() const {
    return std::round((height() - m_layout.lineCount() * std::round(1.24 * m_layout.font().pixelSize())) / 2);
}

QList<QRectF> NamedText::boxesOf(const Span& span) const {
    QList<QRectF> boxes;
    const qreal em = m_layout.font().pixelSize();
    for (int index = 0; index < m_layout.lineCount(); ++index) {
        const QTextLine line = m_layout.lineAt(index);
        const int from = std::max(span.from, line.textStart());
        const int to = std::min(span.to, line.textStart() + line.textLength());
        if (from < to)
            boxes << QRectF(QPointF(line.cursorToX(from), top() + line.y() + line.ascent() - 0.92 * em),
                            QPointF(line.cursorToX(to), top() + line.y() + line.ascent() + 0.25 * em));
    }
    return boxes;
}

QString NamedText::linkAt(qreal x, qreal y) const {
    for (const Span& span : m_spans)
        for (const QRectF& box : boxesOf(span))
            if (box.contains(x, y))
                return span.address;
    return {};
}

void NamedText::paint(QPainter* painter) {
    painter->setPen(Qt::NoPen);
    painter->setBrush(withAlpha(m_color, 0.22F));
    for (const Span& span : m_spans)
        for (const QRectF& box : span.address.isEmpty() ? boxesOf(span) : QList<QRectF>())
            painter->drawRoundedRect(box, 5, 5);
    painter->setPen(m_color);
    m_layout.draw(painter, {0, top()});
}

} // namespace lab
