#include "app/services/comparison/background_jobs.h"

#include <QtConcurrentMap>

#include <atomic>
#include <cmath>
#include <deque>

namespace lab {

struct BackgroundJobs::Batch {
    struct Slot {
        Job job;
        std::atomic<Time> reached{};
        std::string error;
    };
    std::deque<Slot> work;
    Time until{};
    Part part;
    std::atomic<bool> cancelled = false;
};

BackgroundJobs::BackgroundJobs(QObject* parent) : QObject(parent) {
    m_ticks.setInterval(100);
    connect(&m_ticks, &QTimer::timeout, this, &BackgroundJobs::progressed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &BackgroundJobs::deliver);
}

BackgroundJobs::~BackgroundJobs() {
    drop();
}

QThreadPool& BackgroundJobs::pool() {
    static QThreadPool threads;
    return threads;
}

void BackgroundJobs::start(std::vector<Job> jobs, Time until, std::function<void()> done, Part part) {
    drop();
    m_batch = std::make_shared<Batch>();
    m_batch->until = std::max(until, Time(1));
    m_batch->part = part;
    for (Job& job : jobs)
        m_batch->work.emplace_back().job = std::move(job);
    m_done = std::move(done);
    m_failure.clear();
    // The threads share the batch, so one that is dropped can wind down without being waited for.
    m_watcher.setFuture(QtConcurrent::map(&pool(), m_batch->work, [batch = m_batch](Batch::Slot& slot) {
        try {
            if (!batch->cancelled)
                slot.job([&](Time time) {
                    slot.reached = std::min(time, batch->until);
                    return !batch->cancelled;
                });
        } catch (const std::exception& error) {
            slot.error = error.what();
        }
        slot.reached = batch->until;
    }));
    m_ticks.start();
    emit changed();
    emit progressed();
}

void BackgroundJobs::drop() {
    if (m_batch)
        m_batch->cancelled = true;
    m_batch.reset();
    m_done = {};
    m_ticks.stop();
}

void BackgroundJobs::cancel() {
    if (!busy())
        return;
    drop();
    m_failure = tr("Cancelled.");
    emit changed();
}

void BackgroundJobs::reset() {
    drop();
    m_failure.clear();
    emit changed();
}

void BackgroundJobs::finish(const std::function<void(double)>& report) {
    while (busy()) {
        while (report && !pool().waitForDone(m_ticks.interval()))
            report(progress());
        m_watcher.waitForFinished();
        deliver();
    }
}

void BackgroundJobs::deliver() {
    if (!busy() || !m_watcher.future().isFinished())
        return;
    for (const Batch::Slot& slot : m_batch->work)
        if (!slot.error.empty())
            m_failure = tr("The simulation failed: %1").arg(QString::fromStdString(slot.error));
    const std::function<void()> done = m_done;
    drop();
    if (done && m_failure.isEmpty())
        done();
    emit changed();
}

double BackgroundJobs::progress() const {
    if (!m_batch)
        return 0;
    double sum = 0;
    for (const Batch::Slot& slot : m_batch->work)
        sum += static_cast<double>(slot.reached.load().count());
    return std::lerp(m_batch->part.first, m_batch->part.second,
                     sum / static_cast<double>(m_batch->until.count()) /
                         static_cast<double>(std::max<std::size_t>(m_batch->work.size(), 1)));
}

} // namespace lab
