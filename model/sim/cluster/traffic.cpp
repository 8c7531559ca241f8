#include "model/sim/cluster/traffic.h"

namespace lab {
namespace {

/// Shares of a way are counted in these parts, so that a rate times a share stays within 64 bits.
constexpr std::int64_t parts = 100'000;

Rate between(Rate from, Rate to, Time passed, Time length) {
    return from + (to - from) * (passed * parts / length) / parts;
}

} // namespace

void Traffic::change(const action::SetRate& change, Time now) {
    m_from = base(now);
    m_to = change.rate;
    m_usual = change.length ? m_usual : change.rate;
    m_changedAt = now;
    m_over = change.over;
    m_settledAt = now + m_over + (change.length ? *change.length + m_over : 0s);
}

Rate Traffic::base(Time time) const {
    if (time >= m_settledAt)
        return m_usual;
    if (time < m_changedAt + m_over)
        return between(m_from, m_to, time - m_changedAt, m_over);
    return time <= m_settledAt - m_over ? m_to : between(m_usual, m_to, m_settledAt - time, m_over);
}

/// A day begins at its quietest, and is busiest at noon.
Rate Traffic::at(Time time) const {
    const Rate rate = base(time);
    if (m_dailyPeak == 1)
        return rate;
    const std::int64_t risen = parts - std::abs(time % m_day * 2 * parts / m_day - parts);
    const std::int64_t rounded = risen * risen / parts * (3 * parts - 2 * risen) / parts;
    return rate + rate * (m_dailyPeak - 1) * rounded / parts;
}

} // namespace lab
