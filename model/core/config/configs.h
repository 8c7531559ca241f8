#pragma once

#include "model/core/assignors/assignor.h"
#include "model/core/assignors/server/server_assignor.h"
#include "model/core/base/shared.h"
#include "model/core/config/catalog.h"
#include "model/core/config/offset_reset.h"
#include "model/core/config/spread.h"

namespace lab {

LAB_ENUM(CommitMode, Dashed, Auto, Sync, Async, EachRecord, BeforeProcessing, Finished, Never);
LAB_ENUM(OnError, Dashed, Crash, Close, SkipBatch, SkipRecord, Retry, Release, Reject);
LAB_ENUM(GroupProtocol, Dashed, Classic, Consumer, Share);
/// Kafka's CloseOptions.GroupMembershipOperation.
LAB_ENUM(CloseOperation, Dashed, Default, LeaveGroup, RemainInGroup);
LAB_ENUM(MigrationPolicy, Dashed, Bidirectional, Upgrade, Downgrade, Disabled);
/// The three ways to rebalance. The first two are both the classic protocol.
LAB_ENUM(RebalanceStyle, Dashed, Eager, Cooperative, Consumer);

/// In the order of the choices of ack-mode.
enum class AckMode { Batch, Record, Timed, Count, CountTime, Manual, ManualImmediate };

/// Spring's listener container, with its DefaultErrorHandler.
struct ContainerConfig {
    bool batchListener = false;
    AckMode ackMode = AckMode::Batch;
    std::int64_t ackCount = 1;
    Time ackTime{};
    int retries = 0;
    Time backOff{};
    bool backOffPauses = false;
    bool deadLetter = false;
    bool immediateStop = false;
    Time shutdownTimeout{};
    /// It does so under auto.offset.reset=latest.
    bool commitsOnAssignment = false;

    [[nodiscard]] bool counts() const { return ackMode == AckMode::Count || ackMode == AckMode::CountTime; }
    [[nodiscard]] bool times() const { return ackMode == AckMode::Timed || ackMode == AckMode::CountTime; }
    [[nodiscard]] bool commitsAtOnce() const {
        return ackMode == AckMode::Record || ackMode == AckMode::ManualImmediate;
    }
    bool operator==(const ContainerConfig&) const = default;
};

/// What only librdkafka has.
struct RdKafkaConfig {
    bool autoOffsetStore = true;
    std::int64_t queuedMinMessages = 0;
    std::int64_t queuedMaxBytes = 0;
    Time queueBackoff{};
    bool operator==(const RdKafkaConfig&) const = default;
};

/// What only a share consumer has.
struct ShareConsumerConfig {
    bool explicitAcknowledgement = false;
    bool recordLimit = false;
    bool operator==(const ShareConsumerConfig&) const = default;
};

/// What a KafkaConsumer is constructed with. It cannot change while the process lives.
struct ConsumerConfig {
    std::string clientId;
    std::optional<std::string> instanceId;
    GroupProtocol protocol = GroupProtocol::Classic;
    std::optional<ServerAssignor> remoteAssignor;
    /// Under the consumer protocol these two are the group's, and can change.
    Time sessionTimeout{};
    Time heartbeatInterval{};
    Time maxPollInterval{};
    std::int64_t maxPollRecords = 0;
    std::vector<Assignor> assignors;
    OffsetReset offsetReset;
    bool enableAutoCommit = true;
    Time autoCommitInterval{};
    std::int64_t fetchMinBytes = 0;
    Time fetchMaxWait{};
    std::int64_t maxPartitionFetchBytes = 0;
    std::int64_t fetchMaxBytes = 0;
    Time metadataMaxAge{};
    Time requestTimeout{};
    Time apiTimeout{};
    /// How many bootstrap.servers it has: all the brokers.
    int brokers = 1;
    /// With client: spring.
    std::optional<ContainerConfig> container{};
    /// With client: librdkafka.
    std::optional<RdKafkaConfig> rdkafka{};
    std::optional<ShareConsumerConfig> share{};
    /// What it subscribes to in place of a list, if anything.
    Shared<std::string> pattern{};
    bool patternOnBroker = false;
    /// It follows from the consumer's own list of assignors, whichever of them wins the vote.
    [[nodiscard]] RebalanceStyle style() const;
    [[nodiscard]] bool classic() const { return protocol == GroupProtocol::Classic; }
    [[nodiscard]] bool cooperative() const { return style() == RebalanceStyle::Cooperative; }
    bool operator==(const ConsumerConfig&) const = default;
};

/// What the application does with its consumer.
struct AppConfig {
    /// With a spread, the mean.
    Time processing{};
    /// For Spring, the nearest to its ack mode.
    CommitMode commit = CommitMode::Auto;
    bool commitOnRevoke = false;
    bool idempotent = false;
    int workers = 0;
    OnError onError = OnError::Crash;
    std::optional<Time> restartAfter{};
    Shared<Spread> spread{};
    /// Where the spread's cycle begins in this run.
    int spreadPhase = 0;
    /// It pauses its partitions once its workers have so many records. 0 for no limit.
    int queueLimit = 0;
    Time drainOnRevoke{};
    bool crashOnCommitFailure = false;
    bool acknowledges = false;
    CloseOperation onClose = CloseOperation::Default;
    /// How often it renews the locks on the records in hand.
    Time renewEvery = never;
    bool operator==(const AppConfig&) const = default;
};

/// Whose setting decides one of a member's timers.
enum class SetBy { Consumer, Broker, Group, ShareBroker, ShareGroup };
/// What that side calls the consumer's "session.timeout.ms" or "heartbeat.interval.ms".
std::string settingName(SetBy side, std::string_view timer);

struct ShareGroupConfig {
    Time lockDuration{};
    int deliveryLimit = 0;
    std::int64_t maxLocks = 0;
    OffsetReset offsetReset{};
    bool renewAllowed = true;
    /// Whether it names a dead-letter topic, usable or not.
    bool namesDeadLetters = false;
    bool operator==(const ShareGroupConfig&) const = default;
};

/// What the brokers go by for a group that is not classic: its own settings, or else theirs.
struct GroupConfig {
    Time sessionTimeout{};
    Time heartbeatInterval{};
    Time assignmentInterval{};
    SetBy sessionSetBy = SetBy::Broker;
    SetBy heartbeatSetBy = SetBy::Broker;
    SetBy assignmentSetBy = SetBy::Broker;
    ShareGroupConfig share{};
    bool operator==(const GroupConfig&) const = default;
};

struct TopicConfig {
    std::optional<Time> retention;
    Time segment{};
    std::int64_t segmentBytes = 0;
    bool operator==(const TopicConfig&) const = default;
};

struct BrokerConfig {
    Time initialRebalanceDelay{};
    Time minSessionTimeout{};
    Time maxSessionTimeout{};
    std::int64_t maxGroupSize = 0;
    int offsetsPartitions = 0;
    Time offsetsRetention{};
    Time offsetsCheckInterval{};
    Time logCheckInterval{};
    /// What holds for a topic that does not say otherwise.
    TopicConfig topicDefaults;
    Time brokerSessionTimeout{};
    /// How often leaderships go back to their preferred brokers, if ever.
    std::optional<Time> leaderCheckInterval;

