#pragma once

#include <qcustomplot.h>

#include <QPicture>

namespace lab {

/// QCustomPlot draws only with a painter of its own kind, so what `draw` does with one is recorded and
/// played.
template <class Draw>
void plotAsVector(QPainter& painter, const Draw& draw) {
    QPicture picture;
    QCPPainter recorder(&picture);
    recorder.setMode(QCPPainter::pmVectorized);
    draw(recorder);
    recorder.end();
    painter.save();
    const qreal scale = static_cast<qreal>(picture.logicalDpiX()) / painter.device()->logicalDpiX();
    painter.scale(scale, scale);
    picture.play(&painter);
    painter.restore();
}

} // namespace lab
