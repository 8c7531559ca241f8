#pragma once

#include <optional>
#include <string>

namespace lab {

/// Why input or an action was refused. The application puts it into words.
struct Problem {
    enum class Kind {
        UnknownSetting, ///< detail: the nearest known key, if any is near
        IgnoredSetting, ///< a warning: real in Kafka, without effect here
        NotModelled,    ///< real in Kafka, and ignoring it would give a wrong run
        NotAWholeNumber,
        NotANumber,
        NotADuration,
        NotAChoice,        ///< detail: the choices
        BelowMinimum,      ///< detail: the minimum
        AboveMaximum,      ///< detail: the maximum
        NotSimulatedBelow, ///< Kafka has no minimum for it; detail: the lab's
        GroupOnly,         ///< a group's own setting, given to one consumer
        BadName,
        BadKafkaName,
        MustBeBelow, ///< detail: the other setting and its value
        NeedsConsumerProtocol,
        NeedsClassicProtocol,
        MixedProtocols, ///< among the members that a group begins with
        NotInShareGroup,
        NeedsShareGroup,
        NeedsExplicitAcknowledgement,
        TypeIsFixed, ///< a running group cannot become a share group, or stop being one
        BadPattern,
        CommitModeConflict,
        NeedsClient,     ///< value: the present client; detail: those that have the setting
        SpringRefuses,   ///< detail: the setting that it cannot go with, and its value
        RdKafkaRefuses,  ///< detail: the same
        NeedsKubernetes, ///< a setting of Kubernetes, for a group that does not run there
        OverLimit,       ///< key: what is counted; detail: the limit
        NameTaken,
        UnknownTopic, ///< detail, here and for the next three: the nearest name
        UnknownGroup,
        UnknownConsumer,
        UnknownProducer,
        UnknownPartition,
        UnknownBroker,   ///< detail: the number of brokers
        FewerPartitions, ///< detail: how many the topic has
        NoSubscription,
        RecordsPerPartition, ///< detail: the number of partitions
        AssignedTwice,
        AssignedUnsubscribed,
        AssignedBeforeStart,
        NoCommonAssignor,
        AlreadyRunning,
        NotRunning,
        AlreadyStopping,
        AlreadyHung,
        NotHung,
        AlreadyDisconnected,
        NotDisconnected,
        AlreadySwitching,
        GroupNotEmpty, ///< detail: its state
        NoCoordinator,
        GroupNotFound,     ///< Kafka has not created it yet
        SubscribedToTopic, ///< detail, here and for the next: the group
        UnknownInstance,
        TopicDeleted,
    };

    Kind kind = Kind::UnknownSetting;
    std::string key{};
    std::string value{};
    std::string detail{};

    [[nodiscard]] bool isWarning() const { return kind == Kind::IgnoredSetting; }
    bool operator==(const Problem&) const = default;
};

/// Empty when all is well.
using Verdict = std::optional<Problem>;

} // namespace lab
