#include "model/sim/kubernetes/workload.h"

// KEDA's Kafka scaler. KEDA itself goes between no pods and some, and an HPA does the rest.
namespace lab {

void Controller::activate() {
    const KubernetesConfig::Autoscaler& scaler = m_own.config.autoscaler.value();
    m_context.because(noEvent);
    set(m_own.activate, scaler.pollingInterval, PodAlarm::Activate);
    const std::int64_t lag = m_node.lag().first;
    if (lag > 0)
        m_own.lastActive = m_context.now();
    if (m_own.replicas == 0)
        scaleTo(std::max(scaler.minReplicas, lag > 0 ? 1 : 0), lag);
    else if (lag == 0 && scaler.minReplicas == 0 && m_context.now() - m_own.lastActive > scaler.cooldown)
        scaleTo(0, lag);
}

void Controller::autoscale() {
    const KubernetesConfig::Autoscaler& scaler = m_own.config.autoscaler.value();
    const Time now = m_context.now();
    const int present = m_own.replicas;
    m_context.because(noEvent);
    set(m_own.autoscale, autoscalePeriod, PodAlarm::Autoscale);
    if (present == 0)
        return;
    const auto [lag, partitions] = m_node.lag();
    const std::int64_t counted = std::min(lag, scaler.lagThreshold * partitions);
    const std::int64_t target = scaler.lagThreshold * present;
    // It leaves alone what is within a tenth of its target.
    const int wish = std::abs(counted - target) * 10 <= target
                         ? present
                         : static_cast<int>((counted + scaler.lagThreshold - 1) / scaler.lagThreshold);
    std::erase_if(m_own.wishes, [&](const auto& entry) {
        return now - entry.first >= std::max(scaler.upWindow, scaler.downWindow);
    });
    int atLeast = wish;
    int atMost = wish;
    for (const auto& [time, earlier] : m_own.wishes) {
        atLeast = now - time < scaler.upWindow ? std::min(atLeast, earlier) : atLeast;
        atMost = now - time < scaler.downWindow ? std::max(atMost, earlier) : atMost;
    }
    m_own.wishes.emplace_back(now, wish);
    const int steadied = std::min(std::clamp(present, atLeast, atMost), std::max(2 * present, present + 4));
    scaleTo(std::clamp(steadied, std::max(scaler.minReplicas, 1), scaler.maxReplicas), lag);
}

} // namespace lab
