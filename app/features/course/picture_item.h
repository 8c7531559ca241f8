#pragma once

#include <QImage>
#include <QPainter>
#include <QQuickPaintedItem>

namespace lab {

/// A lesson's PNG, which has no address for an Image to load it from. It fits into the item, at its left.
class PictureItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(LessonPicture)
    Q_PROPERTY(QByteArray png READ png WRITE setPng NOTIFY changed)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    [[nodiscard]] QByteArray png() const { return m_png; }
    void setPng(const QByteArray& png) {
        if (std::exchange(m_png, png) == png)
            return;
        m_image = QImage::fromData(png, "PNG");
        setImplicitSize(m_image.width(), m_image.height());
        update();
        emit changed();
    }
    void paint(QPainter* painter) override {
        const QRectF place({}, QSizeF(m_image.size()).scaled(size(), Qt::KeepAspectRatio));
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        // A diagram without a background was most likely drawn for paper.
        painter->fillRect(place, Qt::white);
        painter->drawImage(place, m_image);
    }

signals:
    void changed();

private:
    QByteArray m_png;
    QImage m_image;
};

} // namespace lab
