#include "model/core/config/spread.h"

#include "model/core/base/limits.h"
#include "model/core/base/random.h"

#include <numeric>

// All in fixed point, as floating point would let runs differ between machines.
namespace lab {
namespace {

constexpr int fractionBits = 20;
constexpr std::int64_t unit = std::int64_t{1} << fractionBits;
constexpr std::int64_t lnOfTwo = 726'817;

/// value * 2^exponent, and no more than twice the longest run.
std::int64_t timesPowerOfTwo(std::int64_t value, std::int64_t exponent) {
    constexpr std::int64_t most = Time(2 * limits::duration).count();
    const std::int64_t power = (exponent & (unit - 1)) * lnOfTwo / unit;
    std::int64_t factor = unit;
    for (int term = 7; term > 0; --term)
        factor = unit + factor * power / unit / term;
    const std::int64_t product = std::min(value, most / 2) * factor;
    const std::int64_t shift = std::clamp<std::int64_t>((exponent >> fractionBits) - fractionBits, -62, 62);
    return shift <= 0 ? std::min(product >> -shift, most) : product > most >> shift ? most : product << shift;
}

/// The standard normal distribution's values at the middles of equal shares, in shuffled order.
std::vector<std::int64_t> normalDeviates() {
    constexpr std::int64_t step = unit / 1'024;
    std::vector<std::int64_t> areas;
    for (std::int64_t z = step / 2; z < 6 * unit; z += step)
        areas.push_back(timesPowerOfTwo(unit * 1'024, -z * z / 2 / lnOfTwo));
    std::partial_sum(areas.begin(), areas.end(), areas.begin());
    std::vector<std::int64_t> deviates;
    for (std::int64_t share = 1; share < Spread::cycle; share += 2) {
        const auto reached = std::ranges::lower_bound(areas, areas.back() * share / Spread::cycle);
        deviates.push_back((reached - areas.begin()) * step + step / 2);
        deviates.push_back(-deviates.back());
    }
    Random random(1);
    for (std::size_t left = deviates.size(); left > 1; --left)
        std::swap(deviates[left - 1], deviates[random.next() % left]);
    return deviates;
}

} // namespace

Spread::Spread(Time median, Time p99) : m_median(median), m_p99(p99), m_sums{0s} {
    static const std::vector<std::int64_t> deviates = normalDeviates();
    constexpr std::int64_t deviateAtP99 = 2'439'353;
    std::int64_t octaves = 0;
    for (std::int64_t bit = 32 * unit; bit > 0; bit /= 2)
        octaves += timesPowerOfTwo(median.count(), octaves + bit) <= p99.count() ? bit : 0;
    m_sums.reserve(cycle + 1);
    for (const std::int64_t deviate : deviates)
        m_sums.push_back(
            m_sums.back() +
            std::max(Time(timesPowerOfTwo(median.count(), octaves * deviate / deviateAtP99)), Time(1)));
}

Time Spread::timeFor(std::int64_t place, std::int64_t count) const {
    place %= cycle;
    const std::int64_t rounds = (place + count) / cycle;
    if (rounds > 2 * limits::duration / m_sums.back() + 1)
        return 2 * limits::duration;
    return m_sums.back() * rounds + m_sums[static_cast<std::size_t>((place + count) % cycle)] -
           m_sums[static_cast<std::size_t>(place)];
}

std::int64_t Spread::finishedWithin(std::int64_t place, Time length) const {
    place %= cycle;
    const Time reach = m_sums[static_cast<std::size_t>(place)] + length;
    return reach / m_sums.back() * cycle +
           (std::ranges::upper_bound(m_sums, reach % m_sums.back()) - m_sums.begin() - 1) - place;
}

} // namespace lab
