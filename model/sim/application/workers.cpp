#include "model/sim/application/poll_loop.h"

#include <algorithm>
#include <utility>

namespace lab {

/// To the poll thread these records are now done, and so they are to its commits.
void PollLoop::handOver() {
    Batch& batch = m_state.batch;
    const Records last = batch.remaining.back();
    if (!m_state.oversight)
        m_state.oversight = Boxed(Oversight{});
    bookWorkers();
    store(batch.remaining);
    for (const Records& records : std::exchange(batch.remaining, {}))
        m_state.workers.push(records);
    batch.booked = batch.size;
    if (Timer& commit = (*m_state.oversight).commit;
        m_config.commit == CommitMode::Finished && commit.deadline == never)
        m_context.set(commit, commitEvery, ApplicationAlarm::CommitDue, m_host.id.index);
    if (m_config.commit == CommitMode::EachRecord)
        m_client.commitSync();
    else
        commitByHand(last);
    runWorkers();
}

void PollLoop::bookWorkers() {
    WorkerPool& pool = m_state.workers;
    const Time each = m_config.processing;
    const std::int64_t count =
        std::min(pool.finishedBy(m_context.now(), each), m_context.beforePoison(pool.queue));
    if (count == 0)
        return;
    std::vector<Time> finishing;
    for (std::int64_t place = count; place < std::min(pool.size, count + std::ssize(pool.finishing)); ++place)
        finishing.push_back(pool.doneAt(place, each));
    const Time first = pool.doneAt(0, each);
    bookRecords(pool.queue, count, first,
                (pool.doneAt(count - 1, each) - first) / std::max<std::int64_t>(count - 1, 1));
    pool.size -= count;
    pool.finishing = std::move(finishing);
}

void PollLoop::freezeWorkers() {
    bookWorkers();
    for (Time& done : m_state.workers.finishing)
        done += m_host.frozenUntil - m_context.now();
    runWorkers();
}

/// Call it after bookWorkers(). A record throws once it is the oldest in hand.
void PollLoop::runWorkers() {
    WorkerPool& pool = m_state.workers;
    const Time each = m_config.processing;
    while (m_host.running()) {
        // With the workers switched off, one stays to finish the queue.
        const std::int64_t threads = std::max(m_config.workers, 1) - std::ssize(pool.stuck);
        pool.finishing.resize(static_cast<std::size_t>(std::clamp<std::int64_t>(threads, 0, pool.size)),
                              never);
        const Time start = std::max(m_context.now(), m_host.frozenUntil);
        for (Time& done : pool.finishing)
            done = std::clamp(done, start, start + each);
        if (pool.finishing.empty())
            return m_context.cancel(pool.due);
        const std::int64_t sound = soundAmong(pool.queue);
        if (sound > 0)
            return m_context.set(pool.due,
                                 pool.doneAt(std::min(sound, untilResume().value_or(sound)) - 1, each) -
                                     m_context.now(),
                                 ApplicationAlarm::WorkersDue, m_host.id.index);
        workerThrows();
    }
}

void PollLoop::workerThrows() {
    WorkerPool& pool = m_state.workers;
    const bool ends = m_config.onError == OnError::Crash || m_config.onError == OnError::Close;
    const std::int64_t held = ends ? pool.size : 1;
    std::vector<Records> record{pool.takeFirst()};
    const Records first = record.front();
    if (recordThrows(first, held) != OnError::Retry)
        return abandon(record);
    if (m_context.poisonIn(first) != noEvent)
        return pool.stuck.push_back(first);
    // It starts over, and so is now the last of those in hand.
    std::vector<Records> inFront;
    while (inFront.size() < pool.finishing.size())
        inFront.push_back(takeFirstRecord(pool.queue));
    inFront.push_back(first);
    pool.queue.insert(pool.queue.begin(), inFront.begin(), inFront.end());
    ++pool.size;
}

} // namespace lab
