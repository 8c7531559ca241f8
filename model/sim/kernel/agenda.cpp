#include "model/sim/kernel/agenda.h"

#include "model/core/base/invariant.h"

namespace lab {

void Agenda::set(Timer& timer, Time now, Time deadline, const Alarm& alarm) {
    invariant(deadline >= now, "a timer was set into the past");
    if (!isSet(timer)) {
        if (m_freeSlots.empty()) {
            m_freeSlots.push_back(static_cast<std::uint32_t>(m_slots.size()));
            m_slots.emplace_back();
        }
        timer.slot = m_freeSlots.back();
        m_freeSlots.pop_back();
        m_slots[timer.slot].place = m_heap.size();
        m_heap.emplace_back();
    }
    timer.startedAt = now;
    timer.deadline = deadline;
    timer.order = ++m_lastOrder;
    Slot& slot = m_slots[timer.slot];
    slot.alarm = alarm;
    slot.order = timer.order;
    settle(slot.place, {deadline, timer.order, timer.slot});
}

void Agenda::cancel(Timer& timer) {
    if (isSet(timer))
        remove(timer.slot);
    timer = {};
}

Message& Agenda::post(Time arrivesAt) {
    invariant(flights().empty() || m_flights.back().arrivesAt <= arrivesAt, "a message overtook another");
    Flight& flight = m_flights.emplace_back();
    flight.arrivesAt = arrivesAt;
    flight.order = ++m_lastOrder;
    return flight.message;
}

Time Agenda::nextTime() const {
    const Time alarm = m_heap.empty() ? never : m_heap.front().at;
    return m_firstFlight == m_flights.size() ? alarm : std::min(alarm, m_flights[m_firstFlight].arrivesAt);
}

bool Agenda::nextIsMessage() const {
    if (m_firstFlight == m_flights.size())
        return false;
    const Flight& flight = m_flights[m_firstFlight];
    return m_heap.empty() || Entry{flight.arrivesAt, flight.order}.before(m_heap.front());
}

Message Agenda::takeMessage() {
    Message message = std::move(m_flights[m_firstFlight++].message);
    // Spent flights are dropped in bulk, which keeps the queue one flat array.
    if (m_firstFlight == m_flights.size() || (m_firstFlight > 64 && m_firstFlight > m_flights.size() / 2)) {
        m_flights.erase(m_flights.begin(), m_flights.begin() + static_cast<std::ptrdiff_t>(m_firstFlight));
        m_firstFlight = 0;
    }
    return message;
}

Alarm Agenda::takeAlarm() {
    const std::uint32_t slot = m_heap.front().slot;
    remove(slot);
    return m_slots[slot].alarm;
}

void Agenda::remove(std::uint32_t slot) {
    const std::size_t place = m_slots[slot].place;
    m_slots[slot].order = 0;
    m_freeSlots.push_back(slot);
    const Entry last = m_heap.back();
    m_heap.pop_back();
    if (place < m_heap.size())
        settle(place, last);
}

void Agenda::settle(std::size_t place, Entry entry) {
    const auto moveInto = [&](std::size_t from) {
        m_heap[place] = m_heap[from];
        m_slots[m_heap[place].slot].place = place;
        place = from;
    };
    while (place > 0 && entry.before(m_heap[(place - 1) / 2]))
        moveInto((place - 1) / 2);
    for (std::size_t child = 2 * place + 1; child < m_heap.size(); child = 2 * place + 1) {
        if (child + 1 < m_heap.size() && m_heap[child + 1].before(m_heap[child]))
            ++child;
        if (!m_heap[child].before(entry))
            break;
        moveInto(child);
    }
    m_heap[place] = entry;
    m_slots[entry.slot].place = place;
}

} // namespace lab
