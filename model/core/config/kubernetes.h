#pragma once

#include "model/core/base/enums.h"
#include "model/core/config/catalog.h"

namespace lab {

LAB_ENUM(WorkloadKind, AsIs, None, Deployment, StatefulSet);

/// How a group's processes are run as pods.
struct KubernetesConfig {
    struct Amount {
        int number = 0;
        bool percent = false;
        bool operator==(const Amount&) const = default;
    };
    struct Probe {
        Time initialDelay{};
        Time period{};
        bool operator==(const Probe&) const = default;
    };
    struct Autoscaler {
        std::int64_t lagThreshold = 0;
        int minReplicas = 0;
        int maxReplicas = 0;
        Time pollingInterval{};
        Time cooldown{};
        Time upWindow{};
        Time downWindow{};
        bool operator==(const Autoscaler&) const = default;
    };

    WorkloadKind kind = WorkloadKind::None;
    bool recreate = false;
    Amount maxSurge{};
    Amount maxUnavailable{};
    bool parallel = false;
    Time minReady{};
    Time gracePeriod{};
    Time preStop{};
    /// From the creation of a pod to the start of its container, and from there to the consumer's.
    Time podStart{};
    Time appStart{};
    std::optional<Probe> readiness{};
    std::optional<Probe> liveness{};
    int failureThreshold = 0;
    /// The liveness probe also fails once poll() has not been called for this long.
    std::optional<Time> pollWithin{};
    std::optional<Autoscaler> autoscaler{};

    [[nodiscard]] bool used() const { return kind != WorkloadKind::None; }
    /// For the three settings that switch a probe or the autoscaler on.
    [[nodiscard]] std::optional<bool> isOn(std::string_view key) const;
    [[nodiscard]] int surge(int replicas) const;
    [[nodiscard]] int unavailable(int replicas) const;
    /// From the start of a container. Without a probe, Kubernetes does not wait for the application.
    [[nodiscard]] Time readyAfter() const;
    /// When the last new consumer starts, if the old ones stop promptly.
    [[nodiscard]] Time rolloutTime(int replicas) const;
    bool operator==(const KubernetesConfig&) const = default;
};

/// A probe or the autoscaler is also there if only one of its settings is given.
KubernetesConfig resolveKubernetesConfig(const ConfigMap& config);
Verdict checkKubernetesConfig(const ConfigMap& config);
/// Whether a setting has any effect beside the others.
bool matters(std::string_view key, const KubernetesConfig& config);

} // namespace lab
