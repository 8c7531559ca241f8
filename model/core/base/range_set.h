#pragma once

#include "model/core/base/types.h"

namespace lab {

/// A set of offsets, held as sorted, disjoint [from, to) ranges.
class RangeSet {
public:
    struct Range {
        Offset from = 0;
        Offset to = 0;
        bool operator==(const Range&) const = default;
    };

    /// Returns how many of the offsets were in the set already.
    std::int64_t add(Offset from, Offset to);
    [[nodiscard]] std::int64_t countIn(Offset from, Offset to) const;
    [[nodiscard]] std::int64_t count() const;
    void remove(Offset from, Offset to);
    void remove(const RangeSet& other);
    [[nodiscard]] bool contains(Offset offset) const { return countIn(offset, offset + 1) == 1; }
    [[nodiscard]] const std::vector<Range>& ranges() const { return m_ranges; }
    bool operator==(const RangeSet&) const = default;

private:
    std::vector<Range> m_ranges;
};

} // namespace lab
