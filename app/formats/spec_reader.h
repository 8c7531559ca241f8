#pragma once

#include "app/formats/yaml_fields.h"
#include "model/scenario/scenario.h"

namespace lab {

/// Turns the parts of a scenario file into specs and actions. It judges their form; Setup judges the rest.
class SpecReader {
    Q_DECLARE_TR_FUNCTIONS(SpecReader)

public:
    explicit SpecReader(std::vector<Diagnostic>& warnings) : m_warnings(warnings) {}

    ClusterSpec cluster(const Field& field);
    TopicSpec topic(const Field& field, bool inTimeline = false);
    static ProducerSpec producer(const Field& field, bool inTimeline = false);
    ConsumerSpec consumer(const Field& field);
    Overrides overrides(const Field& owner);
    static NamedPartition partition(const Field& field, const std::string& name);
    TimedAction timedAction(const Field& field);

private:
    ConfigPatch patch(const Field& owner, std::string_view key, ConfigScope scope);
    static KeySpec keys(const Field& field);
    Action action(const Field& field);
    action::Set set(const Field& field);
    static action::Produce produce(const Field& field);

    std::vector<Diagnostic>& m_warnings;
};

} // namespace lab
