#pragma once

#include "model/core/protocol/messages.h"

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
    Thaw,
    DownstreamBack,
    ShareFetchWait,
    LockDeadline,
};
enum class GroupAlarm : std::uint8_t {
    JoinDeadline,
    SyncDeadline,
    SessionDeadline,
    RevocationDeadline,
    MemberSyncDeadline
};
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
enum class ApplicationAlarm : std::uint8_t {
    StretchDone,
    WorkersDue,
    PollTimeout,
    BackOffOver,
    ShutdownTimeout,
    CommitDue,
    DrainTimeout,
    RenewalDue,
};
enum class PodAlarm : std::uint8_t {
    ContainerStart,
    Ready,
    Available,
    Probe,
    Sigterm,
    Sigkill,
    Autoscale,
    Activate
};

/// What a timer stands for when it fires.
struct Alarm {
    using Kind = std::variant<WorldAlarm, GroupAlarm, ClientAlarm, ApplicationAlarm, PodAlarm>;
    Kind kind{};
    /// The index of the topic, producer, consumer or group.
    int owner = 0;
    /// A broker id, a member's serial number, or the consumer whose pod it is.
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
        template <class Content>
        Flight(Time at, std::uint64_t place, const Header& header, Content&& body, Time sentAt, EventId cause)
            : arrivesAt(at), order(place), message{header, std::forward<Content>(body), sentAt, cause} {}
        Time arrivesAt;
        std::uint64_t order;
        Message message;
        bool operator==(const Flight&) const = default;
    };

    void set(Timer& timer, Time now, Time deadline, const Alarm& alarm);
    void cancel(Timer& timer) {
        if (owns(timer))
            m_slots[timer.slot].due = never;
        timer = {.slot = timer.slot, .order = timer.order};
    }
    [[nodiscard]] bool isSet(const Timer& timer) const {
        return owns(timer) && m_slots[timer.slot].due != never;
    }
    /// Every message takes the same time, so they arrive in the order of posting.
    template <class Content>
    Message& post(Time now, Time latency, const Header& header, Content&& body, EventId cause) {
        return m_posted
            .emplace_back(now + latency, ++m_lastOrder, header, std::forward<Content>(body), now, cause)
            .message;
    }

    /// Finds what is next, which those below go by. Call it after each step.
    void settle();
    [[nodiscard]] Time nextTime() const { return m_next.at; }
    [[nodiscard]] bool nextIsMessage() const { return m_nextIsMessage; }
    /// It stays in place until settle().
    Message& takeMessage() { return m_arriving[m_arrived++].message; }
    Alarm takeAlarm() {
        m_slots[m_next.slot].due = never;
        return m_slots[m_next.slot].alarm;
    }
    [[nodiscard]] const Alarm& nextAlarm() const { return m_slots[m_next.slot].alarm; }
    /// In place of takeAlarm(). Its owner's handle still holds.
    void putOffAlarm(Time until);
    [[nodiscard]] std::vector<Flight> flights() const;

    bool operator==(const Agenda&) const = default;

private:
    struct Entry {
        Time at{};
        std::uint64_t order = 0;
        std::uint32_t slot = 0;
        bool operator>(const Entry& other) const {
            return at != other.at ? at > other.at : order > other.order;
        }
        bool operator==(const Entry&) const = default;
    };
    struct Slot {
        Alarm alarm;
        /// `never` once it has fired or been cancelled.
        Time due{};
        std::uint64_t order = 0;
        /// The time of its entry in the heap.
        Time listedAt{};
        bool operator==(const Slot&) const = default;
    };

    [[nodiscard]] bool owns(const Timer& timer) const {
        return timer.order != 0 && m_slots[timer.slot].order == timer.order;
    }
    void list(std::vector<Entry>& heap, std::uint32_t slot);
    /// Moves the first entry to where its timer now belongs, or drops it.
    void tidy(std::vector<Entry>& heap);

    // Most timers are put off or cancelled long before they are due. That changes only the slot, and its
    // entry in the heap is put right if it comes to the top. The few short ones, which do fire, have a heap
    // of their own.
    std::vector<Entry> m_short;
    std::vector<Entry> m_long;
    std::vector<Slot> m_slots;
    std::vector<std::uint32_t> m_freeSlots;
    // Two queues take turns, so that posting does not move the message that is being handled.
    std::vector<Flight> m_arriving;
    std::size_t m_arrived = 0;
    std::vector<Flight> m_posted;
    std::uint64_t m_lastOrder = 0;
    Entry m_next{never};
    bool m_nextIsMessage = false;
};

} // namespace lab
