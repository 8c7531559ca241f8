#pragma once

#include "app/kit/followed.h"
#include "app/kit/themed_item.h"
#include "app/views/stage/log_pieces.h"

#include <QVariantAnimation>

namespace lab {

/// Draws a partition's records with the committed offset and the position beneath them.
class LogItem : public lab::ThemedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(LogStrip)
    Q_PROPERTY(lab::PartitionView* view MEMBER m_view NOTIFY viewChanged)
    /// Whether the two markers are drawn.
    Q_PROPERTY(bool marked MEMBER m_marked NOTIFY markedChanged)

public:
    explicit LogItem(QQuickItem* parent = nullptr);
    /// The record that is drawn there, or the first of a range; negative if there is none.
    Q_INVOKABLE qint64 offsetAt(qreal x, qreal y) const;
    void paint(QPainter* painter) override;

signals:
    void viewChanged();
    void markedChanged();

protected:
    void refresh() override;

private:
    void follow();
    [[nodiscard]] qreal digitWidth() const;
    [[nodiscard]] QRectF rectOf(const LogPiece& piece) const;
    [[nodiscard]] qreal xOf(Offset offset) const;
    void paintPiece(QPainter& painter, const LogPiece& piece) const;
    void paintMarkers(QPainter& painter) const;
    void paintFates(QPainter& painter, const LogPiece& piece) const;

    Followed<PartitionView, &PartitionView::changed> m_view{[this] { follow(); }};
    LogMarks m_marks;
    QColor m_color;
    std::vector<LogPiece> m_pieces;
    qreal m_pitch = 1;
    bool m_marked = true;
    /// Places by which the records still stand to the right, as they slide in.
    QVariantAnimation m_slide;
};

} // namespace lab
