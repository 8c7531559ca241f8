#pragma once

#include "model/core/base/types.h"

#include <array>

namespace lab {

/// A group's latest records in its partition of __consumer_offsets.
class OffsetsLog {
public:
    struct Record {
        enum class Kind {
            OffsetCommit,
            /// A classic group's members and their assignments.
            GroupMetadata,
            // The consumer protocol writes these three apart.
            GroupEpoch,
            TargetAssignment,
            MemberAssignment,
        };
        Kind kind = Kind::OffsetCommit;
        Time time{};
        /// The offset, generation or epoch. A tombstone has none.
        std::optional<std::int64_t> value{};
        TopicPartition partition{};
        ConsumerId consumer{};
        bool operator==(const Record&) const = default;
    };
    static constexpr std::int64_t kept = 32;

    void append(const Record& record) { m_records.at(static_cast<std::size_t>(m_written++ % kept)) = record; }
    [[nodiscard]] std::int64_t written() const { return m_written; }
    [[nodiscard]] bool writtenSince(Time time) const {
        return m_written > 0 && m_records.at(static_cast<std::size_t>((m_written - 1) % kept)).time >= time;
    }
    /// Newest first.
    [[nodiscard]] std::vector<Record> latest() const {
        std::vector<Record> records;
        for (std::int64_t at = m_written - 1; at >= std::max<std::int64_t>(m_written - kept, 0); --at)
            records.push_back(m_records.at(static_cast<std::size_t>(at % kept)));
        return records;
    }
    bool operator==(const OffsetsLog&) const = default;

private:
    std::array<Record, kept> m_records{};
    std::int64_t m_written = 0;
};

} // namespace lab
