#include "model/run/ledger.h"

#include <algorithm>

namespace lab {
namespace {

constexpr std::size_t firstsKept = 12;

bool extend(Pass& earlier, const Pass& later) {
    if (earlier.consumer != later.consumer || earlier.to != later.from ||
        earlier.idempotent != later.idempotent)
        return false;
    earlier.to = later.to;
    earlier.lastAt = later.lastAt;
    return true;
}

void keepLatest(std::vector<Pass>& passes, const Pass& pass) {
    if (!passes.empty() && extend(passes.back(), pass))
        return;
    if (passes.size() == PartitionLedger::passesKept)
        passes.erase(passes.begin());
    passes.push_back(pass);
}

} // namespace

Pass clipped(const Pass& pass, Offset from, Offset to) {
    const Time each = (pass.lastAt - pass.firstAt) / std::max<Offset>(pass.to - pass.from - 1, 1);
    from = std::max(from, pass.from);
    to = std::min(to, pass.to);
    return {pass.consumer,
            from,
            to,
            pass.firstAt + each * (from - pass.from),
            pass.lastAt - each * (pass.to - to),
            pass.idempotent};
}

std::int64_t PartitionLedger::process(const Pass& pass) {
    Offset fresh = pass.from;
    // Reading on from where the group left off is nearly all that happens.
    if (!processed.ranges().empty() && processed.ranges().back().to > pass.from) {
        for (const RangeSet::Range range : processed.ranges()) {
            if (range.to <= pass.from || range.from >= pass.to)
                continue;
            const Pass again = clipped(pass, range.from, range.to);
            if (fresh < again.from)
                noteFirst(clipped(pass, fresh, again.from));
            duplicated.add(again.from, again.to);
            duplicates += again.to - again.from;
            keepLatest(repeats, again);
            fresh = again.to;
        }
    }
    if (fresh < pass.to)
        noteFirst(fresh == pass.from ? pass : clipped(pass, fresh, pass.to));
    return processed.add(pass.from, pass.to);
}

std::int64_t PartitionLedger::overtakenAmong(Offset from, Offset to) const {
    to = std::min(to, processed.ranges().empty() ? 0 : processed.ranges().back().to);
    return to <= from ? 0 : to - from - processed.countIn(from, to);
}

void PartitionLedger::noteFirst(const Pass& pass) {
    const bool commitPassed = !firsts.empty() && committed > firsts.back().from;
    // A process ended between a pass that was repeated and the next, so their times must not run together.
    const auto joins = [&](Pass& earlier, const Pass& later) {
        return duplicated.contains(earlier.to - 1) == duplicated.contains(later.from) &&
               extend(earlier, later);
    };
    if (!firsts.empty() && !commitPassed && joins(firsts.back(), pass))
        return;
    // What lies behind the commit is seldom repeated, and may run together.
    if (const std::size_t count = firsts.size();
        count >= 3 && firsts[count - 2].to <= committed && joins(firsts[count - 3], firsts[count - 2]))
        firsts.erase(firsts.end() - 2);
    // Every checkpoint copies these. Those of duplicated records are the ones that get asked for.
    if (firsts.size() == firstsKept) {
        const auto plain = std::find_if(firsts.begin(), firsts.end() - 3, [&](const Pass& each) {
            return duplicated.countIn(each.from, each.to) == 0;
        });
        firsts.erase(plain == firsts.end() - 3 ? firsts.begin() : plain);
    }
    firsts.push_back(pass);
}

void PartitionLedger::abandon(const Pass& pass) {
    keepLatest(abandoned, pass);
}

} // namespace lab
