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

/// The oldest record in flight always shows, and so does each member's work, as far as there is room.
std::vector<LogPiece> sharePieces(const LogMarks& marks, int places) {
    constexpr int placesOfARun = 2;
    std::vector<LogPiece> runs;
    const auto add = [&](Offset from, Offset to) {
        if (std::max(from, marks.start) < to)
            runs.push_back({std::max(from, marks.start), to});
    };
    add(marks.committed - 1, marks.committed);
    const auto oldest = std::ssize(runs);
    for (const ShareMark& each : *marks.inFlight)
        add(each.from, each.to);
    add(marks.position, marks.end);
    const auto needOf = [&](const LogPiece& run) {
        return static_cast<int>(std::min<Offset>(run.to - run.from, placesOfARun));
    };
    int spare = places;
    for (const LogPiece& run : runs)
        spare -= needOf(run);
    // What comes after the oldest is folded into one piece, until the rest fits.
    const auto folded =
        runs.begin() + std::min<std::ptrdiff_t>(oldest + (places > 5 ? 1 : 0), std::ssize(runs) - 1);
    auto next = folded + 1;
    for (; spare < 0 && next != runs.end(); ++next) {
        spare += needOf(*folded) + needOf(*next);
        folded->to = next->to;
        spare -= needOf(*folded);
    }
    runs.erase(folded + 1, next);
    std::vector<LogPiece> pieces;
    for (const LogPiece& run : runs) {
        // A run opens up into its records if all of them fit. The last takes what is left.
        const Offset more = run.to - run.from - needOf(run);
        const int extra = more <= spare          ? static_cast<int>(more)
                          : &run == &runs.back() ? std::max(spare, 0)
                                                 : 0;
        spare -= extra;
        addStretch(pieces, run.from, run.to, needOf(run) + extra);
    }
    return pieces;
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
    if (marks.inFlight && !marks.inFlight->empty())
        return sharePieces(marks, places);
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
