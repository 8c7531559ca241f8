#include "model/sim/kubernetes/workload.h"

#include <ranges>
#include <utility>

namespace lab {

void Controller::configure(const KubernetesConfig& config) {
    m_own.config = config;
    for (Pod& pod : m_own.pods)
        if (config.liveness && pod.container == Pod::Container::Running && !pod.stopping &&
            !m_context.isSet(pod.probe))
            set(pod.probe, config.liveness->period, PodAlarm::Probe, pod.place);
    if (!config.autoscaler) {
        m_context.cancel(m_own.autoscale);
        m_context.cancel(m_own.activate);
    } else if (!m_context.isSet(m_own.autoscale)) {
        // It first wishes for what there is, so it waits a whole window before it scales down.
        m_own.wishes = {{m_context.now(), m_own.replicas}};
        m_own.lastActive = m_context.now();
        set(m_own.autoscale, autoscalePeriod, PodAlarm::Autoscale);
        set(m_own.activate, config.autoscaler->pollingInterval, PodAlarm::Activate);
    }
}

void Controller::release() {
    configure({});
    for (Pod& pod : m_own.pods)
        for (Timer* timer : {&pod.next, &pod.probe, &pod.grace})
            m_context.cancel(*timer);
}

void Controller::rollOut() {
    ++m_own.revision;
    m_own.rolloutSince = m_context.now();
    reconcile();
}

void Controller::scaleUp(ConsumerId place) {
    m_context.record(event::Scaled{m_own.group, m_own.replicas, m_own.replicas + 1});
    ++m_own.replicas;
    if (m_own.config.kind == WorkloadKind::Deployment)
        create(place);
    reconcile();
}

void Controller::scaleDown(ConsumerId place) {
    m_context.record(event::Scaled{m_own.group, m_own.replicas, std::max(m_own.replicas - 1, 0)});
    m_own.replicas = std::max(m_own.replicas - 1, 0);
    if (m_own.config.kind == WorkloadKind::Deployment)
        deletePod(place);
    reconcile();
}

void Controller::scaleTo(int replicas, std::int64_t lag) {
    if (replicas == m_own.replicas)
        return;
    m_context.record(event::Scaled{m_own.group, std::exchange(m_own.replicas, replicas), replicas, lag});
    reconcile();
}

void Controller::deletePod(ConsumerId place) {
    if (Pod* pod = find(place); pod && !pod->deleted)
        remove(*pod);
    reconcile();
}

void Controller::reconcile() {
    while (m_own.config.kind == WorkloadKind::StatefulSet ? stepStatefulSet() : stepDeployment()) {
    }
    const auto done = [&](const Pod& pod) { return pod.revision == m_own.revision && pod.available; };
    if (m_own.rolloutSince && std::ssize(m_own.pods) == m_own.replicas &&
        std::ranges::all_of(m_own.pods, done))
        m_context.record(event::RolloutDone{
            m_own.group, m_context.now() - *std::exchange(m_own.rolloutSince, std::nullopt)});
}

bool Controller::createAnywhere() {
    for (std::size_t ordinal = 0;; ++ordinal) {
        const ConsumerId place = m_node.place(ordinal);
        if (!place.valid())
            return false;
        if (!find(place) && !m_node.isUp(place)) {
            create(place);
            return true;
        }
    }
}

/// Those that are not available go first, and then the youngest.
Pod* Controller::victim(bool old) {
    Pod* found = nullptr;
    for (Pod& pod : m_own.pods)
        if (!pod.deleted && (pod.revision != m_own.revision) == old &&
            (!found || found->available || !pod.available))
            found = &pod;
    return found;
}

/// A pod that is terminating counts toward nothing, so its successor does not wait for it.
bool Controller::stepDeployment() {
    int fresh = 0;
    int old = 0;
    int available = 0;
    int freshUnavailable = 0;
    bool oldLingers = false;
    for (const Pod& pod : m_own.pods) {
        const bool isFresh = pod.revision == m_own.revision;
        oldLingers = oldLingers || !isFresh;
        (isFresh ? fresh : old) += pod.deleted ? 0 : 1;
        available += pod.available ? 1 : 0;
        freshUnavailable += isFresh && !pod.deleted && !pod.available ? 1 : 0;
    }
    const KubernetesConfig& config = m_own.config;
    const int wanted = m_own.replicas;
    const bool room = config.recreate ? !oldLingers : fresh + old < wanted + config.surge(wanted);
    if (fresh < wanted && room && createAnywhere())
        return true;
    Pod* next = victim(fresh <= wanted);
    if (!next)
        return false;
    const int needed = wanted - config.unavailable(wanted);
    const bool spare = fresh + old - freshUnavailable > needed && (!next->available || available > needed);
    if (fresh <= wanted && !config.recreate && !spare)
        return false;
    remove(*next);
    return true;
}

/// It makes pods from the lowest ordinal up, and ends them from the highest down. A pod's successor has its
/// name, and so has to wait until it is gone.
bool Controller::stepStatefulSet() {
    const bool inOrder = !m_own.config.parallel;
    std::vector<ConsumerId> kept;
    bool healthy = true;
    while (std::ssize(kept) < m_own.replicas) {
        const ConsumerId place = kept.emplace_back(m_node.place(kept.size()));
        const Pod* pod = find(place);
        if (!pod && place.valid() && !m_node.isUp(place)) {
            create(place);
            return true;
        }
        healthy = healthy && pod && pod->available;
        if (!healthy && inOrder)
            return false;
    }
    Pod* highest = nullptr;
    for (Pod& pod : m_own.pods)
        if (std::ranges::count(kept, pod.place) == 0 && (inOrder || !pod.deleted) &&
            (!highest || highest->place < pod.place))
            highest = &pod;
    for (const ConsumerId place : std::views::reverse(kept))
        if (!highest && healthy && find(place)->revision != m_own.revision)
            highest = find(place);
    if (!highest || highest->deleted)
        return false;
    remove(*highest);
    return true;
}

} // namespace lab
