#include "model/run/delays.h"

#include <bit>
#include <utility>

namespace lab {
namespace {

constexpr Time finestBand = 250us;
constexpr std::uint64_t bandsPerOctave = 16;

std::size_t bandOf(Time delay) {
    const auto units = static_cast<std::uint64_t>(delay / finestBand);
    const auto octave = static_cast<std::uint64_t>(std::bit_width(units / (2 * bandsPerOctave)));
    return static_cast<std::size_t>(octave * bandsPerOctave + (units >> octave));
}

Time middleOf(std::size_t band) {
    const std::uint64_t octave = std::max<std::uint64_t>(band / bandsPerOctave, 1) - 1;
    return finestBand * static_cast<std::int64_t>((2 * (band - octave * bandsPerOctave) + 1) << octave) / 2;
}

} // namespace

void Delays::add(Time delay, std::int64_t count) {
    delay = std::max<Time>(delay, 0s);
    const std::size_t band = bandOf(delay);
    if (band >= m_counts.size())
        m_counts.resize(band + 1);
    m_counts[band] += count;
    m_total += count;
    m_worst = std::max(m_worst, delay);
}

void Delays::add(const Delays& more) {
    m_counts.resize(std::max(m_counts.size(), more.m_counts.size()));
    for (std::size_t band = 0; band < more.m_counts.size(); ++band)
        m_counts[band] += more.m_counts[band];
    m_total += more.m_total;
    m_worst = std::max(m_worst, more.m_worst);
}

Time Delays::percentile(int percent) const {
    std::int64_t above = m_total / 100 * (100 - percent) + m_total % 100 * (100 - percent) / 100;
    for (std::size_t band = m_counts.size(); band-- > 0;) {
        above -= m_counts[band];
        if (above < 0)
            return std::min(middleOf(band), m_worst);
    }
    return {};
}

Delay Delays::summary() const {
    return {percentile(50), percentile(99), m_worst};
}

Delays& DelayMeter::at(Time now) {
    if (now >= m_currentEnd) {
        if (!m_current.empty())
            m_last = m_current.summary();
        m_earlier.add(std::exchange(m_current, {}));
        m_currentEnd = (now / window + 1) * window;
    }
    return m_current;
}

Delays DelayMeter::all() const {
    Delays both = m_earlier;
    both.add(m_current);
    return both;
}

Delay DelayMeter::recent(Time now) const {
    return m_last && (now < m_currentEnd || m_current.empty()) ? *m_last : m_current.summary();
}

} // namespace lab
