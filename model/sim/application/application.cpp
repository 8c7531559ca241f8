#include "model/sim/application/application.h"

#include <algorithm>
#include <utility>

namespace lab {

std::int64_t ApplicationState::unbooked(Time now, const AppConfig& app) const {
    return phase == PollPhase::Processing
               ? pace::finishedWithin(app, batch.remaining, now - batch.recordStartedAt, batch.stretch)
               : 0;
}

std::vector<InHand> ApplicationState::hands(ConsumerId id, Time now, const AppConfig& app) const {
    std::vector<InHand> all;
    std::int64_t finished = unbooked(now, app);
    Time begun = batch.recordStartedAt;
    for (const Records& records : batch.remaining) {
        const std::int64_t count = std::min(finished, records.count());
        const Time first = pace::timeFor(app, {&records, 1}, 1);
        const Time whole = pace::timeFor(app, {&records, 1}, count);
        all.push_back({InHand::Kind::Working, id, records, count, begun + first,
                       count > 1 ? (whole - first) / (count - 1) : first, app.idempotent});
        begun += whole;
        finished -= count;
    }
    const bool working = !workers.finishing.empty();
    const Time each = working ? app.processing / std::ssize(workers.finishing) : 0s;
    Time next = working ? workers.finishing.front() : 0s;
    finished = workers.finishedBy(now, app.processing);
    for (const Records& records : workers.queue) {
        const std::int64_t count = std::min(finished, records.count());
        all.push_back({InHand::Kind::Working, id, records, count, next, each, app.idempotent});
        next += each * count;
        finished -= count;
    }
    for (const Records& records : workers.stuck)
        all.push_back({InHand::Kind::Stuck, id, records});
    return all;
}

void Application::run() {
    // Either call can end the process, which takes the client's state with it.
    while (m_host.running() && !m_host.hung && !m_client.awaitCommit() && m_host.running() && advance()) {
    }
}

void Application::exit(ProcessStatus status) {
    abandonAll();
    m_client.exit(status);
    m_state = {};
    m_host.status = status;
    m_host.hung = false;
    m_host.frozenUntil = {};
}

Client::Polled Application::takeBatch(std::int64_t most) {
    const Client::Polled polled = m_client.poll(m_state.batch.remaining, most);
    for (const Records& records : m_state.batch.remaining)
        m_state.batch.size += records.count();
    return polled;
}

std::int64_t Application::inHand() const {
    return m_state.batch.size - m_state.batch.booked - m_state.unbooked(m_context.now(), m_config);
}

void Application::startStretch(std::int64_t count) {
    Batch& batch = m_state.batch;
    batch.stretch = count;
    const Time carried =
        std::min(std::exchange(batch.carried, 0s), pace::timeFor(m_config, batch.remaining, 1));
    batch.recordStartedAt = m_context.now() - carried;
    m_state.phase = PollPhase::Processing;
    m_context.set(m_state.stretch, pace::timeFor(m_config, batch.remaining, count) - carried,
                  ApplicationAlarm::StretchDone, m_host.id.index);
}

void Application::book(std::int64_t most) {
    // Records that are booked together count as evenly spaced, so uneven ones are booked in parts.
    constexpr std::int64_t parts = 16;
    Batch& batch = m_state.batch;
    const std::int64_t all = std::min(most, m_state.unbooked(m_context.now(), m_config));
    const std::int64_t part = m_config.spread ? all / parts + 1 : all;
    for (std::int64_t left = all; left > 0; left -= part) {
        const std::int64_t count = std::min(part, left);
        const Time first = pace::timeFor(m_config, batch.remaining, 1);
        const Time whole = pace::timeFor(m_config, batch.remaining, count);
        bookRecords(batch.remaining, count, batch.recordStartedAt + first,
                    count > 1 ? (whole - first) / (count - 1) : first);
        batch.recordStartedAt += whole;
    }
    batch.booked += all;
}

Listener::Unstarted Application::giveBack() {
    Batch& batch = m_state.batch;
    if (batch.remaining.empty())
        return {};
    const bool working = m_state.phase == PollPhase::Processing && !m_state.retrying();
    if (working)
        book(batch.stretch - 1);
    const Records inHand = takeFirstRecord(batch.remaining);
    Unstarted unstarted{std::exchange(batch.remaining, {inHand}), m_context.now() - batch.carried};
    batch.size = batch.booked + 1;
    if (working) {
        unstarted.busySince = batch.recordStartedAt;
        batch.carried = m_context.now() - batch.recordStartedAt;
        startStretch(1);
    }
    return unstarted;
}

void Application::bookRecords(std::vector<Records>& records, std::int64_t count, Time firstDone, Time each) {
    auto next = records.begin();
    while (count > 0) {
        const event::RecordsProcessed done{
            m_host.id,
            {next->partition, next->from, std::min(next->to, next->from + count)},
            firstDone,
            each};
        // Repeats come first, as a consumer goes back to a commit and reads on from there.
        const std::int64_t repeats = m_context.metrics().processed(done, m_config.idempotent);
        m_context.metrics()
            .delays(m_host.group)
            .at(m_context.now())
            .addProcessed(done.records.count() - repeats, firstDone + each * repeats, each,
                          [&](std::int64_t at) {
                              return m_context.writtenAt(next->partition, next->from + repeats + at);
                          });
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
    m_client.recall();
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
