#pragma once

#include <array>
#include <string_view>

/// Where the lab's settings stand in other programs' files. The import and "Copy config" both go by these.
namespace lab::config_keys {

struct Key {
    const char* theirs;
    const char* ours;
};

inline constexpr std::array ofSpring{
    Key{"spring.kafka.listener.concurrency", "concurrency"},
    Key{"spring.kafka.listener.type", "listener"},
    Key{"spring.kafka.listener.ack-mode", "ack-mode"},
    Key{"spring.kafka.listener.ack-count", "ack-count"},
    Key{"spring.kafka.listener.ack-time", "ack-time"},
    Key{"spring.kafka.listener.immediate-stop", "immediate-stop"},
    Key{"spring.lifecycle.timeout-per-shutdown-phase", "shutdown-timeout"},
};

// In these two, a star stands for the first container, or for the Kafka trigger.
inline constexpr std::array ofWorkload{
    Key{"spec.replicas", "consumers"},
    Key{"spec.minReadySeconds", "minReadySeconds"},
    Key{"spec.podManagementPolicy", "podManagementPolicy"},
    Key{"spec.strategy.type", "strategy"},
    Key{"spec.strategy.rollingUpdate.maxSurge", "maxSurge"},
    Key{"spec.strategy.rollingUpdate.maxUnavailable", "maxUnavailable"},
    Key{"spec.template.spec.terminationGracePeriodSeconds", "terminationGracePeriodSeconds"},
    Key{"spec.template.spec.containers.*.lifecycle.preStop.sleep.seconds", "preStop.sleep.seconds"},
    Key{"spec.template.spec.containers.*.readinessProbe", "readinessProbe"},
    Key{"spec.template.spec.containers.*.readinessProbe.initialDelaySeconds",
        "readinessProbe.initialDelaySeconds"},
    Key{"spec.template.spec.containers.*.readinessProbe.periodSeconds", "readinessProbe.periodSeconds"},
    Key{"spec.template.spec.containers.*.livenessProbe", "livenessProbe"},
    Key{"spec.template.spec.containers.*.livenessProbe.initialDelaySeconds",
        "livenessProbe.initialDelaySeconds"},
    Key{"spec.template.spec.containers.*.livenessProbe.periodSeconds", "livenessProbe.periodSeconds"},
    Key{"spec.template.spec.containers.*.livenessProbe.failureThreshold", "livenessProbe.failureThreshold"},
};
/// No chart has to name them so, but those that `helm create` began do.
inline constexpr std::array ofHelmValues{
    Key{"replicaCount", "consumers"},
    Key{"replicas", "consumers"},
    Key{"strategy.type", "strategy"},
    Key{"strategy.rollingUpdate.maxSurge", "maxSurge"},
    Key{"strategy.rollingUpdate.maxUnavailable", "maxUnavailable"},
    Key{"terminationGracePeriodSeconds", "terminationGracePeriodSeconds"},
};

inline constexpr std::array ofComposeService{
    Key{"scale", "consumers"},
    Key{"deploy.replicas", "consumers"},
};

inline constexpr std::array ofScaledObject{
    Key{"spec.minReplicaCount", "minReplicaCount"},
    Key{"spec.maxReplicaCount", "maxReplicaCount"},
    Key{"spec.pollingInterval", "pollingInterval"},
    Key{"spec.cooldownPeriod", "cooldownPeriod"},
    Key{"spec.advanced.horizontalPodAutoscalerConfig.behavior.scaleUp.stabilizationWindowSeconds",
        "scaleUp.stabilizationWindowSeconds"},
    Key{"spec.advanced.horizontalPodAutoscalerConfig.behavior.scaleDown.stabilizationWindowSeconds",
        "scaleDown.stabilizationWindowSeconds"},
    Key{"spec.triggers.*.metadata.lagThreshold", "lagThreshold"},
};

inline constexpr std::array ofKafkaTrigger{
    Key{"spec.triggers.*.metadata.consumerGroup", "group.id"},
    Key{"spec.triggers.*.metadata.offsetResetPolicy", "auto.offset.reset"},
};

/// A text that begins so changes what was given before it.
inline constexpr std::string_view heading = "# rebalance-lab: changes";
/// A comment that begins so sets, by KEY=VALUE, what a config has no line for.
inline constexpr std::string_view directive = "# rebalance-lab: set ";

} // namespace lab::config_keys
