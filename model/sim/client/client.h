#pragma once

#include "model/core/scenario/events.h"
#include "model/run/ownership.h"

namespace lab {

/// A consumer only notes that it has read a record. The coordinator looks up that record's epoch.
inline constexpr int anyLeaderEpoch = 0;

/// What a client and its application run in.
struct Host {
    ConsumerId id;
    GroupId group;
    ProcessStatus status = ProcessStatus::Stopped;
    int incarnation = 0;
    /// What ended it, while it is Failed.
    std::optional<Exception> failure{};
    /// The poll thread stands still wherever it is, inside the client or not.
    bool hung = false;
    /// Until then all its other threads stand still as well.
    Time frozenUntil{};
    /// The network's doing, so it outlasts a process.
    Cut cut = Cut::None;
    EventId cutCause = noEvent;

    [[nodiscard]] bool running() const { return status == ProcessStatus::Running; }
    [[nodiscard]] Address address() const { return {id, incarnation}; }
    bool operator==(const Host&) const = default;
};

/// All that a client knows of its application: Kafka's ConsumerRebalanceListener, and where to throw.
class Listener {
public:
    virtual void onPartitionsAssigned(const Partitions& /*added*/) {}
    /// The client holds on to them until a commitSync() from here has returned.
    virtual void onPartitionsRevoked(const Partitions& partitions) = 0;
    virtual void onPartitionsLost(const Partitions& /*partitions*/) {}
    /// These had no committed offset, and now start where auto.offset.reset says.
    virtual void onFirstPositions(const std::vector<PartitionOffset>& /*positions*/) {}
    /// commitSync() has thrown, and the client goes on.
    virtual void onCommitFailed(Exception /*exception*/) {}
    /// poll() or commitSync() has thrown, and the client is of no more use.
    virtual void onFatal(Exception exception) = 0;

    struct Unstarted {
        std::vector<Records> records;
        /// When it took up the record before them.
        std::optional<Time> busySince;
    };
    /// Keeps the record in hand, and gives up the rest of what poll() lent it.
    virtual Unstarted giveBack() = 0;

protected:
    ~Listener() = default;
};

/// All that an application knows of its client: Kafka's consumer API. Nothing blocks in a simulation, so a
/// call that would block says so, and the application asks again whenever its thread is woken.
class Client {
public:
    enum class Polled { Waiting, Records, Woken };

    virtual void listen(Listener& listener) = 0;
    /// enable.auto.commit. Unlike in Kafka, it may change under a running client.
    virtual void setAutoCommit(bool enabled) = 0;
    /// Fills `records`, which has to be empty. librdkafka hands out one record at each poll(). So that a
    /// record costs no step, it lends up to `most`, which stand for as many calls.
    virtual Polled poll(std::vector<Records>& records, std::int64_t most) = 0;
    /// Takes back what it lent and the application has not begun.
    virtual void recall() {}
    /// Where enable.auto.offset.store is off.
    virtual void store(PartitionOffset /*next*/) {}
    /// In a share group.
    virtual void acknowledge(const Records& /*records*/, AcknowledgeType /*type*/) {}
    /// The present callback does not return until the second is called. Call nothing else in between but a
    /// commit.
    virtual void holdCallback() = 0;
    virtual void releaseCallback() = 0;
    /// The poll() that is waiting runs out of time, and returns nothing.
    virtual void endPoll() = 0;
    [[nodiscard]] virtual Partitions assignment() const = 0;
    /// Makes poll() return Woken from now on.
    virtual void wakeup() = 0;
    /// Without offsets, these commit how far poll() has handed out, not how far the application has come.
    virtual void commitSync() = 0;
    virtual void commitSync(std::vector<PartitionOffset> offsets) = 0;
    virtual void commitAsync() = 0;
    /// Whether a commit still blocks the thread, which may call nothing else until it does not.
    virtual bool awaitCommit() = 0;
    /// These three pass over a partition that is not assigned.
    virtual void seek(PartitionOffset position) = 0;
    virtual void pause(const Partitions& partitions) = 0;
    virtual void resume(const Partitions& partitions) = 0;
    /// Only just before close(), which does the leaving. That then has no position to auto-commit.
    virtual void unsubscribe() = 0;
    /// Returns true once it is closed.
    virtual bool close(CloseOperation operation) = 0;

    /// The current cause is why the thread stays away from poll(), should that last too long.
    virtual void explainAbsence() = 0;
    /// The process ends, whether the client was closed or not.
    virtual void exit(ProcessStatus status) = 0;

protected:
    ~Client() = default;
};

} // namespace lab
