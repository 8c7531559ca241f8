#pragma once

#include <QColor>
#include <QString>

namespace lab {

/// A partition or a consumer on the dense map.
struct Tile {
    int id = 0;
    QString label;
    QColor color;
    /// Drawn as an outline: nobody reads it, or it reads nothing.
    bool hollow = false;
    /// Lag as a share of the topic's largest, in eighths.
    int level = 0;
    bool operator==(const Tile&) const = default;
};

} // namespace lab
