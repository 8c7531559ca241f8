#pragma once

#include "app/kit/view_list.h"
#include "app/views/stage/tile.h"
#include "model/core/base/range_set.h"
#include "model/run/labels.h"
#include "model/run/share_window.h"

#include <QColor>

namespace lab {

/// A topic's heading and producers, and its partitions when they are a map.
LAB_VIEW(TopicView, TopicFields,
    LAB_SHOWN(QString, name);
    LAB_SHOWN(QString, detail);
    LAB_SHOWN(QString, lagTitle);
    LAB_SHOWN(QStringList, producerNames);
    LAB_SHOWN(QStringList, producerRates);
    LAB_SHOWN(qreal, y);
    LAB_SHOWN(qreal, height);
    LAB_SHOWN(bool, dense);
    LAB_SHOWN(bool, deleted);
    /// What is wrong on its map, or that nothing is.
    LAB_SHOWN(QString, trouble);
    LAB_SHOWN(bool, troubled);
    std::vector<Tile> tiles{};
);

/// Neighbouring records of a share group that look alike.
struct ShareMark {
    Offset from = 0;
    Offset to = 0;
    RecordState state = RecordState::Available;
    int deliveries = 0;
    /// Of the member that has them, or last had.
    QColor color{};
    QString holder{};
    /// What is left of the lock, from 1 to 0.
    qreal lock = 0;
    bool operator==(const ShareMark&) const = default;
};

/// In a share group, the commit and the position are the two ends of the records in flight.
/// Offsets in order: start <= committed <= processed <= position <= end, where all is well.
struct LogMarks {
    Offset start = 0;
    Offset committed = noOffset;
    Offset processed = noOffset;
    Offset position = noOffset;
    Offset end = 0;
    /// The end of the longest log of its topic, which gives their overviews one scale.
    Offset longest = 0;
    RangeSet done{};
    RangeSet duplicated{};
    RangeSet lost{};
    RangeSet skipped{};
    RangeSet poison{};
    std::int64_t duplicates = 0;
    /// Only in a share group.
    std::optional<std::vector<ShareMark>> inFlight{};
    bool operator==(const LogMarks&) const = default;
};

/// One partition's log, as the group in focus has read it.
LAB_VIEW(PartitionView, PartitionFields,
    LAB_SHOWN(int, topic);
    LAB_SHOWN(int, number);
    /// orders-0, where the label is P0.
    LAB_SHOWN(QString, name);
    LAB_SHOWN(QString, label);
    LAB_SHOWN(QString, lag);
    /// Its lag is far above that of the others.
    LAB_SHOWN(bool, behind);
    /// Why nobody reads it, or that two do.
    LAB_SHOWN(QString, tag);
    /// Stands in place of a log that is unknown.
    LAB_SHOWN(QString, instead);
    LAB_SHOWN(bool, alarming);
    LAB_SHOWN(QString, broker);
    /// How many of its records met each fate, where any did.
    LAB_SHOWN(QString, duplicated);
    LAB_SHOWN(QString, lost);
    LAB_SHOWN(QString, skipped);
    LAB_SHOWN(QString, tip);
    LAB_SHOWN(QColor, color);
    LAB_SHOWN(qreal, y);
    LAB_SHOWN(qreal, height);
    /// Whether a producer writes to it, and whether one just did.
    LAB_SHOWN(bool, fed);
    LAB_SHOWN(bool, fresh);
    LogMarks marks{};
    /// Even a low row makes room for its overview.
    bool surveyed = false;
    /// What its records say. Without a setup, they say nothing.
    Labels labels{};
    Shared<Setup> setup{};
    /// The first row names its markers.
    bool labelled = false;
);

} // namespace lab
