#include "app/services/pictures/svg_writer.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QXmlStreamWriter>

#include <optional>

namespace lab {
namespace {

QString svgNumber(qreal value) {
    return QString::number(std::round(value * 100) / 100, 'g', 8);
}

QString svgPoint(QPointF point) {
    return svgNumber(point.x()) + u' ' + svgNumber(point.y());
}

QString fitForXml(const QString& text) {
    QString result;
    for (const char32_t letter : text.toUcs4())
        result += letter < 0x20 || letter == 0xFFFE || letter == 0xFFFF ? QStringLiteral(" ")
                                                                        : QString::fromUcs4(&letter, 1);
    return result;
}

/// Writes everything in the page's coordinates. Our painters only move and scale, and clip to rectangles.
class SvgEngine : public QPaintEngine {
public:
    SvgEngine(QByteArray& bytes, QSize size, const QString& title)
        : QPaintEngine(PrimitiveTransform | PixmapTransform | AlphaBlend | PainterPaths | Antialiasing |
                       ConstantOpacity | BrushStroke),
          m_xml(&bytes), m_page(QPointF(), size) {
        m_xml.writeStartDocument();
        m_xml.writeStartElement("svg");
        m_xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
        m_xml.writeAttribute("width", svgNumber(size.width()));
        m_xml.writeAttribute("height", svgNumber(size.height()));
        m_xml.writeAttribute("viewBox", "0 0 " + svgPoint(m_page.bottomRight()));
        m_xml.writeAttribute("xml:space", "preserve");
        m_xml.writeTextElement("title", fitForXml(title));
    }

