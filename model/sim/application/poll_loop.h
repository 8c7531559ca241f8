#pragma once

#include "model/sim/application/application.h"

namespace lab {

/// The plain application: one thread that polls, processes or hands to its workers, and commits.
class PollLoop final : public Application {
public:
    using Application::Application;

    void onAlarm(ApplicationAlarm alarm) override;
    void bookWorkers() override;
    void freezeWorkers() override;
    void stop(bool restarting, event::StopRequested::Change change) override;
    void recheckRecords() override;

private:
    /// How often it commits what its workers have finished.
    static constexpr Time commitEvery = 1s;

    void onPartitionsRevoked(const Partitions& partitions) override;
    void onCommitFailed(Exception exception) override;
    void onFatal(Exception exception) override;
    void onProcessed(const Records& records) override;

    bool advance() override;
    bool poll();
    [[nodiscard]] std::int64_t recordsWanted() const;
    void store(const std::vector<Records>& records);
    void finishRevoking(const Partitions& partitions);
    void beginStretch();
    void commitByHand(const Records& last);

    void acknowledge(const std::vector<Records>& records, AcknowledgeType type);
    void planRenewal();

    // errors.cpp
    /// Returns what the application does about it, having taken care of a crash and of close().
    OnError recordThrows(const Records& record, std::int64_t held);
    void batchThrows();
    void abandonAll() override;

    // workers.cpp
    void handOver();
    void runWorkers();
    void workerThrows();

    // oversight.cpp: a bounded queue, commits of finished work, and draining
    void onPartitionsAssigned(const Partitions& added) override;
    void onPartitionsLost(const Partitions& partitions) override { letGo(partitions); }
    void limitQueue();
    /// How many records the workers have to finish before it resumes, if it has paused.
    [[nodiscard]] std::optional<std::int64_t> untilResume() const;
    void noteFinished(const Records& records);
    /// Returns whether it had anything to commit.
    bool commitFinished();
    /// Returns whether the revoked callback has to wait.
    bool beginDrain(const Partitions& partitions);
    bool endDrain();
    void letGo(const Partitions& partitions);
};

} // namespace lab
