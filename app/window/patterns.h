#pragma once

#include "app/window/theme.h"

#include <QBrush>

namespace lab {

/// The stripes that stand for a rebalance, and for a partition that nobody reads.
QBrush hatching(const Theme& theme);

} // namespace lab
