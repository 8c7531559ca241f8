#pragma once

#include "model/sim/application/application.h"

namespace lab {

/// The plain application: one thread that polls, processes or hands to its workers, and commits.
class PollLoop final : public Application {
public:
    using Application::Application;

    void onAlarm(ApplicationAlarm alarm) override;
    void bookWorkers() override;
    void stop(bool restarting, event::StopRequested::Change change) override;
    void recheckRecords() override;

private:
    void onPartitionsRevoked(const Partitions& partitions) override;
    void onFatal(Exception exception) override;

    bool advance() override;
    bool poll();
    void beginStretch();
    void commitByHand(const Records& last);

    // errors.cpp
    /// Returns what the application does about it, having taken care of a crash and of close().
    OnError recordThrows(const Records& record, std::int64_t held);
    void batchThrows();
    void abandonAll() override;

    // workers.cpp
    void handOver();
    void runWorkers();
    void workerThrows();
};

} // namespace lab
