#pragma once

#include "app/formats/import/entries.h"
#include "app/formats/yaml_tree.h"

namespace lab::paste {

/// Gathers what is laid over an application's config files: its environment variables, and what its Spring
/// code sets. They count only once all inputs are read, as they also fill those files' placeholders.
class Environments {
public:
    /// Blanks the lines of an .env file, a shell script or a Dockerfile that set a variable.
    static Document takeVariables(Source& source);
    /// Those of each container or service under `root`, but for Kafka's own servers.
    static std::vector<Document> inYaml(const YamlNode& root, const Source& source);
    /// Whether its keys are all named like variables.
    static bool areVariables(const Document& entries);
    static bool setSpring(const Document& entries);
    static bool setConsumer(const Document& entries);

    /// One document for each consumer, with the lowest rank first.
    [[nodiscard]] std::vector<Document> all() const;

    /// For every consumer, as from an .env file, a ConfigMap or a consumer factory.
    Document shared;
    std::vector<Document> containers;
    std::vector<Document> listeners;
};

} // namespace lab::paste
