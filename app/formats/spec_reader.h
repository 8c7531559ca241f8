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
    TopicSpec topic(const Field& field, bool inTimeline = false);
    static ProducerSpec producer(const Field& field, bool inTimeline = false);
    static int concurrency(const Field& owner, int inherited = 1);
    ConsumerSpec consumer(const Field& field, int groupConcurrency);
    Overrides overrides(const Field& owner);
    static NamedPartition partition(const Field& field, const std::string& name);
    TimedAction timedAction(const Field& field);

private:
    ConfigPatch patch(const Field& owner, std::string_view key, ConfigScope scope);
    static KeySpec keys(const Field& field);
    // action_reader.cpp
    Action action(const Field& field);
    static action::Process process(const Field& field, action::Process::Verb verb);
    static action::ResetOffsets resetOffsets(const Field& field);
    static action::Intercept intercept(const Field& field, bool delays);
    action::Set set(const Field& field);
    static action::Produce produce(const Field& field);

    std::vector<Diagnostic>& m_warnings;
};

} // namespace lab
