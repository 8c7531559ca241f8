#pragma once

#include "model/core/base/types.h"

namespace lab {

/// How long records took from being produced to being processed.
struct Delay {
    Time median{};
    Time p99{};
    Time worst{};
    bool operator==(const Delay&) const = default;
};

/// Many records' delays, counted in bands that are 3 to 6% wide. The worst is exact.
class Delays {
public:
    void add(Time delay, std::int64_t count);
    /// `delayAt(i)` is that of record i, from 0. It is asked about a bounded number of them.
    void addMany(std::int64_t count, auto delayAt) {
        const std::int64_t parts = count <= 8 ? count : std::clamp<std::int64_t>(count / 4, 8, 100);
        for (std::int64_t part = 0; part < parts; ++part) {
            const std::int64_t from = count * part / parts;
            const std::int64_t to = count * (part + 1) / parts;
            add(delayAt((from + to) / 2), to - from);
        }
        if (parts < count)
            m_worst = std::max({m_worst, delayAt(0), delayAt(count - 1)});
    }
    /// Records that were finished one after another. `writtenAt(i)` is the timestamp of record i.
    void addProcessed(std::int64_t count, Time firstDone, Time each, auto writtenAt) {
        if (count <= 0)
            return;
        const Time first = firstDone - writtenAt(0);
        // Most often they are from one append and done in no time, and this is the hot path.
        if (const Time length = each * (count - 1);
            length <= 5ms && (count == 1 || firstDone - writtenAt(count - 1) == first)) {
            add(first + length / 2, count);
            m_worst = std::max(m_worst, first + length);
        } else {
            addMany(count, [&](std::int64_t at) { return firstDone + each * at - writtenAt(at); });
        }
    }
    void add(const Delays& more);
    [[nodiscard]] bool empty() const { return m_total == 0; }
    [[nodiscard]] Delay summary() const;
    bool operator==(const Delays&) const = default;

private:
    [[nodiscard]] Time percentile(int percent) const;

    std::vector<std::int64_t> m_counts;
    std::int64_t m_total = 0;
    Time m_worst{};
};

/// A group's delays, in all and of late.
class DelayMeter {
public:
    static constexpr Time window = 5s;

    /// Where to add those of records that are booked now.
    Delays& at(Time now);
    [[nodiscard]] Delays all() const;
    /// Of the last whole window in which any were processed.
    [[nodiscard]] Delay recent(Time now) const;
    bool operator==(const DelayMeter&) const = default;

private:
    Delays m_earlier;
    Delays m_current;
    Time m_currentEnd{};
    std::optional<Delay> m_last;
};

} // namespace lab
