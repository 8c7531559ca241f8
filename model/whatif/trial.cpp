#include "model/whatif/trial.h"

#include "model/base/limits.h"
#include "model/scenario/checks.h"
#include "model/whatif/script.h"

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

} // namespace

Verdict addTrials(Scenario& scenario, const Trials& trials, const std::string& group, Time after) {
    if (trials.chosen.empty())
        return std::nullopt;
    Scenario tried = scenario;
    for (const Trial trial : trials.chosen) {
        Setup setup = setupAt(tried, never);
        if (auto problem = checkKnown(setup.groups(), Problem::Kind::UnknownGroup, "group", group))
            return problem;
        const Time busy = std::max(busyUntil(tried), after);
        const Time at = busy == 0s ? 15s : Time(std::chrono::ceil<std::chrono::seconds>(busy) + 30s);
        const std::vector<std::string> running = processesAt(tried, group, never);
        if (running.empty() && trial != Trial::ScaleUp)
            return Problem{Problem::Kind::NotRunning, "group", group};
        Action action = action::RollingRestart{group, trials.downtime + breather, trials.downtime};
        Time unnoticed{};
        if (trial == Trial::ScaleUp) {
            action = newcomers(tried, group, 1).front();
        } else if (trial == Trial::Crash) {
            action = action::Process{action::Process::Verb::Kill, running.front()};
            unnoticed = setup.consumerConfig(setup.consumersNamed(running.front()).front()).sessionTimeout;
        }
        if (auto problem = setup.apply(action))
            return problem;
        insert(tried, at, std::move(action));
        tried.duration = std::max(tried.duration, busyUntil(tried) + unnoticed + recovery);
        if (tried.duration > limits::duration)
            return Problem{Problem::Kind::OverLimit, "duration", {}, "30"};
    }
    scenario = std::move(tried);
    return std::nullopt;
}

} // namespace lab::whatif
