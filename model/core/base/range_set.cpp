#include "model/core/base/range_set.h"

#include <algorithm>

namespace lab {

std::int64_t RangeSet::add(Offset from, Offset to) {
    if (from >= to)
        return 0;
    // Reading on from where it left off is nearly all that a consumer does.
    if (!m_ranges.empty() && m_ranges.back().to == from) {
        m_ranges.back().to = to;
        return 0;
    }
    const std::int64_t present = countIn(from, to);
    auto first = std::partition_point(m_ranges.begin(), m_ranges.end(), [&](Range r) { return r.to < from; });
    auto last = std::partition_point(first, m_ranges.end(), [&](Range r) { return r.from <= to; });
    Range merged{from, to};
    if (first != last)
        merged = {std::min(from, first->from), std::max(to, std::prev(last)->to)};
    m_ranges.insert(m_ranges.erase(first, last), merged);
    return present;
}

void RangeSet::remove(Offset from, Offset to) {
    auto first =
        std::partition_point(m_ranges.begin(), m_ranges.end(), [&](Range r) { return r.to <= from; });
    auto last = std::partition_point(first, m_ranges.end(), [&](Range r) { return r.from < to; });
    if (from >= to || first == last)
        return;
    const Range head{first->from, from};
    const Range tail{to, std::prev(last)->to};
    auto place = m_ranges.erase(first, last);
    for (const Range rest : {tail, head})
        if (rest.from < rest.to)
            place = m_ranges.insert(place, rest);
}

void RangeSet::remove(const RangeSet& other) {
    for (const Range range : other.m_ranges)
        remove(range.from, range.to);
}

std::int64_t RangeSet::count() const {
    std::int64_t count = 0;
    for (const Range range : m_ranges)
        count += range.to - range.from;
    return count;
}

std::int64_t RangeSet::countIn(Offset from, Offset to) const {
    std::int64_t count = 0;
    auto range =
        std::partition_point(m_ranges.begin(), m_ranges.end(), [&](Range r) { return r.to <= from; });
    for (; from < to && range != m_ranges.end() && range->from < to; ++range)
        count += std::min(to, range->to) - std::max(from, range->from);
    return count;
}

} // namespace lab
