#include "model/core/config/kubernetes.h"

#include "model/core/config/values.h"

namespace lab {
namespace {

/// The switch that a setting belongs to, if any.
std::string_view switchOf(std::string_view key) {
    if (key.find("Probe.") != std::string_view::npos)
        return key.substr(0, key.find('.'));
    const auto all = settingsOf(ConfigScope::Kubernetes);
    return std::ranges::find(all, key, &Setting::key) > std::ranges::find(all, "autoscaler", &Setting::key)
               ? "autoscaler"
               : "";
}

} // namespace

std::optional<bool> KubernetesConfig::isOn(std::string_view key) const {
    if (key == "autoscaler")
        return autoscaler.has_value();
    if (key == "livenessProbe")
        return liveness.has_value();
    return key == "readinessProbe" ? std::optional(readiness.has_value()) : std::nullopt;
}

int KubernetesConfig::surge(int replicas) const {
    return maxSurge.percent ? (replicas * maxSurge.number + 99) / 100 : maxSurge.number;
}

int KubernetesConfig::unavailable(int replicas) const {
    const int number =
        maxUnavailable.percent ? replicas * maxUnavailable.number / 100 : maxUnavailable.number;
    // Rounding must not leave a rollout with no way forward.
    return std::min(number == 0 && surge(replicas) == 0 ? 1 : number, replicas);
}

Time KubernetesConfig::readyAfter() const {
    if (!readiness)
        return 0s;
    const Time late = std::max<Time>(appStart - readiness->initialDelay, 0s);
    return readiness->initialDelay +
           (late + readiness->period - Time(1)) / readiness->period * readiness->period;
}

Time KubernetesConfig::rolloutTime(int replicas) const {
    const Time turn = podStart + readyAfter() + minReady;
    const Time stop = std::min(preStop + 1s, gracePeriod);
    if (kind == WorkloadKind::StatefulSet)
        return (stop + turn) * replicas + appStart;
    const int atOnce = recreate ? replicas : surge(replicas) + unavailable(replicas);
    return turn * ((replicas + atOnce - 1) / std::max(atOnce, 1)) + stop + appStart;
}

KubernetesConfig resolveKubernetesConfig(const ConfigMap& config) {
    const Values values(ConfigScope::Kubernetes, config);
    const auto seconds = [&](const std::string& key) { return values.length(key, 1s); };
    const auto count = [&](std::string_view key) { return static_cast<int>(values.number(key)); };
    const auto isOn = [&](std::string_view key) {
        return values.has(key) ? values.flag(key) : std::ranges::any_of(config, [&](const auto& entry) {
            return switchOf(entry.first) == key;
        });
    };
    const auto amount = [&](std::string_view key) {
        const std::string_view given = values.raw(key);
        return KubernetesConfig::Amount{
            static_cast<int>(text::wholeNumber(given.substr(0, given.find('%'))).value()),
            given.ends_with('%')};
    };
    const auto probe = [&](const std::string& key) {
        return isOn(key) ? std::optional(KubernetesConfig::Probe{seconds(key + ".initialDelaySeconds"),
                                                                 seconds(key + ".periodSeconds")})
                         : std::nullopt;
    };
    KubernetesConfig result{.kind = values.choice<WorkloadKind>("kind"),
                            .recreate = values.placeAmongChoices("strategy") == 1,
                            .maxSurge = amount("maxSurge"),
                            .maxUnavailable = amount("maxUnavailable"),
                            .parallel = values.placeAmongChoices("podManagementPolicy") == 1,
                            .minReady = seconds("minReadySeconds"),
                            .gracePeriod = seconds("terminationGracePeriodSeconds"),
                            .preStop = seconds("preStop.sleep.seconds"),
                            // Even a pod that starts at once lets time pass, or a crash loop would never end.
                            .podStart = std::max<Time>(values.duration("pod-start"), 1ms),
                            .appStart = values.duration("app-start"),
                            .readiness = probe("readinessProbe"),
                            .liveness = probe("livenessProbe"),
                            .failureThreshold = count("livenessProbe.failureThreshold"),
                            .pollWithin = text::duration(values.raw("livenessProbe.poll-within"))};
    if (isOn("autoscaler"))
        result.autoscaler = {values.number("lagThreshold"),
                             count("minReplicaCount"),
                             count("maxReplicaCount"),
                             seconds("pollingInterval"),
                             seconds("cooldownPeriod"),
                             seconds("scaleUp.stabilizationWindowSeconds"),
                             seconds("scaleDown.stabilizationWindowSeconds")};
    return result;
}

Verdict checkKubernetesConfig(const ConfigMap& config) {
    const KubernetesConfig resolved = resolveKubernetesConfig(config);
    if (!config.empty() && !config.contains("kind"))
        return Problem{Problem::Kind::NeedsKubernetes, config.begin()->first};
    if (resolved.maxSurge.number == 0 && resolved.maxUnavailable.number == 0)
        return Problem{Problem::Kind::BelowMinimum, "maxUnavailable", "0", "1 (maxSurge=0)"};
    if (const auto& scaler = resolved.autoscaler; scaler && scaler->minReplicas > scaler->maxReplicas)
        return Problem{Problem::Kind::AboveMaximum, "minReplicaCount", std::to_string(scaler->minReplicas),
                       std::to_string(scaler->maxReplicas) + " (maxReplicaCount)"};
    return std::nullopt;
}

bool matters(std::string_view key, const KubernetesConfig& config) {
    if (key == "kind" || !config.used())
        return key == "kind";
    if (key == "podManagementPolicy")
        return config.kind == WorkloadKind::StatefulSet;
    if (key == "strategy" || key == "maxSurge" || key == "maxUnavailable")
        return config.kind == WorkloadKind::Deployment && (key == "strategy" || !config.recreate);
    return config.isOn(switchOf(key)).value_or(true);
}

} // namespace lab
