#pragma once

#include "app/formats/config_keys.h"
#include "app/formats/import/source.h"
#include "app/formats/yaml_tree.h"

#include <span>

namespace lab::paste {

/// Reads how a group is run from a Deployment, a StatefulSet or a KEDA ScaledObject, and the comments that
/// "Copy config" leaves. Throws a Note.
class Manifests {
    Q_DECLARE_TR_FUNCTIONS(Manifests)

public:
    explicit Manifests(Reading& reading) : m_reading(reading) {}

    /// These blank what they read, and say whether there was any.
    bool take(Source& source, bool overrides);
    bool takeDirectives(Source& source);
    /// Of the first that was read.
    [[nodiscard]] const std::optional<Place>& place() const { return m_place; }

private:
    void read(const YamlNode& root, const Source& part, bool overrides);
    void readKeys(const YamlNode& root, std::span<const config_keys::Key> keys, const Source& part,
                  bool overrides);
    void readContainer(const YamlNode& container, const Source& part);
    void add(const std::string& key, const std::string& value, const Place& place, bool yields = false);

    Reading& m_reading;
    std::optional<Place> m_place;
    std::optional<std::string> m_workload;
};

} // namespace lab::paste
