#pragma once

#include "model/core/base/limits.h"
#include "model/run/run.h"
#include "model/sim/world/world.h"

namespace lab {

/// A simulated run. Going back restores a checkpoint and replays.
class History final : public Run {
public:
    explicit History(Scenario scenario);

    [[nodiscard]] const World& world() const { return m_world; }
    [[nodiscard]] Moment moment() const override { return m_world.moment(); }
    [[nodiscard]] Time end() const override { return limits::duration; }
    [[nodiscard]] Snapshot snapshotAt(Moment moment) const override;
    /// The latest checkpoint from which a replay gives that moment's step.
    [[nodiscard]] const World& worldBefore(Moment moment) const {
        return m_checkpoints[checkpointBefore(moment)];
    }
    /// Reading on from the last call costs only the new steps.
    void replay(std::int64_t first, std::int64_t end,
                const std::function<void(const Event&)>& take) const override;

    Halt advance(Moment target, const StepFilter& filter = {}, std::int64_t budget = unlimited) override;
    [[nodiscard]] std::span<const Event> acceptedEvents() const override { return m_sink.events; }
    void rewindFor(Moment target) override;
    /// Fewer checkpoints take less memory, and make going back slower. It keeps at least two.
    void limitCheckpoints(std::size_t most) { m_mostCheckpoints = std::max<std::size_t>(most, 2); }

    [[nodiscard]] std::optional<Moment> findNext(const StepFilter& filter, Time horizon,
                                                 std::int64_t budget) const override;
    [[nodiscard]] std::optional<Moment> findPrevious(const StepFilter& filter,
                                                     std::int64_t budget) const override;
    [[nodiscard]] Search searchRebalance(Time patience) const override;

    /// Replaces the timeline. What was simulated from the first difference on is forgotten; the cursor
    /// goes back there if it had passed it.
    void setTimeline(Timeline timeline);

private:
    void keepNew();
    void checkpoint();
    [[nodiscard]] std::size_t checkpointBefore(Moment moment) const;

    EventSink m_sink;
    World m_world;
    std::vector<World> m_checkpoints;
    std::int64_t m_checkpointEvery;
    std::size_t m_mostCheckpoints = 256;
    /// Where the last replay() stopped.
    mutable std::optional<World> m_replayed;
};

} // namespace lab