    [[nodiscard]] Type type() const override { return SVG; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override {
        m_xml.writeEndDocument();
        return true;
    }
    void updateState(const QPaintEngineState& /*changed*/) override {}

    void drawPath(const QPainterPath& path) override { writeShape(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        writeShape(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        const QFont font = item.font();
        const QPointF start = transform().map(at);
        const QColor color = painter()->pen().color();
        // Qt cuts a line wherever the script changes. Joined again, it can be searched and edited.
        if (!m_line || (m_line->end - start).manhattanLength() > 1 || m_line->color != color ||
            m_line->weight != font.weight()) {
            open("text");
            m_xml.writeAttribute("x", svgNumber(start.x()));
            m_xml.writeAttribute("y", svgNumber(start.y()));
            // Helvetica is narrower than Inter, so its words still fit. A system's own sans-serif may not be.
            const char* fallback =
                font.family().contains("Mono") ? ", monospace" : ", Helvetica, Arial, sans-serif";
            m_xml.writeAttribute("font-family", font.family() + fallback);
            m_xml.writeAttribute("font-size", svgNumber(QFontInfo(font).pixelSize() * transform().m22()));
            m_xml.writeAttribute("font-weight", QString::number(font.weight()));
            writeColor("fill", color);
        }
        m_xml.writeCharacters(fitForXml(item.text()));
        m_line = {transform().map(at + QPointF(item.width(), 0)), color, font.weight()};
    }

    void drawPixmap(const QRectF& place, const QPixmap& pixmap, const QRectF& part) override {
        QBuffer png;
        pixmap.copy(part.toRect()).save(&png, "png");
        open("image");
        writeBox(transform().mapRect(place));
        m_xml.writeAttribute("http://www.w3.org/1999/xlink", "href",
                             "data:image/png;base64," + QString::fromLatin1(png.data().toBase64()));
        m_xml.writeEndElement();
    }

private:
    /// A text element that is still open.
    struct Line {
        QPointF end;
        QColor color;
        QFont::Weight weight;
    };

    [[nodiscard]] QTransform transform() const { return state->transform(); }

    void open(const QString& element) {
        if (std::exchange(m_line, std::nullopt))
            m_xml.writeEndElement();
        const QRectF clip =
            painter()->hasClipping() ? transform().mapRect(painter()->clipBoundingRect()) : m_page;
        if (clip != m_clip) {
            if (m_clip)
                m_xml.writeEndElement();
            m_clip = clip;
            const QString id = QStringLiteral("clip%1").arg(++m_clips);
            m_xml.writeStartElement("defs");
            m_xml.writeStartElement("clipPath");
            m_xml.writeAttribute("id", id);
            m_xml.writeEmptyElement("rect");
            writeBox(clip);
            m_xml.writeEndElement();
            m_xml.writeEndElement();
            m_xml.writeStartElement("g");
            m_xml.writeAttribute("clip-path", "url(#" + id + u')');
        }
        m_xml.writeCharacters("\n");
        m_xml.writeStartElement(element);
    }

    void writeBox(const QRectF& box) {
        m_xml.writeAttribute("x", svgNumber(box.x()));
        m_xml.writeAttribute("y", svgNumber(box.y()));
        m_xml.writeAttribute("width", svgNumber(box.width()));
        m_xml.writeAttribute("height", svgNumber(box.height()));
    }

    void writeColor(const QString& part, const QColor& color) {
        m_xml.writeAttribute(part, color.name());
        if (const qreal opacity = color.alphaF() * painter()->opacity(); opacity < 1)
            m_xml.writeAttribute(part + "-opacity", svgNumber(opacity));
    }

    void writePen(const QPen& pen) {
        const qreal width = pen.isCosmetic() ? std::max(1.0, pen.widthF()) : pen.widthF() * transform().m11();
        writeColor("stroke", pen.color());
        m_xml.writeAttribute("stroke-width", svgNumber(width));
        if (pen.capStyle() != Qt::FlatCap)
            m_xml.writeAttribute("stroke-linecap", pen.capStyle() == Qt::RoundCap ? "round" : "square");
        if (pen.joinStyle() == Qt::RoundJoin || pen.joinStyle() == Qt::BevelJoin)
            m_xml.writeAttribute("stroke-linejoin", pen.joinStyle() == Qt::RoundJoin ? "round" : "bevel");
        QStringList dashes;
        for (const qreal dash : pen.dashPattern())
            dashes << svgNumber(dash * width);
        if (!dashes.empty())
            m_xml.writeAttribute("stroke-dasharray", dashes.join(u' '));
    }

    void writeShape(const QPainterPath& shape, const QBrush& brush) {
        const QPen& pen = painter()->pen();
        const bool stroked = pen.style() != Qt::NoPen && pen.brush().style() != Qt::NoBrush;
        if (shape.isEmpty() || (!stroked && brush.style() == Qt::NoBrush))
            return;
        const QPainterPath path = transform().map(shape);
        QString steps;
        QPointF first;
        for (int index = 0; index < path.elementCount(); ++index) {
            const QPainterPath::Element step = path.elementAt(index);
            steps += QLatin1Char("MLC "[step.type]) + svgPoint(step);
            const bool last = index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
            if (step.isMoveTo())
                first = step;
            else if (last && QPointF(step) == first)
                steps += u'Z';
        }
        open("path");
        m_xml.writeAttribute("d", steps);
        if (brush.style() == Qt::NoBrush)
            m_xml.writeAttribute("fill", "none");
        else
            writeColor("fill", brush.color());
        if (steps.count(u'M') > 1 && path.fillRule() == Qt::OddEvenFill)
            m_xml.writeAttribute("fill-rule", "evenodd");
        if (stroked)
            writePen(pen);
        m_xml.writeEndElement();
    }

    QXmlStreamWriter m_xml;
    QRectF m_page;
    std::optional<QRectF> m_clip;
    int m_clips = 0;
    std::optional<Line> m_line;
};

class SvgPage : public QPaintDevice {
public:
    SvgPage(SvgEngine& engine, QSize size) : m_engine(engine), m_size(size) {}
    [[nodiscard]] QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override {
        // As a number, because each version of Qt has more of them.
        switch (static_cast<int>(which)) {
        case PdmWidth:
            return m_size.width();
        case PdmHeight:
            return m_size.height();
        case PdmDepth:
            return 32;
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return 96;
        default:
            return 0;
        }
    }

private:
    SvgEngine& m_engine;
    QSize m_size;
};

} // namespace

QByteArray writeSvg(QSize size, const QString& title, const std::function<void(QPainter&)>& paint) {
    QByteArray bytes;
    SvgEngine engine(bytes, size, title);
    SvgPage page(engine, size);
    QPainter painter(&page);
    paint(painter);
    painter.end();
    return bytes;
}

} // namespace lab
