#include "app/features/export/export_preview.h"

#include <QPainter>

namespace lab {

void ExportPreview::paint(QPainter* painter) {
    if (!m_model || m_model->preview().isNull())
        return;
    const qreal ratio = window()->effectiveDevicePixelRatio();
    const QImage small =
        m_model->preview().scaled((size() * ratio).toSize(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QRectF place(QPointF(), small.size() / ratio);
    place.moveCenter(boundingRect().center());
    painter->drawImage(place.toRect(), small);
}

} // namespace lab
