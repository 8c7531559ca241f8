#pragma once

#include "tests/conformance/account.h"

#include <yaml-cpp/yaml.h>

namespace lab::conformance {

/// A scenario and what real Kafka made of it.
struct Recording {
    /// With the member and topic ids that Kafka drew, so that the model meets the same chance.
    Scenario scenario;
    Account account;
    QString kafkaVersion;
    Time wallTime{};
    /// The records that each group processed in a typical second.
    QMap<QString, qint64> paces;
};

/// Of a file under tests/conformance. Throws if it cannot be read.
QByteArray contents(const QString& path);
TopicUuid topicUuid(const YAML::Node& node);

QStringList scenarioNames();
/// Throws std::exception if a file is missing or wrong, or if the scenario has changed since it was recorded.
Recording loadRecording(const QString& name);

} // namespace lab::conformance
