#pragma once

#include <QColor>
#include <QString>

#include <vector>

namespace lab {

/// A partition or a consumer on the dense map.
struct Tile {
    int id = 0;
    QString label;
    QColor color;
    /// All that works is drawn grey, so that what does not stands out across a room.
    enum class Look { Working, Idle, Trouble } look = Look::Working;
    /// For one in trouble: what is wrong.
    QString state{};
    bool operator==(const Tile&) const = default;
};

/// Such as "killed: c7 · rejoining: 39", the rarest trouble first.
QString troubleAmong(const std::vector<Tile>& tiles);

/// What a tile says when its map is zoomed in.
struct TileDetail {
    QString name;
    /// A partition's lag, or how many partitions a consumer holds.
    QString figure;
    /// A partition's owner, or a consumer's status.
    QString state;
    bool operator==(const TileDetail&) const = default;
};

} // namespace lab
