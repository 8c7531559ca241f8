#pragma once

#include "model/assignors/assignor.h"
#include "model/config/catalog.h"

namespace lab {

enum class OffsetReset { Latest, Earliest, None };
enum class CommitMode { Auto, Sync, Async, EachRecord, BeforeProcessing, Never };

/// What a KafkaConsumer is constructed with. It cannot change while the process lives.
struct ConsumerConfig {
    std::string clientId;
    std::optional<std::string> instanceId;
    Time sessionTimeout{};
    Time heartbeatInterval{};
    Time maxPollInterval{};
    std::int64_t maxPollRecords = 0;
    std::vector<Assignor> assignors;
    OffsetReset offsetReset = OffsetReset::Latest;
    bool enableAutoCommit = true;
    Time autoCommitInterval{};
    std::int64_t fetchMinBytes = 0;
    Time fetchMaxWait{};
    std::int64_t maxPartitionFetchBytes = 0;
    std::int64_t fetchMaxBytes = 0;
    Time metadataMaxAge{};
    /// The rebalance protocol follows from the consumer's own list, whichever assignor wins the vote.
    [[nodiscard]] bool cooperative() const;
    bool operator==(const ConsumerConfig&) const = default;
};

/// What the application does with its consumer.
struct AppConfig {
    Time processing{};
    CommitMode commit = CommitMode::Auto;
    bool commitOnRevoke = false;
    bool idempotent = false;
    bool operator==(const AppConfig&) const = default;
};

struct BrokerConfig {
    Time initialRebalanceDelay{};
    Time minSessionTimeout{};
    Time maxSessionTimeout{};
    std::int64_t maxGroupSize = 0;
    int offsetsPartitions = 0;
    bool operator==(const BrokerConfig&) const = default;
};

// These take maps whose entries each passed checkSetting.
ConsumerConfig resolveConsumerConfig(const ConfigMap& config, const std::string& name,
                                     const std::string& group);
AppConfig resolveAppConfig(const ConfigMap& app, bool enableAutoCommit);
BrokerConfig resolveBrokerConfig(const ConfigMap& config);

/// The rules that span settings, which make Kafka refuse to construct the consumer.
Verdict checkConsumerConfig(const ConfigMap& config, const ConfigMap& app, const std::string& name);
Verdict checkBrokerConfig(const ConfigMap& config);

} // namespace lab
