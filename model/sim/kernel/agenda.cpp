#include "model/sim/kernel/agenda.h"

#include "model/core/base/invariant.h"

#include <functional>

namespace lab {

void Agenda::set(Timer& timer, Time now, Time deadline, const Alarm& alarm) {
    invariant(deadline >= now, "a timer was set into the past");
    const bool listed = owns(timer) && m_slots[timer.slot].listedAt <= deadline;
    if (!listed) {
        cancel(timer);
        if (m_freeSlots.empty()) {
            m_freeSlots.push_back(static_cast<std::uint32_t>(m_slots.size()));
            m_slots.emplace_back();
        }
        timer.slot = m_freeSlots.back();
        m_freeSlots.pop_back();
    }
    Slot& slot = m_slots[timer.slot];
    timer.startedAt = now;
    timer.deadline = slot.due = deadline;
    timer.order = slot.order = ++m_lastOrder;
    slot.alarm = alarm;
    if (!listed)
        list(deadline - now <= 100ms ? m_short : m_long, timer.slot);
}

void Agenda::list(std::vector<Entry>& heap, std::uint32_t slot) {
    m_slots[slot].listedAt = m_slots[slot].due;
    heap.push_back({m_slots[slot].due, m_slots[slot].order, slot});
    std::push_heap(heap.begin(), heap.end(), std::greater());
}

void Agenda::tidy(std::vector<Entry>& heap) {
    const std::uint32_t slot = heap.front().slot;
    std::pop_heap(heap.begin(), heap.end(), std::greater());
    heap.pop_back();
    if (m_slots[slot].due != never)
        return list(heap, slot);
    m_slots[slot].order = 0;
    m_freeSlots.push_back(slot);
}

void Agenda::putOffAlarm(Time until) {
    m_slots[m_next.slot].due = until;
}

void Agenda::settle() {
    if (m_arrived == m_arriving.size()) {
        m_arriving.clear();
        m_arriving.swap(m_posted);
        m_arrived = 0;
    }
    m_nextIsMessage = !m_arriving.empty();
    m_next =
        m_nextIsMessage ? Entry{m_arriving[m_arrived].arrivesAt, m_arriving[m_arrived].order} : Entry{never};
    const auto lookInto = [&](std::vector<Entry>& heap) {
        while (!heap.empty() && m_next > heap.front()) {
            if (const Slot& slot = m_slots[heap.front().slot];
                slot.order != heap.front().order || slot.due != heap.front().at) {
                tidy(heap);
            } else {
                m_next = heap.front();
                m_nextIsMessage = false;
            }
        }
    };
    lookInto(m_short);
    lookInto(m_long);
}

std::vector<Agenda::Flight> Agenda::flights() const {
    std::vector<Flight> all(m_arriving.begin() + static_cast<std::ptrdiff_t>(m_arrived), m_arriving.end());
    all.insert(all.end(), m_posted.begin(), m_posted.end());
    return all;
}

} // namespace lab
