#pragma once

#include <QStringList>

namespace lab::paste {

/// Kafka's name for group.id or for a setting that the model obeys.
bool isConsumerSetting(const QString& key);

/// Kafka's names for the consumer's settings in a text, in any spelling: KAFKA_GROUP_ID, maxPollRecords.
/// Those that every client has, such as client.id, do not count.
QStringList settingsNamedIn(const QString& text);

} // namespace lab::paste
