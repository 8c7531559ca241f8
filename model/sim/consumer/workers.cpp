#include "model/sim/consumer/client.h"

#include <algorithm>
#include <utility>

namespace lab {

/// To the poll thread these records are now done, and so they are to its commits.
void Client::handOver() {
    Batch& batch = m_process.batch;
    const Records last = batch.remaining.back();
    bookWorkers();
    for (const Records& records : std::exchange(batch.remaining, {}))
        m_process.workers.push(records);
    batch.booked = batch.size;
    if (m_consumer.app.commit == CommitMode::EachRecord)
        commit(CommitPurpose::Sync, positions());
    else
        commitByHand(last);
    runWorkers();
}

void Client::bookWorkers() {
    WorkerPool& pool = m_process.workers;
    const Time each = m_consumer.app.processing;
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

/// Call it after bookWorkers(). A record throws once it is the oldest in hand.
void Client::runWorkers() {
    WorkerPool& pool = m_process.workers;
    const Time each = m_consumer.app.processing;
    while (m_consumer.running()) {
        // With the workers switched off, one stays to finish the queue.
        const std::int64_t threads = std::max(m_consumer.app.workers, 1) - std::ssize(pool.stuck);
        pool.finishing.resize(static_cast<std::size_t>(std::clamp<std::int64_t>(threads, 0, pool.size)),
                              never);
        for (Time& done : pool.finishing)
            done = std::clamp(done, m_context.now(), m_context.now() + each);
        if (pool.finishing.empty())
            return m_context.cancel(pool.due);
        const std::int64_t sound = m_process.throwCause != noEvent ? 0 : m_context.beforePoison(pool.queue);
        if (sound > 0)
            return setTimer(pool.due, pool.doneAt(sound - 1, each) - m_context.now(),
                            Alarm::Kind::WorkersDue);
        workerThrows();
    }
}

void Client::workerThrows() {
    WorkerPool& pool = m_process.workers;
    const bool ends = m_consumer.app.onError == OnError::Crash || m_consumer.app.onError == OnError::Close;
    const std::int64_t inHand = ends ? pool.size : 1;
    std::vector<Records> record{pool.takeFirst()};
    const Records first = record.front();
    if (recordThrows(first, inHand) != OnError::Retry)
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

void Client::dropWorkers() {
    WorkerPool& pool = m_process.workers;
    bookWorkers();
    abandon(pool.queue);
    abandon(pool.stuck);
    m_context.cancel(pool.due);
    pool = {};
}

} // namespace lab
