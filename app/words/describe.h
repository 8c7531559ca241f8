#pragma once

#include "model/run/snapshot.h"

#include <QStringList>

namespace lab {

struct GroupSample;

struct DescribeOptions {
    bool members = false;
    bool state = false;
    bool verbose = false;
};

struct ToolOutput {
    QString out;
    QString err;
};

/// What `kafka-consumer-groups --describe` would print now, or `kafka-share-groups` for a share group. Like
/// the tool's, the text is never translated. The snapshot must know the coordinator.
ToolOutput describeGroup(const Snapshot& snapshot, const std::string& group, const DescribeOptions& options);

/// The plain --describe table, which the window shows too.
struct OffsetsRow {
    TopicPartition partition;
    /// The consumer that the CONSUMER-ID belongs to, if any.
    ConsumerId consumer;
    QStringList cells;
};
QStringList offsetsColumns(GroupType type);
std::vector<OffsetsRow> offsetsRows(const Snapshot& snapshot, GroupId group);
/// Of a live group, whose members only the sample knows.
std::vector<OffsetsRow> offsetsRows(const Snapshot& snapshot, const GroupSample& sample);

} // namespace lab
