#pragma once

#include "app/formats/config_keys.h"
#include "app/formats/import/environments.h"

#include <span>

namespace lab::paste {

/// Reads how a group is run from a Deployment, a StatefulSet, a KEDA ScaledObject, a Compose file or a Helm
/// chart's values, and the comments that "Copy config" leaves. Throws a Note.
class Manifests {
    Q_DECLARE_TR_FUNCTIONS(Manifests)

public:
    Manifests(Reading& reading, Environments& environments)
        : m_reading(reading), m_environments(environments) {}

    /// These blank what they read, and say whether there was any.
    bool take(Source& source, bool overrides);
    bool takeDirectives(Source& source);
    /// Whether it looks like a Compose file, a chart's values or a part of a manifest.
    static bool isOtherDeployment(const Source& source);
    /// Reads such a one, and says whether it sets a consumer.
    bool readOtherDeployment(const Source& source);
    /// Of the first that was read.
    [[nodiscard]] const std::optional<Place>& place() const { return m_place; }

    [[nodiscard]] bool hasWorkload() const { return m_workload.has_value(); }
    /// What an autoscaler believes of the consumer, for want of its config.
    [[nodiscard]] const Document& hints() const { return m_hints; }

private:
    void read(const YamlNode& root, const Source& part, bool overrides);
    void readKeys(const YamlNode& root, std::span<const config_keys::Key> keys, const Source& part,
                  bool overrides);
    void readServices(const YamlNode& services, const Source& source);
    bool readValues(const YamlNode& root, const Source& source);
    void readContainer(const YamlNode& container, const Source& part);
    void add(const std::string& key, const std::string& value, const Place& place, bool yields = false);

    Reading& m_reading;
    Environments& m_environments;
    std::optional<Place> m_place;
    Document m_hints;
    std::optional<std::string> m_workload;
};

} // namespace lab::paste
