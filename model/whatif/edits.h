#pragma once

#include "model/whatif/change.h"

namespace lab::whatif {

/// Changes that have been read, sorted by what they act on.
struct Edits {
    Overrides group;
    ConfigPatch broker;
    ConfigPatch topic;
    std::optional<RebalanceStyle> style;
    std::optional<action::SwitchProtocol::Way> way;
    std::optional<GroupType> type;
    std::optional<int> consumers;
    std::optional<int> concurrency;
    std::vector<std::string> without;
    std::optional<int> partitions;
    std::optional<Rate> rate;
    std::optional<KeySpec> keys;
    std::optional<Time> downtime;
};

/// A duration that fits into a run.
Verdict readLength(const std::string& key, const std::string& given, std::optional<Time>& length);
/// Adds the change, or says why it is none.
Verdict readEdit(const Change& change, Edits& edits);

} // namespace lab::whatif
