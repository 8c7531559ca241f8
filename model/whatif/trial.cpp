#include "model/whatif/trial.h"

#include "model/core/base/limits.h"
#include "model/whatif/script.h"

#include <utility>

namespace lab::whatif {
namespace {

/// In a deploy, between one process's start and the next one's stop.
constexpr Time breather = 10s;
constexpr Time recovery = 1min;

/// When the last thing that the scenario sets off is done.
Time busyUntil(const Scenario& scenario) {
    Time until{};
    for (const GroupSpec& group : scenario.groups)
        for (const ConsumerSpec& consumer : group.consumers)
            until = std::max(until, consumer.start);
    for (const TimedAction& entry : scenario.timeline) {
        Time length{};
        if (const auto* process = std::get_if<action::Process>(&entry.action))
            length = process->after;
        if (const auto* roll = std::get_if<action::RollingRestart>(&entry.action))
            length =
                roll->after + roll->every * (std::ssize(processesAt(scenario, roll->group, entry.at)) - 1);
        until = std::max(until, entry.at + length);
    }
    return until;
}

/// When the group has had time to recover from the last action, which if it is a kill it must first notice.
Time recoveredBy(const Scenario& scenario) {
    Time unnoticed{};
    if (const auto* last = std::get_if<action::Process>(&scenario.timeline.back().action)) {
        const Setup setup = setupAt(scenario, never);
        for (const ConsumerId id : setup.consumersNamed(last->consumer))
            unnoticed = std::max(unnoticed, setup.consumerConfig(id).sessionTimeout);
    }
    return busyUntil(scenario) + unnoticed + recovery;
}

} // namespace

Time Subject::trialStart(std::size_t moment) const {
    return trialActions == 0
               ? never
               : scenario.timeline.at(scenario.timeline.size() - trialActions).at + delays.at(moment);
}

Scenario Subject::at(std::size_t moment) const {
    Scenario run = scenario;
    // One trial restarts the timers that the next one meets, so the gaps between them vary too, each in
    // another order.
    std::size_t part = 0;
    Time last = -1s;
    Time delay{};
    for (TimedAction& entry : std::span(run.timeline).last(trialActions)) {
        if (std::exchange(last, entry.at) != entry.at)
            delay += delays.at(moment * (4 * part++ + 1) % delays.size());
        entry.at = std::min(entry.at + delay, limits::duration);
    }
    return run;
}

void leaveTimeToRecover(Subject& run) {
    if (run.trialActions > 0)
        run.scenario.duration =
            std::clamp(recoveredBy(run.scenario), run.scenario.duration, limits::duration);
}

Verdict addTrials(Subject& run, const std::set<Trial>& trials, Time downtime, Time after) {
    const std::string& group = run.group;
    Scenario& tried = run.scenario;
    for (const Trial trial : trials) {
        const Time busy = std::max(busyUntil(tried), after);
        const Time at = busy == 0s ? 15s : Time(std::chrono::ceil<std::chrono::seconds>(busy) + 30s);
        const std::vector<std::string> running = processesAt(tried, group, never);
        if (running.empty() && trial != Trial::ScaleUp)
            return Problem{Problem::Kind::NotRunning, "group", group};
        Action action = action::RollingRestart{group, downtime + breather, downtime};
        if (trial == Trial::ScaleUp) {
            action = newcomers(tried, group, 1).front();
        } else if (trial == Trial::Crash) {
            action = action::Process{action::Process::Verb::Kill, running.front()};
        }
        if (auto problem = setupAt(tried, never).apply(action))
            return problem;
        insert(tried, at, std::move(action));
        tried.duration = std::max(tried.duration, recoveredBy(tried));
        if (tried.duration > limits::duration)
            return Problem{Problem::Kind::OverLimit, "duration", {}, "30"};
    }
    run.trialActions += trials.size();
    return std::nullopt;
}

} // namespace lab::whatif
