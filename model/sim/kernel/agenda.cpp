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
        list(timer.slot);
}

void Agenda::list(std::uint32_t slot) {
    m_slots[slot].listedAt = m_slots[slot].due;
    m_heap.push_back({m_slots[slot].due, m_slots[slot].order, slot});
    std::push_heap(m_heap.begin(), m_heap.end(), std::greater());
}

void Agenda::settle() {
    if (m_arrived == m_arriving.size()) {
        m_arriving.clear();
        m_arriving.swap(m_posted);
        m_arrived = 0;
    }
    const Entry message = m_arriving.empty()
                              ? Entry{never}
                              : Entry{m_arriving[m_arrived].arrivesAt, m_arriving[m_arrived].order};
    while (!m_heap.empty() && message > m_heap.front()) {
        const Entry top = m_heap.front();
        Slot& slot = m_slots[top.slot];
        if (slot.order == top.order && slot.due != never) {
            m_nextTime = top.at;
            m_nextIsMessage = false;
            return;
        }
        std::pop_heap(m_heap.begin(), m_heap.end(), std::greater());
        m_heap.pop_back();
        if (slot.due != never) {
            list(top.slot);
        } else {
            slot.order = 0;
            m_freeSlots.push_back(top.slot);
        }
    }
    m_nextTime = message.at;
    m_nextIsMessage = !m_arriving.empty();
}

Alarm Agenda::takeAlarm() {
    Slot& slot = m_slots[m_heap.front().slot];
    slot.due = never;
    return slot.alarm;
}

std::vector<Agenda::Flight> Agenda::flights() const {
    std::vector<Flight> all(m_arriving.begin() + static_cast<std::ptrdiff_t>(m_arrived), m_arriving.end());
    all.insert(all.end(), m_posted.begin(), m_posted.end());
    return all;
}

} // namespace lab
