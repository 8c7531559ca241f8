#pragma once

#include "app/kit/view_list.h"
#include "app/views/stage/tile.h"
#include "model/core/base/range_set.h"

#include <QColor>

namespace lab {

/// A topic's heading and producers, and its partitions when they are a map.
struct TopicFields {
    QString name{};
    QString detail{};
    QString lagTitle{};
    QStringList producerNames{};
    QStringList producerRates{};
    qreal y = 0;
    qreal height = 0;
    bool dense = false;
    std::vector<Tile> tiles{};
    bool operator==(const TopicFields&) const = default;
};

class TopicView : public lab::ViewBase, public TopicFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Views come from view models.")
    Q_PROPERTY(QString name MEMBER name NOTIFY changed)
    Q_PROPERTY(QString detail MEMBER detail NOTIFY changed)
    Q_PROPERTY(QString lagTitle MEMBER lagTitle NOTIFY changed)
    Q_PROPERTY(QStringList producerNames MEMBER producerNames NOTIFY changed)
    Q_PROPERTY(QStringList producerRates MEMBER producerRates NOTIFY changed)
    Q_PROPERTY(qreal y MEMBER y NOTIFY changed)
    Q_PROPERTY(qreal height MEMBER height NOTIFY changed)
    Q_PROPERTY(bool dense MEMBER dense NOTIFY changed)
};

/// Offsets in order: start <= committed <= processed <= position <= end, where all is well.
struct LogMarks {
    Offset start = 0;
    Offset committed = noOffset;
    Offset processed = noOffset;
    Offset position = noOffset;
    Offset end = 0;
    RangeSet duplicated{};
    RangeSet lost{};
    RangeSet skipped{};
    RangeSet poison{};
    bool operator==(const LogMarks&) const = default;
};

/// One partition's log, as the group in focus has read it.
struct PartitionFields {
    int topic = 0;
    int number = 0;
    /// orders-0, where the label is P0.
    QString name{};
    QString label{};
    QString lag{};
    /// Why nobody reads it, or that two do.
    QString tag{};
    /// Stands in place of a log that is unknown.
    QString instead{};
    bool alarming = false;
    QString broker{};
    /// How many of its records met each fate, where any did.
    QString duplicated{};
    QString lost{};
    QString skipped{};
    QString tip{};
    QColor color{};
    qreal y = 0;
    qreal height = 0;
    /// Whether a producer writes to it, and whether one just did.
    bool fed = false;
    bool fresh = false;
    LogMarks marks{};
    /// The first row names its markers.
    bool labelled = false;
    bool operator==(const PartitionFields&) const = default;
};

class PartitionView : public lab::ViewBase, public PartitionFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Views come from view models.")
    Q_PROPERTY(int topic MEMBER topic NOTIFY changed)
    Q_PROPERTY(int number MEMBER number NOTIFY changed)
    Q_PROPERTY(QString name MEMBER name NOTIFY changed)
    Q_PROPERTY(QString label MEMBER label NOTIFY changed)
    Q_PROPERTY(QString lag MEMBER lag NOTIFY changed)
    Q_PROPERTY(QString tag MEMBER tag NOTIFY changed)
    Q_PROPERTY(QString instead MEMBER instead NOTIFY changed)
    Q_PROPERTY(bool alarming MEMBER alarming NOTIFY changed)
    Q_PROPERTY(QString broker MEMBER broker NOTIFY changed)
    Q_PROPERTY(QString duplicated MEMBER duplicated NOTIFY changed)
    Q_PROPERTY(QString lost MEMBER lost NOTIFY changed)
    Q_PROPERTY(QString skipped MEMBER skipped NOTIFY changed)
    Q_PROPERTY(QString tip MEMBER tip NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER color NOTIFY changed)
    Q_PROPERTY(qreal y MEMBER y NOTIFY changed)
    Q_PROPERTY(qreal height MEMBER height NOTIFY changed)
    Q_PROPERTY(bool fed MEMBER fed NOTIFY changed)
    Q_PROPERTY(bool fresh MEMBER fresh NOTIFY changed)
};

} // namespace lab
