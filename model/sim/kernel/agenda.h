#pragma once

#include "model/core/protocol/messages.h"

#include <span>

namespace lab {

enum class WorldAlarm : std::uint8_t {
    ProducerTick,
    FetchWait,
    RetentionCheck,
    OffsetsCheck,
    LeaderCheck,
    BrokerFenced,
    DelayOver,
    RestartTurn,
    StartProcess,
};
enum class GroupAlarm : std::uint8_t { JoinDeadline, SyncDeadline, SessionDeadline, RevocationDeadline };
enum class ClientAlarm : std::uint8_t {
    HeartbeatDue,
    PollDeadline,
    MetadataStale,
    RequestTimeout,
    BackoffOver,
    CommitDeadline,
    /// Something has come due that poll() or close() will find for itself.
    WakePoll,
};
enum class ApplicationAlarm : std::uint8_t { StretchDone, WorkersDue };

/// What a timer stands for when it fires.
struct Alarm {
    using Kind = std::variant<WorldAlarm, GroupAlarm, ClientAlarm, ApplicationAlarm>;
    Kind kind{};
    /// The index of the topic, producer, consumer or group.
    int owner = 0;
    /// A broker id, or a member's serial number.
    int detail = 0;
    EventId cause = noEvent;
    bool operator==(const Alarm&) const = default;
};

/// Its owner's handle on an alarm. Setting it again replaces the earlier alarm.
struct Timer {
    Time startedAt{};
    /// Stays as it was after the alarm has fired; `never` once cancelled.
    Time deadline = never;
    std::uint32_t slot = 0;
    std::uint64_t order = 0;
    bool operator==(const Timer&) const = default;
};

/// All that is yet to happen, ordered by time and then by when it was scheduled.
class Agenda {
public:
    struct Flight {
        Time arrivesAt{};
        std::uint64_t order = 0;
        Message message;
        bool operator==(const Flight&) const = default;
    };

    void set(Timer& timer, Time now, Time deadline, const Alarm& alarm);
    void cancel(Timer& timer);
    [[nodiscard]] bool isSet(const Timer& timer) const {
        return timer.order != 0 && m_slots[timer.slot].order == timer.order;
    }
    /// Every message takes the same time, so they arrive in the order of posting.
    Message& post(Time arrivesAt);

    [[nodiscard]] Time nextTime() const;
    [[nodiscard]] bool nextIsMessage() const;
    Message takeMessage();
    Alarm takeAlarm();
    [[nodiscard]] std::span<const Flight> flights() const {
        return std::span(m_flights).subspan(m_firstFlight);
    }

    bool operator==(const Agenda&) const = default;

private:
    struct Entry {
        Time at{};
        std::uint64_t order = 0;
        std::uint32_t slot = 0;
        [[nodiscard]] bool before(const Entry& other) const {
            return at != other.at ? at < other.at : order < other.order;
        }
        bool operator==(const Entry&) const = default;
    };
    struct Slot {
        Alarm alarm;
        std::uint64_t order = 0;
        std::size_t place = 0;
        bool operator==(const Slot&) const = default;
    };

    void remove(std::uint32_t slot);
    void settle(std::size_t place, Entry entry);

    // A binary heap whose entries can be found again: session timers move at every heartbeat.
    std::vector<Entry> m_heap;
    std::vector<Slot> m_slots;
    std::vector<std::uint32_t> m_freeSlots;
    std::vector<Flight> m_flights;
    std::size_t m_firstFlight = 0;
    std::uint64_t m_lastOrder = 0;
};

} // namespace lab
