#include "app/views/charts/time_axis.h"

#include <algorithm>

namespace lab {
namespace {

constexpr Time shortest = 20ms;
constexpr Time longestAutomatic = 2min;
constexpr Time longestWide = 20min;

/// It grows in leaps, so that the picture does not creep.
Time roomFor(Time reached) {
    for (const Time length : {15s, 30s, 45s, 60s, 90s})
        if (reached <= length)
            return length;
    return std::chrono::ceil<std::chrono::minutes>(reached);
}

} // namespace

void TimeAxis::refresh() {
    if (const auto& scenario = session().opened(); std::exchange(m_scenario, scenario) != scenario)
        m_automatic = true;
    const Time now = snapshot().now();
    const bool moved = std::exchange(m_cursor, now) != now;
    if (m_automatic) {
        fit();
    } else if (moved && (now < m_from || now > m_to)) {
        place(now - (m_to - m_from) / 4, m_to - m_from);
    }
    emit changed();
}

void TimeAxis::fit() {
    const Time length = std::min(roomFor(session().run().reached()), m_wide ? longestWide : longestAutomatic);
    const Time now = snapshot().now();
    const bool stays = m_to - m_from == length && now >= m_from && now <= m_to;
    place(stays ? m_from : (now + 30s) / 30s * 30s - length, length);
}

void TimeAxis::place(Time from, Time length) {
    const Time whole = roomFor(session().run().reached());
    length = std::clamp(length, shortest, whole);
    m_from = std::clamp<Time>(from, 0s, whole - length);
    m_to = m_from + length;
}

void TimeAxis::show(double from, double to) {
    m_automatic = false;
    place(fromSeconds(from), fromSeconds(to - from));
    emit changed();
}

void TimeAxis::zoom(double factor, double around) {
    const double pivot = around < 0 ? toSeconds(std::clamp(snapshot().now(), m_from, m_to)) : around;
    factor = std::max(factor, toSeconds(shortest) / toSeconds(m_to - m_from));
    show(pivot - (pivot - fromInSeconds()) * factor, pivot + (toInSeconds() - pivot) * factor);
}

void TimeAxis::pan(double seconds) {
    show(fromInSeconds() + seconds, toInSeconds() + seconds);
}

void TimeAxis::reset() {
    m_automatic = true;
    fit();
    emit changed();
}

} // namespace lab