    // group.consumer.*
    std::vector<ServerAssignor> assignors;
    std::int64_t consumerMaxGroupSize = 0;
    MigrationPolicy migration = MigrationPolicy::Bidirectional;
    std::int64_t shareMaxGroupSize = 0;
    /// __consumer_offsets has no replica to fall back on.
    bool offsetsUnreplicated = false;
    bool operator==(const BrokerConfig&) const = default;
};

/// What it takes to change a consumer's style. Settings that the new protocol forbids are unset.
ConfigPatch patchFor(RebalanceStyle style);
/// The first generation or epoch with an assignment, in which a run that begins in mid-life finds its group.
inline int restoredGeneration(GroupProtocol protocol) {
    return protocol == GroupProtocol::Classic ? 1 : 2;
}

// These take maps whose entries each passed checkSetting.
ConsumerConfig resolveConsumerConfig(const ConfigMap& config, const ConfigMap& app,
                                     const std::string& name = {}, const std::string& group = {},
                                     std::optional<int> thread = {});
/// Setup gives the settings of a share group a group.protocol of `share`, which no user can write.
GroupProtocol resolveProtocol(const ConfigMap& config);
inline GroupType typeOf(const ConfigMap& config) {
    return resolveProtocol(config) == GroupProtocol::Share ? GroupType::Share : GroupType::Consumer;
}
TopicConfig resolveTopicConfig(const ConfigPatch& config, const TopicConfig& defaults);
/// A slow downstream service makes each record take `slower` times as long.
AppConfig resolveAppConfig(const ConfigMap& app, const ConsumerConfig& consumer, int slower = 1);
BrokerConfig resolveBrokerConfig(const ConfigMap& config);
GroupConfig resolveGroupConfig(const ConfigMap& group, const ConfigMap& broker);

/// The rules that span settings, which make Kafka refuse to construct the consumer.
Verdict checkConsumerConfig(const ConfigMap& config, const ConfigMap& app, const std::string& name);
Verdict checkBrokerConfig(const ConfigMap& config);
/// What a broker checks when a group's own settings change.
Verdict checkGroupConfig(const ConfigMap& group, const ConfigMap& broker);

} // namespace lab
