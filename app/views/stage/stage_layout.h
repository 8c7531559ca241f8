#pragma once

#include <QtGlobal>

#include <vector>

namespace lab {

/// Where the blocks of one column go: topics with their partitions, or groups with their consumers.
/// Rows shrink to fit, and past a point give way to a dense map.
struct ColumnLayout {
    struct Content {
        int rows = 0;
        /// Height that does not shrink with the rows.
        qreal fixed = 0;
        /// The same, between the heading and the rows or the map.
        qreal above = 0;
    };
    struct Block {
        qreal y = 0;
        qreal height = 0;
    };

    static constexpr qreal topicHeading = 32;
    static constexpr qreal groupHeading = 38;
    static constexpr qreal phases = 38;
    static constexpr qreal ghostPitch = 28;
    static constexpr qreal groupFooter = 22;
    static constexpr qreal legend = 40;
    static constexpr qreal brokers = 46;

    /// `grand` logs may grow tall enough for an overview in words.
    static ColumnLayout ofTopics(const std::vector<Content>& topics, qreal height, bool grand);
    static ColumnLayout ofGroups(const std::vector<Content>& groups, qreal height);

    std::vector<Block> blocks;
    /// From one row to the next, and the part of that which is left blank.
    qreal pitch = 0;
    qreal rowGap = 0;
    bool dense = false;
    /// Whether there is room for what is nice to have: a legend under the logs, or totals under each group.
    bool extras = false;

    [[nodiscard]] qreal height() const { return blocks.empty() ? 0 : blocks.back().y + blocks.back().height; }
};

} // namespace lab
