#pragma once

#include "app/kit/theme.h"

#include <QBrush>

namespace lab {

/// The stripes that stand for a rebalance, and for a partition that nobody reads.
QBrush hatching(const Theme& theme);
/// With that brush on a bitmap, and in lines on SVG and PDF, where its tile would be a bitmap.
void fillHatched(QPainter& painter, const QRect& box, const QBrush& stripes, const Theme& theme);

} // namespace lab
