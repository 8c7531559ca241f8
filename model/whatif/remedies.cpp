#include "model/core/base/limits.h"
#include "model/whatif/script.h"
#include "model/whatif/search.h"

namespace lab::whatif {
namespace {

class Remedies {
public:
    explicit Remedies(const Subject& run)
        : m_run(run), m_setup(setupAt(run.scenario, -1s)), m_group(m_setup.groupId(run.group)),
          m_config(m_setup.consumerConfig(m_setup.groups()[m_group].consumers.front())),
          m_app(m_setup.appConfig(m_setup.groups()[m_group].consumers.front())),
          m_pods(m_setup.kubernetesConfig(m_group)) {}

    void forLoss() {
        if (m_app.workers > 0)
            add({{"commit", "finished"},
                 {"queue-limit", std::to_string(m_app.workers * 10)},
                 {"drain-on-revoke", "10s"}});
        else if (m_app.commit == CommitMode::BeforeProcessing)
            add({{"commit", "sync"}});
        if (m_config.rdkafka)
            add({{"enable.auto.offset.store", "false"}});
        if (m_config.container)
            add({{"dead-letter", "true"}});
        add({{"auto.offset.reset", "earliest"}});
    }

    void forDuplicates() {
        if (m_config.container) {
            add({{"ack-mode", "record"}, {"enable.auto.commit", std::nullopt}});
            add({{"immediate-stop", "true"}});
            add({{"enable.auto.commit", std::nullopt}});
        } else if (m_app.workers == 0) {
            add({{"commit", "sync"}});
            add({{"commit", "each-record"}});
            add({{"commit-on-revoke", "true"}});
        }
        if (m_app.commit == CommitMode::Auto)
            add({{"auto.commit.interval.ms", "1000"}});
        if (m_pods.gracePeriod < 2min && m_pods.used())
            add({{"terminationGracePeriodSeconds", "120"}});
    }

    void forRebalances() {
        for (const Way way : lab::valuesOf<Way>())
            found.push_back({way});
        if (m_config.maxPollRecords > 50)
            add({{"max.poll.records", "50"}});
        if (m_config.classic())
            add({{"session.timeout.ms", m_config.instanceId ? "90000" : "10000"}});
        if (m_pods.used())
            add({{"readinessProbe", "true"}});
        if (m_pods.kind == WorkloadKind::Deployment)
            add({{"maxSurge", "100%"}, {"maxUnavailable", "0"}, {"readinessProbe", "true"}});
    }

    void forAutoscaler() {
        if (!m_pods.autoscaler)
            return;
        // A threshold below what one pod processes between two commits is never reached.
        const std::int64_t perSecond =
            std::max(m_app.workers, 1) * Time(1s).count() / std::max(m_app.processing, Time(100)).count();
        for (const int seconds : {10, 60})
            if (const std::int64_t threshold = (perSecond + 1) * seconds;
                threshold > m_pods.autoscaler->lagThreshold)
                add({{"lagThreshold", std::to_string(threshold)}});
        add({{"scaleDown.stabilizationWindowSeconds", "1800"}});
        add({{"minReplicaCount",
              std::to_string(std::min(podsNeeded(m_run) * 5 / 4 + 1, m_pods.autoscaler->maxReplicas))}});
    }

    std::vector<Variation> found;

private:
    void add(Changes changes) { found.push_back({{}, std::move(changes)}); }

    const Subject& m_run;
    Setup m_setup;
    GroupId m_group;
    ConsumerConfig m_config;
    AppConfig m_app;
    KubernetesConfig m_pods;
};

} // namespace

int podsNeeded(const Subject& run) {
    const Setup setup = setupAt(run.scenario, never);
    const GroupId group = setup.groupId(run.group);
    const std::vector<TopicId> topics = topicsOf(setup, group);
    Rate peak = 0;
    for (const ProducerSpec& producer : setup.producers()) {
        Rate most = producer.rate;
        for (const TimedAction& entry : run.scenario.timeline)
            if (const auto* set = std::get_if<action::SetRate>(&entry.action);
                set && set->producer == producer.name)
                most = std::max(most, set->rate);
        peak +=
            std::ranges::binary_search(topics, setup.topicId(producer.topic)) ? most * producer.dailyPeak : 0;
    }
    const ConsumerId first = setup.groups()[group].consumers.front();
    const AppConfig app = setup.appConfig(first);
    const std::int64_t threads =
        std::max(app.workers, 1) * std::ssize(setup.consumers()[first].processMembers);
    const std::int64_t busyThousandths =
        peak / 1'000 * std::min<Time>(app.processing, 1h).count() / Time(1s).count();
    // Pods that are busy all the time never work off a backlog, so a tenth is added.
    return static_cast<int>(
        std::clamp<std::int64_t>((busyThousandths * 11 / 10 / threads + 999) / 1'000, 1, limits::consumers));
}

std::vector<Variation> remediesFor(const Subject& run, const std::vector<Outcome>& outcomes) {
    const auto wanted = [&](Outcome outcome) { return std::ranges::count(outcomes, outcome) > 0; };
    const bool onlyTraffic = !run.scenario.timeline.empty() &&
                             std::ranges::all_of(run.scenario.timeline, [](const TimedAction& entry) {
                                 return std::holds_alternative<action::SetRate>(entry.action);
                             });
    Remedies remedies(run);
    if (wanted(Outcome::Lost))
        remedies.forLoss();
    if (wanted(Outcome::DuplicateEffects))
        remedies.forDuplicates();
    if (wanted(Outcome::DuplicateEffects) || wanted(Outcome::Rebalances) ||
        (wanted(Outcome::DelayWorst) && !onlyTraffic))
        remedies.forRebalances();
    if (!outcomes.empty())
        remedies.forAutoscaler();
    return remedies.found;
}

} // namespace lab::whatif
