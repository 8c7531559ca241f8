#pragma once

#include "model/sim/application/worker_pool.h"
#include "model/sim/client/client.h"
#include "model/sim/kernel/context.h"

namespace lab {

/// What the poll thread does next.
enum class PollPhase {
    Polling,
    /// It holds a batch and is about to take up its next record.
    BatchReady,
    Processing,
    /// Asked to stop, it waits for its workers.
    Draining,
    Closing,
};

/// The records that the last poll() returned.
struct Batch {
    /// Those not yet booked as processed.
    std::vector<Records> remaining;
    std::int64_t size = 0;
    std::int64_t booked = 0;
    /// How many records the running stretch covers. None while a poison record is retried for ever.
    std::int64_t stretch = 0;
    /// When work on the first remaining record began, were it never interrupted.
    Time recordStartedAt{};
    /// Work that an interruption left on that record.
    Time carried{};
    bool operator==(const Batch&) const = default;
};

struct PollLoopState {
    PollPhase phase = PollPhase::Polling;
    bool stopRequested = false;
    /// It closes because a record threw, here or in another member of its process.
    bool failing = false;
    /// The action that makes the next record throw.
    EventId throwCause = noEvent;
    Batch batch{};
    Timer stretch{};
    WorkerPool workers{};

    [[nodiscard]] bool retrying() const { return phase == PollPhase::Processing && batch.stretch == 0; }
    /// Records of the batch that are finished by `now` and not booked yet.
    [[nodiscard]] std::int64_t unbooked(Time now, Time each) const;
    bool operator==(const PollLoopState&) const = default;
};

/// The plain application: one thread that polls, processes or hands to its workers, and commits.
class PollLoop final : Listener {
public:
    PollLoop(Host& host, const AppConfig& config, PollLoopState& state, Client& client, Context& context)
        : m_host(host), m_config(config), m_state(state), m_client(client), m_context(context) {
        client.listen(*this);
    }

    /// Goes on until the thread has to wait.
    void run();
    void onAlarm(ApplicationAlarm alarm);
    /// Books the work done so far. Call it before the thread hangs, or before the config changes.
    void interrupt();
    void bookWorkers();
    void applyConfig() { m_client.setAutoCommit(m_config.commit == CommitMode::Auto); }
    void stop(bool restarting, event::StopRequested::Change change);
    void exit(ProcessStatus status);

    // errors.cpp: when a record throws
    void throwOnce();
    /// Looks again at the records in hand, as one of them may have been poisoned.
    void recheckRecords();
    // What becomes of it when another member of its process fails.
    void closeAfterFailure();
    void abort();

private:
    void onPartitionsRevoked(const Partitions& partitions) override;
    void onFatal(Exception exception) override;

    /// Returns false once it has to wait.
    bool advance();
    bool poll();
    void beginStretch();
    void book();
    void commitByHand(const Records& last);
    void bookRecords(std::vector<Records>& records, std::int64_t count, Time firstDone, Time each);

    // errors.cpp
    /// How many of these come before the first that throws.
    [[nodiscard]] std::int64_t soundAmong(const std::vector<Records>& records) const;
    /// Returns what the application does about it, having taken care of a crash and of close().
    OnError recordThrows(const Records& record, std::int64_t inHand);
    void batchThrows();
    void abandon(std::vector<Records>& records);
    void abandonAll();

    // workers.cpp
    void handOver();
    void runWorkers();
    void workerThrows();

    Host& m_host;
    const AppConfig& m_config;
    PollLoopState& m_state;
    Client& m_client;
    Context& m_context;
};

} // namespace lab
