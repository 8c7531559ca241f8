#include "app/views/stage/parcel_item.h"

namespace lab {

ParcelItem::ParcelItem(QQuickItem* parent) : ThemedItem(parent) {
    m_deal.setStartValue(0.0);
    m_deal.setEndValue(1.0);
    connect(&m_deal, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(this, &ParcelItem::inputChanged, this, &ParcelItem::refresh);
}

void ParcelItem::follow() {
    if (m_view->parcel == m_parcel)
        return;
    m_parcel = m_view->parcel;
    m_deal.stop();
    if (m_parcel.deals && m_view->progress == 0 && theme().animated) {
        m_deal.setDuration(4 * theme().motion());
        m_deal.start();
    }
    refresh();
}

void ParcelItem::refresh() {
    if (m_parcel.title.isEmpty())
        return;
    const QSizeF size = m_layout.emplace(m_parcel, theme(), m_room, ParcelLayout::Flow::Stacked).size();
    setImplicitSize(size.width(), size.height());
    update();
}

void ParcelItem::paint(QPainter* painter) {
    if (m_layout)
        m_layout->paint(*painter, theme(),
                        m_deal.state() == QAbstractAnimation::Running ? m_deal.currentValue().toReal() : 1);
}

} // namespace lab
