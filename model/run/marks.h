#pragma once

#include "model/core/scenario/setup.h"
#include "model/run/lag_series.h"
#include "model/run/moment.h"

#include <array>
#include <deque>

namespace lab {

/// A moment worth going back to.
struct Mark {
    enum class Kind { Act, Rebalance, Error, Duplicate, Loss };
    Moment moment;
    /// For duplicates and losses, which are seen in the samples, the last event that can explain them.
    EventId event = noEvent;
    /// Not valid() for an action or an error.
    GroupId group{};
    /// Records, or for a rebalance its place among the group's.
    std::int64_t count = 0;
    /// When a rebalance ended.
    std::optional<Moment> end{};
    bool operator==(const Mark&) const = default;
};

/// The marks of a run, each kind in order. The oldest of a kind go when there are too many.
class Marks {
public:
    /// Takes the events of a new step, and the metrics after it.
    void observe(Moment moment, std::span<const Event> step, const Metrics& metrics);
    /// Takes a group's samples, of which the last is new.
    void observe(GroupId group, std::span<const Tally> samples, const Setup& names,
                 const std::deque<Event>& events);
    void forgetAfter(Moment moment, const Metrics& metrics);

    [[nodiscard]] const std::deque<Mark>& of(Mark::Kind kind) const {
        return m_marks.at(static_cast<std::size_t>(kind));
    }
    /// Changes whenever the marks do.
    [[nodiscard]] std::int64_t revision() const { return m_revision; }

private:
    struct Seen {
        std::size_t rebalances = 0;
        bool open = false;
    };

    std::deque<Mark>& edit(Mark::Kind kind);
    void add(Mark::Kind kind, const Mark& mark);
    void followRebalances(GroupId group, Moment moment, std::span<const Event> step, const Metrics& metrics);

    std::array<std::deque<Mark>, 5> m_marks;
    Table<GroupId, Seen> m_seen;
    std::int64_t m_revision = 0;
};

/// Whether an error code is a mishap, rather than a normal turn of the protocol.
bool isMishap(ErrorCode error);

} // namespace lab
