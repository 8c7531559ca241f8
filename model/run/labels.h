#pragma once

#include "model/core/base/shared.h"
#include "model/core/scenario/setup.h"

namespace lab {

/// The records of the latest produce actions that gave a label or a key. No protocol decision reads them.
class Labels {
public:
    struct Entry {
        Records records;
        std::string text;
        std::string key;
        /// Grows from action to action, and so tells which was written first.
        std::size_t serial = 0;
        bool operator==(const Entry&) const = default;
    };
    static constexpr std::size_t kept = 256;

    void add(std::vector<Entry> entries);
    [[nodiscard]] const Entry* find(PartitionOffset record) const;
    /// Its own label, or else its topic's, or else none.
    [[nodiscard]] std::string of(PartitionOffset record, const Setup& setup) const;
    [[nodiscard]] bool anyIn(TopicId topic, const Setup& setup) const;
    bool operator==(const Labels&) const = default;

private:
    Shared<std::vector<Entry>> m_entries{std::vector<Entry>()};
};

} // namespace lab
