#pragma once

#include "app/session/session.h"

#include <QQuickItem>

namespace lab {

/// The part of a stage that the presenter points at: a consumer, its lane, a coordinator, a partition, a
/// topic or a broker. It knows them by their object names, as Spotlight does.
class PartPicker : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Session* session MEMBER m_session NOTIFY inputChanged)
    Q_PROPERTY(QQuickItem* stage MEMBER m_stage NOTIFY inputChanged)
    Q_PROPERTY(QString part MEMBER m_part NOTIFY partChanged)
    /// Where the part is, in this item's coordinates. Empty while it is not shown.
    Q_PROPERTY(QRectF frame READ frame NOTIFY frameChanged)

public:
    explicit PartPicker(QQuickItem* parent = nullptr);
    [[nodiscard]] QRectF frame() const { return m_frame; }

    /// The smallest part at this point, or an empty text.
    Q_INVOKABLE QString partAt(qreal x, qreal y) const;
    /// Whom the caption is about, or else the first part.
    Q_INVOKABLE QString likelyPart() const;
    /// So many parts on from the current one, and round again.
    Q_INVOKABLE QString neighbour(int by) const;

signals:
    void inputChanged();
    void partChanged();
    void frameChanged();

private:
    [[nodiscard]] QList<const QQuickItem*> shownParts() const;
    [[nodiscard]] QRectF frameOf(const QQuickItem& item) const {
        return mapRectFromItem(&item, item.boundingRect());
    }
    void measure();

    Session* m_session = nullptr;
    QQuickItem* m_stage = nullptr;
    QString m_part;
    QRectF m_frame;
    QMetaObject::Connection m_eachFrame;
};

} // namespace lab
