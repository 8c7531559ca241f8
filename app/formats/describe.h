#pragma once

#include "model/sim/world/world.h"

#include <QStringList>

namespace lab {

struct DescribeOptions {
    bool members = false;
    bool state = false;
    bool verbose = false;
};

struct ToolOutput {
    QString out;
    QString err;
};

/// What `kafka-consumer-groups --describe` would print now. Like the tool's, the text is never translated.
ToolOutput describeGroup(const World& world, const std::string& group, const DescribeOptions& options);

/// The plain --describe table, which the window shows too.
struct OffsetsRow {
    TopicPartition partition;
    /// The consumer that the CONSUMER-ID belongs to, if any.
    ConsumerId consumer;
    QStringList cells;
};
QStringList offsetsColumns();
std::vector<OffsetsRow> offsetsRows(const World& world, GroupId group);

} // namespace lab
