#pragma once

#include "model/core/base/boxed.h"
#include "model/run/fates.h"
#include "model/sim/application/pace.h"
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
    /// It sleeps before it tries a record again.
    Sleeping,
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

/// What an application needs to keep its workers in check.
struct Oversight {
    /// For each partition that it holds, the offset after the last record that they have finished.
    std::map<TopicPartition, Offset> finished{};
    /// It runs out once those are to be committed.
    Timer commit{};
    bool paused = false;
    /// What the revoked callback was given, while it waits for them.
    Partitions revoked{};
    Timer drain{};
    bool operator==(const Oversight&) const = default;
};

struct ApplicationState {
    PollPhase phase = PollPhase::Polling;
    bool stopRequested = false;
    /// It closes because a record threw, here or in another member of its process.
    bool failing = false;
    /// A commit has failed, and it takes that as fatal.
    bool commitFailed = false;
    /// The action that makes the next record throw.
    EventId throwCause = noEvent;
    Batch batch{};
    Timer stretch{};
    WorkerPool workers{};
    /// From its first records for workers on.
    Boxed<Oversight> oversight{};
    /// From its first batch on, if it renews locks.
    Boxed<Timer> renewal{};

    [[nodiscard]] bool retrying() const { return phase == PollPhase::Processing && batch.stretch == 0; }
    /// Records of the batch that are finished by `now` and not booked yet.
    [[nodiscard]] std::int64_t unbooked(Time now, const AppConfig& app) const;
    /// The batch's records and the workers', with what is finished of them.
    [[nodiscard]] std::vector<InHand> hands(ConsumerId id, Time now, const AppConfig& app) const;
    bool operator==(const ApplicationState&) const = default;
};

/// What every application is: one thread that gets batches from its client and works through them.
class Application : protected Listener {
public:
    struct Parts {
        Host& host;
        const AppConfig& config;
        ApplicationState& state;
        Client& client;
        Context& context;
    };

    explicit Application(const Parts& parts)
        : m_host(parts.host), m_config(parts.config), m_state(parts.state), m_client(parts.client),
          m_context(parts.context) {
        m_client.listen(*this);
    }

    /// Goes on until the thread has to wait.
    void run();
    virtual void onAlarm(ApplicationAlarm alarm) = 0;
    /// Books the work done so far. Call it before the thread hangs, or before the config changes.
    void interrupt();
    virtual void bookWorkers() {}
    /// Its workers stand still until the process thaws.
    virtual void freezeWorkers() {}
    void applyConfig() { m_client.setAutoCommit(m_config.commit == CommitMode::Auto); }
    virtual void stop(bool restarting, event::StopRequested::Change change) = 0;
    void exit(ProcessStatus status);

    void throwOnce();
    /// Looks again at the records in hand, as one of them may have been poisoned.
    virtual void recheckRecords();
    // What becomes of it when another member of its process fails.
    void closeAfterFailure();
    void abort();

protected:
    ~Application() = default;

    /// Returns false once it has to wait.
    virtual bool advance() = 0;
    /// Asks the client for a batch.
    Client::Polled takeBatch(std::int64_t most = std::numeric_limits<std::int64_t>::max());
    Unstarted giveBack() override;
    /// A stretch is the records that are processed in one go, however many: one timer covers it.
    void startStretch(std::int64_t count);
    void book(std::int64_t most = std::numeric_limits<std::int64_t>::max());
    /// Takes the first `count` off the records.
    void bookRecords(std::vector<Records>& records, std::int64_t count, Time firstDone, Time each);
    virtual void onProcessed(const Records& /*records*/) {}
    [[nodiscard]] std::int64_t inHand() const;

    /// How many of these come before the first that throws.
    [[nodiscard]] std::int64_t soundAmong(const std::vector<Records>& records) const;
    /// Records that the first of these throws.
    void recordFailure(const Records& record, OnError reaction, std::int64_t abandoned,
                       Shared<event::RecordFailed::Handling> handling = {});
    void abandon(std::vector<Records>& records);
    virtual void abandonAll();

    Host& m_host;
    const AppConfig& m_config;
    ApplicationState& m_state;
    Client& m_client;
    Context& m_context;
};

} // namespace lab
