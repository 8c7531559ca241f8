#include "app/views/stage/stage_layout.h"

#include <algorithm>
#include <cmath>

namespace lab {
namespace {

using Content = ColumnLayout::Content;
constexpr qreal blockGap = 8;

struct Rules {
    qreal heading;
    qreal smallestBlock;
    qreal largestPitch;
    qreal smallestPitch;
    /// Up to this many rows, scrolling is better than a map.
    int scrolledRows;
    /// What a tile of the map needs at least, in height for a column of usual width.
    qreal tilePitch;
};

ColumnLayout stack(const std::vector<Content>& contents, const Rules& rules, qreal pitch, bool dense) {
    ColumnLayout layout{{}, pitch, pitch > 44 ? 6.0 : 2.0, dense};
    qreal y = 0;
    for (const Content& content : contents) {
        const qreal height =
            std::max(rules.smallestBlock, rules.heading + content.above + std::floor(content.rows * pitch) +
                                              (dense ? 0 : content.fixed));
        layout.blocks.push_back({y, height});
        y += height + blockGap;
    }
    return layout;
}

ColumnLayout fit(const std::vector<Content>& contents, const Rules& rules, qreal height) {
    int rows = 0;
    for (const Content& content : contents)
        rows += content.rows;
    qreal pitch = rules.largestPitch;
    while (pitch > rules.smallestPitch && stack(contents, rules, pitch, false).height() > height)
        --pitch;
    ColumnLayout layout = stack(contents, rules, pitch, false);
    if (layout.height() <= height || rows <= rules.scrolledRows)
        return layout;
    // A map has a line above it that names the trouble.
    Rules mapped = rules;
    mapped.heading += 20;
    while (pitch > rules.tilePitch && stack(contents, mapped, pitch, true).height() > height)
        pitch *= 0.95;
    return stack(contents, mapped, pitch, true);
}

} // namespace

ColumnLayout ColumnLayout::ofTopics(const std::vector<Content>& topics, qreal height, bool grand) {
    const Rules rules{topicHeading, topicHeading + 18, grand ? 340.0 : 124.0, 18, 24, 0.2};
    ColumnLayout layout = fit(topics, rules, height - brokers - legend);
    layout.extras = !layout.dense && layout.pitch >= 50;
    if (!layout.extras)
        layout = fit(topics, rules, height - brokers);
    return layout.dense ? fit(topics, rules, height - brokers - legend / 2) : layout;
}

ColumnLayout ColumnLayout::ofGroups(const std::vector<Content>& groups, qreal height) {
    Rules rules{
        groupHeading + groupFooter, 128, std::clamp(std::floor(height / 3.0), 108.0, 168.0), 28, 16, 0.7};
    ColumnLayout layout = fit(groups, rules, height);
    layout.extras = !layout.dense && layout.height() <= height;
    rules.heading = groupHeading + 3;
    if (!layout.extras)
        layout = fit(groups, rules, height);
    // The boxes share what is left, which gives the coordinators room.
    const qreal spare = std::floor(std::max(0.0, height - layout.height()) /
                                   std::max(1.0, static_cast<qreal>(groups.size())));
    qreal shift = 0;
    for (Block& block : layout.blocks) {
        block.y += shift;
        block.height += spare;
        shift += spare;
    }
    return layout;
}

} // namespace lab
