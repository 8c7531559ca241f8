#pragma once

#include "app/kit/followed.h"
#include "app/kit/themed_item.h"
#include "app/notation/parcel_layout.h"
#include "app/views/stage/group_views.h"

#include <QVariantAnimation>

namespace lab {

/// Draws a message on a lane, as large as it needs within `room`. It is painted once, and then only moved.
class ParcelItem : public lab::ThemedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(Parcel)
    Q_PROPERTY(lab::MessageView* view MEMBER m_view NOTIFY inputChanged)
    Q_PROPERTY(QSizeF room MEMBER m_room NOTIFY inputChanged)

public:
    explicit ParcelItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void inputChanged();

protected:
    void refresh() override;

private:
    void follow();

    Followed<MessageView, &MessageView::changed> m_view{[this] { follow(); }};
    QSizeF m_room;
    Parcel m_parcel;
    std::optional<ParcelLayout> m_layout;
    /// How much of a plan has been dealt out.
    QVariantAnimation m_deal;
};

} // namespace lab
