#pragma once

#include "app/course/progress.h"

#include <algorithm>
#include <cmath>

namespace lab {

inline int costOf(const LessonProgress& help) {
    return 5 * help.hintsTaken() + 10 * help.misses;
}

/// Out of 100, for a fix that passes: 60, and up to 40 for how near it comes to par, less what help cost.
inline int challengeScore(double measure, double par, const LessonProgress& help) {
    const double nearness = measure <= par ? 1 : std::max(par, 0.0) / measure;
    const int earned = 60 + static_cast<int>(std::floor(40 * nearness));
    return std::clamp(earned - costOf(help), 10, help.sawSolution ? 30 : 100);
}

} // namespace lab
