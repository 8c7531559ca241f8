#pragma once

#include "app/formats/import/source.h"
#include "model/core/config/catalog.h"

/// The syntaxes that a config comes in, each read into keys and values. All throw a Note.
namespace lab::paste {

/// May hold a secret, so it never leaves the import.
struct Entry {
    QString key;
    QString value;
    Place place{};
    /// The name of its file, without the folder, which may be a file within the input.
    QString file{};
    /// It has no value at all: it is null in YAML, or a key alone on its line.
    bool isNull = false;
    /// Its value came from a placeholder's default.
    bool byDefault = false;
};
using Document = std::vector<Entry>;

/// By the rules of java.util.Properties; Spring's #--- begins a new document.
std::vector<Document> propertiesIn(const Source& source);
/// Nested keys are joined with dots, and lists with commas.
std::vector<Document> yamlIn(const Source& source);
bool isYaml(const Source& source);
/// The lines that are not blank, comments, or the rest of a line that ends in a backslash.
std::vector<qsizetype> statementsIn(const Source& source);

/// Turns what YAML 1.1 and Spring take for a boolean into Kafka's word. Anything else stays.
QString asBoolean(const QString& value);
/// Lower case without punctuation, as Spring compares names.
QString relaxed(const QString& key);
/// Null unless the model obeys it.
const Setting* findConsumerSetting(const QString& key);
/// Kafka's name for group.id or for a setting that the model obeys.
bool isConsumerSetting(const QString& key);
/// Kafka's names for the consumer's settings in a text, in any spelling: KAFKA_GROUP_ID, maxPollRecords.
/// Those that every client has, such as client.id, do not count.
QStringList settingsNamedIn(const QString& text);
bool namesASetting(const QString& text);
/// A line that is no setting may be part of a password, so only what looks like a setting's name is shown.
bool isSafeToShow(const QString& key);

} // namespace lab::paste
