#pragma once

#include "model/core/scenario/scenario.h"

/// The one answer to "who reads this partition?", whatever the coordinator believes.
namespace lab {

/// Whose messages a network fault drops.
enum class Cut { None, Coordinator, Everything };
/// What a disconnect or a reconnect leaves.
inline Cut cutFor(const action::Process& action) {
    return action.verb == action::Process::Verb::Reconnect ? Cut::None
           : action.fromCoordinator                        ? Cut::Coordinator
                                                           : Cut::Everything;
}

/// What a consumer's process holds.
struct Holding {
    Partitions held{};
    /// When it last gained partitions.
    EventId since = noEvent;
    bool hung = false;
    Cut cut = Cut::None;

    [[nodiscard]] bool reads() const { return !hung && cut != Cut::Everything; }
    bool operator==(const Holding&) const = default;
};

/// The consumers that hold one partition.
struct Readership {
    /// Not valid() while it is unread.
    ConsumerId reader{};
    /// One that reads it too, in a share group or not having heard that it is out.
    ConsumerId rival{};
    /// One that holds it without reading.
    ConsumerId stalled{};
    std::int16_t readers = 0;
    /// The stalled one reaches no broker; otherwise it is hung.
    bool cutOff = false;

    /// Takes its holders in the order of `since`.
    void add(ConsumerId consumer, const Holding& holding) {
        if (holding.reads()) {
            rival = reader;
            reader = consumer;
            ++readers;
        } else {
            stalled = consumer;
            cutOff = holding.cut == Cut::Everything;
        }
    }
    /// The one whose position counts.
    [[nodiscard]] ConsumerId holder() const { return reader.valid() ? reader : stalled; }
    bool operator==(const Readership&) const = default;
};

} // namespace lab
