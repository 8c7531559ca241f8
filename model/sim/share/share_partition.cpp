#include "model/sim/share/share_partition.h"

#include <utility>

namespace lab {
namespace {

bool isAvailable(const InFlight& records) {
    return records.state == RecordState::Available;
}

} // namespace

std::vector<InFlight> SharePartition::acquire(const PartitionLog& log, Address member, std::int64_t most,
                                              bool recordLimit, Time now) {
    // The cap is on the window's width, so one record that is not done holds up all far behind it.
    const std::int64_t room = m_config.maxLocks - (m_window.end - m_window.start);
    Claim claim{member, room > 0 ? std::min(most, room) : most, recordLimit, now};
    bool goesOn = true;
    for (Offset from = m_window.start; goesOn && claim.count < claim.most;) {
        const auto next = std::ranges::find_if(
            m_window.records, [&](const InFlight& each) { return each.from >= from && isAvailable(each); });
        if (next == m_window.records.end())
            break;
        from = next->batchTo;
        goesOn = takeAgain(claim, next->batchFrom, from);
    }
    if (goesOn && room > 0 && claim.count < claim.most && m_window.end < log.end)
        takeFresh(claim, log);
    return claim.taken;
}

/// Records that keep coming back go out in ever smaller lots, and the last time alone. So one that kills its
/// reader does not take its neighbours to the delivery limit too.
bool SharePartition::takeAgain(Claim& claim, Offset batchFrom, Offset batchTo) {
    std::vector<InFlight> waiting;
    std::ranges::copy_if(m_window.records, std::back_inserter(waiting), [&](const InFlight& each) {
        return each.batchFrom == batchFrom && isAvailable(each);
    });
    const int limit = m_config.deliveryLimit;
    const int suspectFrom = std::max(2, (limit + 1) / 2);
    const bool suspect = std::ranges::max(waiting, {}, &InFlight::deliveries).deliveries >= suspectFrom;
    if (suspect && claim.count > 0)
        return false;
    const std::int64_t before = claim.count;
    const std::int64_t asked = claim.recordLimit ? claim.most : before + batchTo - batchFrom;
    std::optional<std::int64_t> lot;
    for (const InFlight& each : waiting) {
        const bool lastTime = limit > 2 && each.deliveries == limit - 1;
        if (lastTime && claim.count > before)
            break;
        if (each.deliveries >= suspectFrom && !lot)
            lot = std::max<std::int64_t>(
                (batchTo - batchFrom) >> std::min(each.deliveries - suspectFrom + 1, 62), 1);
        const std::int64_t until = lot && *lot > claim.count ? std::min(asked, *lot) : asked;
        lock(claim, each.from, each.from + std::min(lastTime ? 1 : each.count(), until - claim.count));
        if (lastTime || claim.count == until)
            break;
    }
    return !suspect;
}

void SharePartition::takeFresh(Claim& claim, const PartitionLog& log) {
    const Offset from = m_window.end;
    const Offset wanted = std::min(from + claim.most - claim.count, log.end);
    m_window.end = std::clamp(log.read(wanted - 1, 1, true).to, wanted, log.end);
    m_window.records.push_back(
        {.from = from, .to = m_window.end, .batchFrom = from, .batchTo = m_window.end});
    lock(claim, from, claim.recordLimit ? wanted : m_window.end);
}

void SharePartition::lock(Claim& claim, Offset from, Offset to) {
    for (InFlight& each : isolate(from, to)) {
        each.state = RecordState::Acquired;
        ++each.deliveries;
        each.holder = claim.member;
        each.lockedAt = claim.now;
        each.lockedUntil = claim.now + m_config.lockDuration;
        claim.count += each.count();
        if (InFlight* last = claim.taken.empty() ? nullptr : &claim.taken.back();
            last && last->to == each.from && last->deliveries == each.deliveries)
            last->to = each.to;
        else
            claim.taken.push_back(each);
    }
}

const InFlight* SharePartition::notHeld(Address member, const Records& records) const {
    const auto found = std::ranges::find_if(m_window.records, [&](const InFlight& each) {
        return each.from < records.to && each.to > records.from &&
               (each.state != RecordState::Acquired || each.holder != member);
    });
    return found == m_window.records.end() ? nullptr : &*found;
}

std::span<InFlight> SharePartition::isolate(Offset from, Offset to) {
    std::vector<InFlight>& all = m_window.records;
    const auto cutAt = [&](Offset offset) {
        auto next = std::ranges::upper_bound(all, offset, {}, &InFlight::to);
        if (next != all.end() && next->from < offset) {
            next = all.insert(next, InFlight(*next));
            next->to = offset;
            (++next)->from = offset;
        }
        return static_cast<std::size_t>(next - all.begin());
    };
    const std::size_t first = cutAt(from);
    const std::size_t end = cutAt(to);
    return std::span(all).subspan(first, end - first);
}

void SharePartition::release(InFlight& records) const {
    records.state =
        records.deliveries >= m_config.deliveryLimit ? RecordState::Archived : RecordState::Available;
}

void SharePartition::dropBefore(Offset logStart) {
    if (logStart <= m_window.start)
        return;
    if (m_window.end < logStart)
        m_window.records.push_back({std::exchange(m_window.end, logStart), logStart});
    for (InFlight& each : isolate(m_window.start, logStart))
        each.state = isAvailable(each) ? RecordState::Archived : each.state;
    advance();
}

void SharePartition::reload() {
    std::vector<InFlight>& all = m_window.records;
    for (auto first = all.begin(); first != all.end();) {
        const auto end = std::find_if(first, all.end(), [&](const InFlight& each) {
            return each.state != first->state || each.deliveries != first->deliveries;
        });
        for (InFlight& each : std::span(first, end))
            std::tie(each.batchFrom, each.batchTo) = std::pair(first->from, std::prev(end)->to);
        first = end;
    }
}

std::int64_t SharePartition::doneCount() const {
    std::int64_t count = 0;
    for (const InFlight& each : m_window.records)
        count += each.done() ? each.count() : 0;
    return count;
}

bool SharePartition::advance() {
    std::vector<InFlight>& all = m_window.records;
    all.erase(all.begin(), std::ranges::find_if_not(all, &InFlight::done));
    // Behind a record that is not done, what is done would otherwise pile up piece by piece.
    constexpr std::size_t mostPieces = 32;
    std::size_t kept = 0;
    for (const InFlight& each : all) {
        InFlight* last =
            kept > 0 && each.done() && all[kept - 1].state == each.state ? &all[kept - 1] : nullptr;
        const bool alike = last && last->holder == each.holder && last->deliveries == each.deliveries;
        if (!last || (!alike && all.size() <= mostPieces)) {
            all[kept++] = each;
            continue;
        }
        last->to = each.to;
        last->holder = alike ? each.holder : Address{};
        last->deliveries = std::min(last->deliveries, each.deliveries);
    }
    all.resize(kept);
    const Offset start = all.empty() ? m_window.end : all.front().from;
    return std::exchange(m_window.start, start) != start;
}

} // namespace lab
