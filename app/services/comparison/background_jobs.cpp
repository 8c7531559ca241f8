#include "app/services/comparison/background_jobs.h"

#include <QDeadlineTimer>
#if QT_CONFIG(thread)
#include <QThreadPool>
#endif

#include <atomic>
#include <cmath>
#include <deque>

namespace lab {
namespace {

constexpr int millisOfSlice = 20;
constexpr int millisBetweenLooks = 5;
constexpr int millisBetweenReports = 100;

#if QT_CONFIG(thread)
bool threaded = true;

/// Not the global one: Qt's painter waits for that, and the window would freeze behind a long job.
QThreadPool& jobThreads() {
    static QThreadPool threads;
    return threads;
}
#endif

} // namespace

struct BackgroundJobs::Batch {
    struct Slot {
        Job job;
        std::optional<whatif::Task<>> task;
        std::atomic<Time> reached{};
        std::string error;
    };

    /// Returns false once that job is done.
    bool step(Slot& slot) {
        try {
            if (!slot.task)
                slot.task.emplace(slot.job());
            if (slot.task->step()) {
                slot.reached = std::min(slot.task->reached(), until);
                return true;
            }
            slot.task->finish();
        } catch (const std::exception& error) {
            slot.error = error.what();
        }
        slot.task.reset();
        slot.reached = until;
        ++finished;
        return false;
    }

    std::deque<Slot> work;
    Time until{};
    Part part;
    bool sliced = true;
    std::atomic<std::size_t> finished = 0;
    std::atomic<bool> cancelled = false;
};

BackgroundJobs::BackgroundJobs(QObject* parent) : QObject(parent) {
    connect(&m_ticks, &QTimer::timeout, this, &BackgroundJobs::attend);
}

BackgroundJobs::~BackgroundJobs() {
    drop();
}

void BackgroundJobs::setThreads([[maybe_unused]] int count) {
#if QT_CONFIG(thread)
    threaded = count > 0;
    jobThreads().setMaxThreadCount(std::max(count, 1));
#endif
}

void BackgroundJobs::waitForThreads() {
#if QT_CONFIG(thread)
    jobThreads().waitForDone();
#endif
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
#if QT_CONFIG(thread)
    m_batch->sliced = !threaded;
    // The threads share the batch, so one that is dropped can wind down without being waited for.
    for (std::size_t at = 0; threaded && at < m_batch->work.size(); ++at)
        jobThreads().start([batch = m_batch, at] {
            while (!batch->cancelled && batch->step(batch->work[at])) {
            }
        });
#endif
    m_ticks.start(m_batch->sliced ? 0 : millisBetweenLooks);
    m_sinceReport.start();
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
#if QT_CONFIG(thread)
        if (!m_batch->sliced)
            jobThreads().waitForDone(millisBetweenReports);
#endif
        if (report)
            report(progress());
        attend();
    }
}

void BackgroundJobs::attend() {
    Batch& batch = *m_batch;
    for (const QDeadlineTimer slice(millisOfSlice, Qt::PreciseTimer);
         batch.sliced && batch.finished < batch.work.size() && !slice.hasExpired();)
        batch.step(batch.work[batch.finished]);
    if (batch.finished < batch.work.size()) {
        if (m_sinceReport.hasExpired(millisBetweenReports)) {
            m_sinceReport.start();
            emit progressed();
        }
        return;
    }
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
