#include "app/views/stage/log_pieces.h"

#include <algorithm>

namespace lab {
namespace {

/// Enough for "400 … 499".
constexpr int placesOfARange = 3;

void addStretch(std::vector<LogPiece>& pieces, Offset from, Offset to, int places) {
    int place = pieces.empty() ? 0 : pieces.back().place + pieces.back().places;
    if (to - from > places) {
        const int range = std::min(places, placesOfARange + (places > placesOfARange + 2 ? 1 : 0));
        const Offset rest = to - (places - range);
        pieces.push_back({from, rest, place, range});
        place += range;
        from = rest;
    }
    for (; from < to; ++from)
        pieces.push_back({from, from + 1, place++});
}

} // namespace

std::vector<LogPiece> logPieces(const LogMarks& marks, int places) {
    const auto inLog = [&](Offset offset, Offset otherwise) {
        return offset == noOffset ? otherwise : std::clamp(offset, marks.start, marks.end);
    };
    const Offset committed = inLog(marks.committed, inLog(marks.position, marks.start));
    const Offset position = inLog(marks.position, committed);
    const Offset first = std::min(committed, position);
    const Offset second = std::max(committed, position);

    std::vector<LogPiece> pieces;
    places = std::max(places, 3);
    const int before = first > marks.start ? 1 : 0;
    const int room = places - before;
    if (marks.end - first <= room) {
        addStretch(pieces, std::max(marks.start, marks.end - places), marks.end, places);
        return pieces;
    }
    // The shorter stretch gets what it needs, up to half; the longer takes the rest.
    const Offset near = second - first;
    const Offset far = marks.end - second;
    const int shorter = static_cast<int>(std::min<Offset>(std::min(near, far), room / 2));
    addStretch(pieces, first - before, first, before);
    addStretch(pieces, first, second, near <= far ? shorter : room - shorter);
    addStretch(pieces, second, marks.end, near <= far ? room - shorter : shorter);
    return pieces;
}

} // namespace lab
