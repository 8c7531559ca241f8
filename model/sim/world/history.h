#pragma once

#include "model/run/marks.h"
#include "model/run/ownership_log.h"

#include <algorithm>
#include <deque>
#include <functional>
#include <limits>

namespace lab {

/// Picks out steps by their events.
struct StepFilter {
    std::function<bool(std::span<const Event>)> accepts;
    bool needsRoutine = false;
};

/// A run with a cursor that moves both ways. Going back restores a checkpoint and replays.
class History {
public:
    enum class Halt { Arrived, Accepted, OutOfSteps };

    explicit History(Scenario scenario);

    [[nodiscard]] const Scenario& scenario() const { return m_scenario; }
    [[nodiscard]] const World& world() const { return m_world; }
    [[nodiscard]] Moment moment() const { return Moment::of(m_world); }
    /// The furthest time that has been simulated.
    [[nodiscard]] Time reached() const { return m_frontier.time; }
    [[nodiscard]] Moment frontier() const { return m_frontier; }
    /// A world that knows the name of everything up to there, also of what comes after the cursor.
    [[nodiscard]] const World& names() const { return m_names; }
    /// Stored events up to there, so also those after the cursor. The oldest go when there are too many.
    [[nodiscard]] const std::deque<Event>& events() const { return m_events; }
    /// Null for one that is not kept.
    [[nodiscard]] const Event* event(EventId id) const;
    /// The stored events of one step.
    [[nodiscard]] std::vector<Event> eventsOfStep(std::int64_t step) const;
    /// How many of them lie at or before the cursor.
    [[nodiscard]] std::size_t eventsSoFar() const;
    /// The events of the step that the last advance() accepted.
    [[nodiscard]] std::span<const Event> acceptedEvents() const { return m_sink.events; }
    [[nodiscard]] const LagSeries& lag() const { return m_lag; }
    [[nodiscard]] const OwnershipLog& ownership() const { return m_ownership; }
    [[nodiscard]] const Marks& marks() const { return m_marks; }
    /// The latest checkpoint from which a replay gives that moment's step.
    [[nodiscard]] const World& worldBefore(Moment moment) const {
        return m_checkpoints[checkpointBefore(moment)];
    }

    /// Moves forward to `target`, or until the filter accepts a step, in at most `budget` steps.
    Halt advance(Moment target, const StepFilter& filter = {},
                 std::int64_t budget = std::numeric_limits<std::int64_t>::max());
    /// Restores the checkpoint from which advance() reaches `target` soonest, if the cursor is not that.
    void rewindFor(Moment target);
    void seek(Moment target);
    /// Fewer checkpoints take less memory, and make going back slower. It keeps at least two.
    void limitCheckpoints(std::size_t most) { m_mostCheckpoints = std::max<std::size_t>(most, 2); }

    /// The next step that the filter accepts, within `horizon` and `budget`, without moving.
    [[nodiscard]] std::optional<Moment> findNext(const StepFilter& filter, Time horizon,
                                                 std::int64_t budget) const;
    /// The last accepted step before the cursor. Routine events are sought by replaying `budget` steps at
    /// most.
    [[nodiscard]] std::optional<Moment> findPrevious(const StepFilter& filter, std::int64_t budget) const;

    /// Replaces the timeline. What was simulated from the first difference on is forgotten; the cursor
    /// goes back there if it had passed it.
    void setTimeline(Timeline timeline);

private:
    void keepNew();
    void checkpoint();
    [[nodiscard]] std::size_t checkpointBefore(Moment moment) const;

    Scenario m_scenario;
    EventSink m_sink;
    World m_world;
    World m_names;
    Moment m_frontier;
    std::deque<Event> m_events;
    std::vector<World> m_checkpoints;
    std::int64_t m_checkpointEvery;
    std::size_t m_mostCheckpoints = 256;
    LagSeries m_lag;
    OwnershipLog m_ownership;
    Marks m_marks;
};

} // namespace lab
