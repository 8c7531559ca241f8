#pragma once

#include "app/formats/import/entries.h"

namespace lab::paste {

/// Where a framework's config has the settings of its consumers.
struct Framework {
    struct Rule {
        /// For a whole key. It may capture `consumer`, whose setting it is, and `key`, Kafka's name for it.
        const char* pattern = nullptr;
        /// In place of that capture.
        const char* key = nullptr;
    };

    const char* name = nullptr;
    /// A key that only its configs have.
    const char* mark = nullptr;
    /// Later ones outrank earlier ones.
    std::vector<Rule> rules;
    /// A consumer's name is its group.id, but for this one, which stands in for those that have no config.
    const char* standIn = nullptr;
};

class Frameworks {
    Q_DECLARE_TR_FUNCTIONS(Frameworks)

public:
    static const Framework& cloudStream();
    /// Quarkus or Micronaut, if the entries are theirs.
    static const Framework* of(const Document& entries);
    /// One document for each consumer, with the lowest rank first. It takes what it uses out of `entries`.
    static std::vector<Document> takeConsumers(const Framework& framework, Document& entries, Notes& notes);

private:
    /// Quarkus' %prod.key outranks key, and other profiles do not count.
    static void chooseProduction(Document& entries, Notes& notes);
};

} // namespace lab::paste
