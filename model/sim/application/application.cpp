#include "model/sim/application/application.h"

#include "model/core/base/limits.h"

#include <algorithm>
#include <utility>

namespace lab {

std::int64_t ApplicationState::unbooked(Time now, Time each) const {
    if (phase != PollPhase::Processing)
        return 0;
    return each == 0s ? batch.stretch : std::min(batch.stretch, (now - batch.recordStartedAt) / each);
}

void Application::run() {
    while (!m_host.hung && !m_client.awaitCommit() && m_host.running() && advance()) {
    }
}

void Application::exit(ProcessStatus status) {
    abandonAll();
    m_client.exit(status);
    m_state = {};
    m_host.status = status;
    m_host.hung = false;
}

Client::Polled Application::takeBatch() {
    const Client::Polled polled = m_client.poll(m_state.batch.remaining);
    for (const Records& records : m_state.batch.remaining)
        m_state.batch.size += records.count();
    return polled;
}

std::int64_t Application::inHand() const {
    return m_state.batch.size - m_state.batch.booked - m_state.unbooked(m_context.now(), m_config.processing);
}

void Application::startStretch(std::int64_t count) {
    Batch& batch = m_state.batch;
    const Time each = m_config.processing;
    batch.stretch = count;
    const Time carried = std::min(std::exchange(batch.carried, 0s), each);
    // Longer than any run is as good as for ever, and does not overflow.
    const bool endless = each > 0s && count > 2 * limits::duration / each;
    batch.recordStartedAt = m_context.now() - carried;
    m_state.phase = PollPhase::Processing;
    m_context.set(m_state.stretch, endless ? 2 * limits::duration : each * count - carried,
                  ApplicationAlarm::StretchDone, m_host.id.index);
}

void Application::book() {
    Batch& batch = m_state.batch;
    const Time each = m_config.processing;
    const std::int64_t count = m_state.unbooked(m_context.now(), each);
    bookRecords(batch.remaining, count, batch.recordStartedAt + each, each);
    batch.recordStartedAt += each * count;
    batch.booked += count;
}

void Application::bookRecords(std::vector<Records>& records, std::int64_t count, Time firstDone, Time each) {
    auto next = records.begin();
    while (count > 0) {
        const event::RecordsProcessed done{
            m_host.id,
            {next->partition, next->from, std::min(next->to, next->from + count)},
            firstDone,
            each};
        m_context.metrics().processed(done, m_config.idempotent);
        m_context.routine([&] { return done; });
        onProcessed(done.records);
        firstDone += each * done.records.count();
        count -= done.records.count();
        next->from = done.records.to;
        if (next->count() == 0)
            ++next;
    }
    records.erase(records.begin(), next);
}

void Application::interrupt() {
    if (m_state.phase != PollPhase::Processing)
        return;
    book();
    m_state.batch.carried = m_state.retrying() ? 0s : m_context.now() - m_state.batch.recordStartedAt;
    m_context.cancel(m_state.stretch);
    m_state.phase = PollPhase::BatchReady;
}

void Application::throwOnce() {
    m_state.throwCause = m_context.cause();
    recheckRecords();
}

std::int64_t Application::soundAmong(const std::vector<Records>& records) const {
    return m_state.throwCause != noEvent ? 0 : m_context.beforePoison(records);
}

void Application::closeAfterFailure() {
    if (std::exchange(m_state.failing, true) || std::exchange(m_state.stopRequested, true))
        return;
    m_client.wakeup();
    run();
}

void Application::abort() {
    if (!m_state.failing)
        exit(ProcessStatus::Failed);
}

void Application::abandon(std::vector<Records>& records) {
    for (const Records& each : std::exchange(records, {}))
        m_context.metrics().abandoned(m_host.id, each, m_context.now());
}

void Application::recheckRecords() {
    interrupt();
    run();
}

void Application::recordFailure(const Records& record, OnError reaction, std::int64_t abandoned,
                                Shared<event::RecordFailed::Handling> handling) {
    const EventId poison = m_context.poisonIn(record);
    const EventId once = std::exchange(m_state.throwCause, noEvent);
    m_context.because(poison != noEvent ? poison : once);
    m_context.record(event::RecordFailed{m_host.id,
                                         {record.partition, record.from},
                                         reaction,
                                         poison != noEvent,
                                         abandoned,
                                         std::move(handling)});
    m_client.explainAbsence();
}

void Application::abandonAll() {
    interrupt();
    abandon(m_state.batch.remaining);
    m_state.batch = {};
}

} // namespace lab
