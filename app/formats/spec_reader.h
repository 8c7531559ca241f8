#pragma once

#include "app/formats/yaml_fields.h"
#include "model/core/scenario/scenario.h"

namespace lab {

/// Turns the parts of a scenario file into specs and actions. It judges their form; Setup judges the rest.
class SpecReader {
    Q_DECLARE_TR_FUNCTIONS(SpecReader)

public:
    explicit SpecReader(std::vector<Diagnostic>& warnings) : m_warnings(warnings) {}

    ClusterSpec cluster(const Field& field);
    TopicSpec topic(const Field& field);
    ProducerSpec producer(const Field& field);
    static int concurrency(const Field& owner, int inherited = 1);
    ConsumerSpec consumer(const Field& field, int groupConcurrency);
    Overrides overrides(const Field& owner);
    static NamedPartition partition(const Field& field, const std::string& name);
    TimedAction timedAction(const Field& field);

private:
    class Filler;

    static std::vector<Field> flattened(const Field& settings, ConfigScope scope,
                                        const std::string& prefix = {});
    ConfigPatch patch(const Field& owner, std::string_view key, ConfigScope scope);

    std::vector<Diagnostic>& m_warnings;
};

} // namespace lab
