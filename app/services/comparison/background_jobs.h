#pragma once

#include "model/whatif/score.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace lab {

/// Simulations on all cores, off the calling thread. A browser has no other thread, so there they run in
/// slices between frames. Each writes to a place of its own, so the result does not depend on their order.
class BackgroundJobs : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Jobs belong to a comparison or a sweep.")
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    /// From 0 to 1.
    Q_PROPERTY(double progress READ progress NOTIFY progressed)
    /// Why the last ones gave no result, if they did not.
    Q_PROPERTY(QString failure READ failure NOTIFY changed)

public:
    /// It owns, or shares, all that it touches.
    using Job = std::function<whatif::Task<>()>;

    /// The progress at the start and at the end of some jobs, where others come before or after them.
    using Part = std::pair<double, double>;

    explicit BackgroundJobs(QObject* parent = nullptr);
    ~BackgroundJobs() override;

    /// With 0, the jobs that start from now on run as in a browser.
    static void setThreads(int count);
    static void waitForThreads();

    /// Drops any that are under way. Each job simulates up to `until`. `done` is called on this thread.
    void start(std::vector<Job> jobs, Time until, std::function<void()> done = {}, Part part = {0, 1});
    Q_INVOKABLE void cancel();
    /// The same, without a word.
    void reset();
    /// Blocks until all is done, for a caller without a window, who is told the progress now and then.
    void finish(const std::function<void(double)>& report = {});

    [[nodiscard]] bool busy() const { return m_batch != nullptr; }
    [[nodiscard]] double progress() const;
    [[nodiscard]] QString failure() const { return m_failure; }

signals:
    void changed();
    void progressed();

private:
    struct Batch;
    void drop();
    /// Gives a slice of time to jobs that have no thread, and delivers once all are done.
    void attend();

    std::shared_ptr<Batch> m_batch;
    std::function<void()> m_done;
    QTimer m_ticks;
    QElapsedTimer m_sinceReport;
    QString m_failure;
};

} // namespace lab
