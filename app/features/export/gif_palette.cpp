#include "app/features/export/gif_palette.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace lab {
namespace {

/// Squared, and weighted as the eye does.
int colorDistance(QRgb a, QRgb b) {
    const int red = qRed(a) - qRed(b);
    const int green = qGreen(a) - qGreen(b);
    const int blue = qBlue(a) - qBlue(b);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

} // namespace

void GifPalette::sample(const QImage& picture) {
    for (int y = 0; y < picture.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        for (int x = 0, start = 0; x < picture.width(); start = x) {
            while (x < picture.width() && row[x] == row[start])
                ++x;
            m_counts[row[start]] += x - start;
        }
    }
}

void GifPalette::choose(const QList<QColor>& musts) {
    struct Candidate {
        QRgb color = 0;
        double weight = 0;
        int distance = std::numeric_limits<int>::max();
    };
    std::vector<Candidate> candidates;
    candidates.reserve(m_counts.size());
    for (auto each = m_counts.cbegin(); each != m_counts.cend(); ++each)
        candidates.push_back({each.key(), std::sqrt(static_cast<double>(each.value()))});
    // The order of a hash differs from run to run.
    std::ranges::sort(candidates, {}, &Candidate::color);
    // Each round adds the colour that is served worst, by how far off and how common it is.
    const Candidate* worst = nullptr;
    const auto add = [&](QRgb color) {
        m_colors << color;
        worst = nullptr;
        double harm = 0;
        for (Candidate& each : candidates) {
            each.distance = std::min(each.distance, colorDistance(each.color, color));
            if (each.weight * each.distance > harm) {
                harm = each.weight * each.distance;
                worst = &each;
            }
        }
    };
    for (const QColor& color : musts)
        if (!m_colors.contains(color.rgb()))
            add(color.rgb());
    while (worst && m_colors.size() < most)
        add(worst->color);
}

uchar GifPalette::nearest(QRgb color) {
    if (const auto known = m_nearest.constFind(color); known != m_nearest.cend())
        return *known;
    const auto best = std::ranges::min_element(m_colors, {}, [&](QRgb c) { return colorDistance(c, color); });
    return m_nearest[color] = static_cast<uchar>(best - m_colors.begin());
}

} // namespace lab
