#pragma once

#include "app/kit/followed.h"
#include "app/kit/themed_item.h"
#include "app/views/stage/log_pieces.h"

#include <QVariantAnimation>

namespace lab {

/// Draws a partition's records with the committed offset and the position beneath them, and an overview of
/// the whole log where there is room.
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
    /// The heights of a row's parts, from the top.
    struct Bands {
        qreal top = 0;
        qreal records = 0;
        /// Empty where there is none.
        QRectF overview{};
        /// The size of the overview's words, or 0.
        int words = 0;
    };

    void follow();
    [[nodiscard]] Bands bands() const;
    [[nodiscard]] int textSize() const;
    [[nodiscard]] qreal digitWidth() const;
    /// What a record says, as far as a box can hold: up to its colon, or else its first word.
    [[nodiscard]] QString labelOf(const LogPiece& piece) const;
    /// Its offset, its range or its count, whichever fits.
    [[nodiscard]] QString nameOf(const LogPiece& piece, const QRectF& rect) const;
    [[nodiscard]] QRectF rectOf(const LogPiece& piece) const;
    [[nodiscard]] qreal xOf(Offset offset) const;
    void paintPiece(QPainter& painter, const LogPiece& piece) const;
    void paintMarkers(QPainter& painter) const;
    void paintFates(QPainter& painter, const LogPiece& piece) const;

    Followed<PartitionView, &PartitionView::changed> m_view{[this] { follow(); }};
    LogMarks m_marks;
    QColor m_color;
    Bands m_bands;
    bool m_surveyed = false;
    bool m_labelled = false;
    std::vector<LogPiece> m_pieces;
    qreal m_pitch = 1;
    bool m_marked = true;
    /// Places by which the records still stand to the right, as they slide in.
    QVariantAnimation m_slide;
};

} // namespace lab
