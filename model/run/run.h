#pragma once

#include "model/run/marks.h"
#include "model/run/ownership_log.h"
#include "model/run/snapshot.h"

#include <deque>
#include <functional>

namespace lab {

/// Picks out steps by their events.
struct StepFilter {
    std::function<bool(std::span<const Event>)> accepts;
    bool needsRoutine = false;
};

/// What views read: events, series and snapshots, with a cursor that moves both ways. A subclass is its
/// source, such as the simulator or a recording of real Kafka.
class Run {
public:
    enum class Halt { Arrived, Accepted, OutOfSteps };
    /// How a search stands.
    struct Sought {
        bool over = true;
        std::optional<Moment> found{};
    };
    /// Each call takes so many more steps.
    using Search = std::function<Sought(std::int64_t)>;
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

    virtual ~Run() = default;

    [[nodiscard]] const Scenario& scenario() const { return m_scenario; }
    /// The cursor.
    [[nodiscard]] virtual Moment moment() const = 0;
    [[nodiscard]] Time now() const { return moment().time; }
    /// The cursor goes no further.
    [[nodiscard]] virtual Time end() const = 0;
    /// At the cursor. The reference holds until the first call after a move.
    [[nodiscard]] const Snapshot& snapshot() const;
    [[nodiscard]] virtual Snapshot snapshotAt(Moment moment) const = 0;

    /// How far the run is known. All that follows reaches up to there, so also beyond the cursor.
    [[nodiscard]] Moment frontier() const { return m_frontier; }
    [[nodiscard]] Time reached() const { return m_frontier.time; }
    [[nodiscard]] const Setup& names() const { return *m_names; }
    /// The stored ones. The oldest go when there are too many.
    [[nodiscard]] const std::deque<Event>& events() const { return m_events; }
    /// Null for one that is not kept.
    [[nodiscard]] const Event* event(EventId id) const;
    [[nodiscard]] std::vector<Event> eventsOfStep(std::int64_t step) const;
    /// How many of them lie at or before the cursor.
    [[nodiscard]] std::size_t eventsSoFar() const;
    /// Empty where the source knows no offsets.
    [[nodiscard]] const LagSeries& lag() const { return m_lag; }
    [[nodiscard]] const OwnershipLog& ownership() const { return m_ownership; }
    [[nodiscard]] const Marks& marks() const { return m_marks; }
    /// Passes on every event of the steps [first, end), routine ones too.
    virtual void replay(std::int64_t first, std::int64_t end,
                        const std::function<void(const Event&)>& take) const;

    /// Moves forward to `target`, or until the filter accepts a step, in at most `budget` steps.
    virtual Halt advance(Moment target, const StepFilter& filter = {}, std::int64_t budget = unlimited) = 0;
    /// The events of the step that the last advance() accepted.
    [[nodiscard]] virtual std::span<const Event> acceptedEvents() const = 0;
    /// Goes to where advance() reaches `target` soonest from, if the cursor is not that.
    virtual void rewindFor(Moment target) = 0;
    void seek(Moment target);

    /// The next step that the filter accepts, within `horizon` and `budget`, without moving.
    [[nodiscard]] virtual std::optional<Moment> findNext(const StepFilter& filter, Time horizon,
                                                         std::int64_t budget) const;
    /// The last accepted step before the cursor. Routine events are sought in `budget` steps at most.
    [[nodiscard]] virtual std::optional<Moment> findPrevious(const StepFilter& filter,
                                                             std::int64_t budget) const;
    /// For the next rebalance beyond the frontier. It gives up `patience` after that or after the last
    /// action.
    [[nodiscard]] virtual Search searchRebalance(Time patience) const;

protected:
    explicit Run(Scenario scenario) : m_scenario(std::move(scenario)) {}
    Run(const Run&) = default;
    // NOLINTNEXTLINE(performance-noexcept-move-constructor): moving a deque allocates.
    Run(Run&&) = default;
    Run& operator=(const Run&) = default;
    Run& operator=(Run&&) = default;

    /// Takes a step beyond the frontier, with how things stand after it.
    void keep(Moment moment, std::span<const Event> step, const Metrics& metrics, const Shared<Setup>& setup);
    /// For a source that learns of more topics or consumers without an event.
    void rename(const Shared<Setup>& setup) {
        m_names = setup;
        m_snapshot.reset();
    }
    /// Takes the sample that is due, one for each group. Nothing can happen before `quietUntil`.
    void sample(std::span<const Fates> groups, Time quietUntil);
    /// Takes the frontier back to the cursor, where things stand so.
    void forgetFuture(const Metrics& metrics, const Shared<Setup>& setup);

    Scenario m_scenario;
    Moment m_frontier;

private:
    Shared<Setup> m_names;
    std::deque<Event> m_events;
    LagSeries m_lag;
    OwnershipLog m_ownership;
    Marks m_marks;
    mutable std::shared_ptr<const Snapshot> m_snapshot;
};

} // namespace lab
