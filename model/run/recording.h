#pragma once

#include "model/run/onlooker.h"
#include "model/run/run.h"

namespace lab {

struct TimedReport {
    Time at{};
    Report report;
};

/// A run that really happened, as far as its consumers and its coordinator reported it. Nothing in it is
/// simulated: it knows no messages, timers, offsets or brokers.
class Recording : public Run {
public:
    static constexpr std::size_t mostReports = 50'000;

    /// The scenario says what there was, and what was done to it. Setup must accept it.
    Recording(Scenario scenario, const std::vector<TimedReport>& reports, Source source = Source::Recording);

    [[nodiscard]] Moment moment() const override { return m_cursor; }
    [[nodiscard]] Time end() const override { return reached(); }
    [[nodiscard]] Snapshot snapshotAt(Moment moment) const override;
    Halt advance(Moment target, const StepFilter& filter = {}, std::int64_t budget = unlimited) override;
    [[nodiscard]] std::span<const Event> acceptedEvents() const override { return m_accepted; }
    void rewindFor(Moment target) override;

protected:
    /// Takes a scenario that has all of the last one, in the same order, and more.
    void grow(Scenario scenario);
    /// Takes what happened after all that is known, up to `end`.
    void append(const std::vector<TimedReport>& reports, Time end);

private:
    void take(std::vector<Event> all, Time end);
    void follow(Moment moment) const;

    /// How things stood at the last snapshot, from which a later one goes on.
    mutable Onlooker m_onlooker;
    Moment m_cursor;
    std::vector<Event> m_accepted;
};

} // namespace lab
