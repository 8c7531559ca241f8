#pragma once

#include "tests/conformance/recording.h"

namespace lab::conformance {

struct Comparison {
    /// Empty when the model did what Kafka did.
    QStringList differences;
    /// The furthest that a happening lay from Kafka's.
    Time skew{};
    /// The furthest that a count of records or an offset lay from Kafka's.
    qint64 recordsOff = 0;
};

/// Holds a run of the model against Kafka's, by the rules in docs/recordings.md.
Comparison compare(const Recording& kafka, const Account& model);

} // namespace lab::conformance
