#include "model/whatif/trial.h"

#include "model/core/base/limits.h"
#include "model/whatif/script.h"

#include <utility>

namespace lab::whatif {
namespace {

/// In a deploy, between one process's start and the next one's stop.
constexpr Time breather = 10s;
constexpr Time recovery = 1min;

/// With `anyKind`, also if a variant should run its pods as a StatefulSet, which is the slowest.
Time lengthOf(const action::RollingRestart& roll, const Scenario& scenario, Time at, bool anyKind) {
    const Setup setup = setupAt(scenario, at);
    const auto count = static_cast<int>(processesAt(scenario, roll.group, at).size());
    const GroupId group = setup.groupId(roll.group);
    KubernetesConfig kubernetes = group.valid() ? setup.kubernetesConfig(group) : KubernetesConfig{};
    if (!kubernetes.used())
        return roll.after + roll.every * (count - 1);
    kubernetes.kind = anyKind ? WorkloadKind::StatefulSet : kubernetes.kind;
    return kubernetes.rolloutTime(count);
}

/// When the last thing that the scenario sets off is done.
Time busyUntil(const Scenario& scenario, bool anyKind = false) {
    Time until{};
    for (const GroupSpec& group : scenario.groups)
        for (const ConsumerSpec& consumer : group.consumers)
            until = std::max(until, consumer.start);
    for (const TimedAction& entry : scenario.timeline) {
        Time length{};
        if (const auto* process = std::get_if<action::Process>(&entry.action))
            length = process->after;
        if (const auto* roll = std::get_if<action::RollingRestart>(&entry.action))
            length = lengthOf(*roll, scenario, entry.at, anyKind);
        if (const auto* change = std::get_if<action::SwitchProtocol>(&entry.action);
            change && change->way == action::SwitchProtocol::Way::Rolling)
            length = lengthOf(change->asRollingRestart(), scenario, entry.at, anyKind);
        if (const auto* rate = std::get_if<action::SetRate>(&entry.action))
            length = rate->over + (rate->length ? *rate->length + rate->over : 0s);
        if (const auto* trouble = std::get_if<action::Downstream>(&entry.action))
            length = trouble->length.value_or(0s);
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
    // A pod that is killed at the end of its grace period, or had an instance id, leaves a session behind.
    if (const auto* roll = std::get_if<action::RollingRestart>(&scenario.timeline.back().action)) {
        const Setup setup = setupAt(scenario, never);
        const GroupId group = setup.groupId(roll->group);
        if (const KubernetesConfig kubernetes = setup.kubernetesConfig(group); kubernetes.used())
            unnoticed = kubernetes.gracePeriod +
                        setup.consumerConfig(setup.groups()[group].consumers.front()).sessionTimeout;
    }
    return busyUntil(scenario) + unnoticed + recovery;
}

std::vector<Action> surgeOf(const Scenario& scenario, const std::string& group, Surge surge) {
    const Setup setup = setupAt(scenario, never);
    const std::vector<TopicId> topics = topicsOf(setup, setup.groupId(group));
    std::vector<Action> actions;
    for (const ProducerSpec& producer : setup.producers())
        if (std::ranges::binary_search(topics, setup.topicId(producer.topic)))
            actions.emplace_back(
                action::SetRate{producer.name, producer.rate * surge.times, 0s, surge.length});
    return actions;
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
    if (loss && loss->moment == moment) {
        run.seed += static_cast<std::uint64_t>(loss->tries);
        for (TimedAction& entry : std::span(run.timeline).last(trialActions))
            entry.at = std::min<Time>(entry.at + 7ms * loss->tries, limits::duration);
        for (TimedAction& entry : std::span(run.timeline).subspan(trialKill().value()))
            entry.at = std::min(entry.at + loss->wait, limits::duration);
    }
    return run;
}

std::optional<std::size_t> Subject::trialKill() const {
    for (std::size_t at = scenario.timeline.size() - trialActions; at < scenario.timeline.size(); ++at)
        if (const auto* process = std::get_if<action::Process>(&scenario.timeline[at].action);
            process && process->verb == action::Process::Verb::Kill)
            return at;
    return std::nullopt;
}

void leaveTimeToRecover(Subject& run) {
    if (run.trialActions > 0)
        run.scenario.duration =
            std::clamp(recoveredBy(run.scenario), run.scenario.duration, limits::duration);
}

Verdict addTrials(Subject& run, const std::set<Trial>& trials, Time downtime, Time after, Surge surge) {
    const std::string& group = run.group;
    Scenario& tried = run.scenario;
    for (const Trial trial : trials) {
        const Time busy = std::max(busyUntil(tried, true), after);
        const Time at = busy == 0s ? 15s : Time(std::chrono::ceil<std::chrono::seconds>(busy) + 30s);
        const std::vector<std::string> running = processesAt(tried, group, never);
        if (running.empty() && trial != Trial::ScaleUp)
            return Problem{Problem::Kind::NotRunning, "group", group};
        std::vector<Action> actions{action::RollingRestart{group, downtime + breather, downtime}};
        if (const Setup setup = setupAt(tried, never); setup.kubernetesConfig(setup.groupId(group)).used())
            actions = {action::RollingRestart{group}};
        if (trial == Trial::Migrate)
            actions = {action::SwitchProtocol{group, RebalanceStyle::Consumer,
                                              action::SwitchProtocol::Way::Rolling, downtime + breather,
                                              downtime}};
        else if (trial == Trial::ScaleUp)
            actions = {newcomers(tried, group, 1).front()};
        else if (trial == Trial::Crash)
            actions = {action::Process{action::Process::Verb::Kill, running.front()}};
        else if (trial == Trial::SlowDownstream)
            actions = {action::Downstream{action::Downstream::Verb::Slow, group, 10, 1min}};
        else if (trial == Trial::Surge)
            actions = surgeOf(tried, group, surge);
        if (actions.empty())
            return Problem{Problem::Kind::NotRunning, "producer", group};
        for (Action& action : actions) {
            if (auto problem = setupAt(tried, never).apply(action))
                return problem;
            insert(tried, at, std::move(action));
            ++run.trialActions;
        }
        tried.duration = std::max(tried.duration, recoveredBy(tried));
        if (tried.duration > limits::duration)
            return Problem{Problem::Kind::OverLimit, "duration", {}, "30"};
    }
    return std::nullopt;
}

} // namespace lab::whatif
