#pragma once

#include "app/formats/import/placeholders.h"

namespace lab::paste {

/// Finds a consumer's settings under names that a project made up, such as KAFKA_GROUP_ID or
/// kafka.consumer.maxPollRecords.
class OwnNames {
    Q_DECLARE_TR_FUNCTIONS(OwnNames)

public:
    /// One document for each consumer, under Kafka's names and with its placeholders filled. Empty if there
    /// is none, and then nothing is noted.
    static std::vector<Document> consumersIn(const Document& entries, Notes& notes);
    /// Kafka's name for a field or an argument that stands by itself, or nothing.
    static QString ofField(const QString& name);
    /// Spells a value of that setting as Kafka does. `name` may tell its unit.
    static QString inKafkasWords(const QString& key, const QString& name, const QString& value);
    /// Gives the assignors the names of their classes, as the Java consumer wants them.
    static void spellForJava(Entry& entry);
};

} // namespace lab::paste
