#pragma once

#include "app/formats/import/source.h"

/// The syntaxes that a config comes in, each read into keys and values. All throw a Note.
namespace lab::paste {

/// May hold a secret, so it never leaves the import.
struct Entry {
    QString key;
    QString value;
    Place place{};
};
using Document = std::vector<Entry>;

/// By the rules of java.util.Properties; Spring's #--- begins a new document.
std::vector<Document> propertiesIn(const Source& source);
/// Nested keys are joined with dots, and lists with commas.
std::vector<Document> yamlIn(const Source& source);
bool isYaml(const Source& source);

/// Turns what YAML 1.1 and Spring take for a boolean into Kafka's word. Anything else stays.
QString asBoolean(const QString& value);
/// Lower case without punctuation, as Spring compares names.
QString relaxed(const QString& key);
bool isSecret(const QString& key);

} // namespace lab::paste
