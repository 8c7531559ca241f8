#pragma once

#include "app/formats/yaml_tree.h"
#include "model/run/recording.h"

namespace lab {

struct RecordingFile {
    std::unique_ptr<Recording> run;
    QString kafkaVersion;
    /// Of the scenario that was run: the file of the same name, one folder up.
    QString scenarioPath;
};

/// Whether a file calls itself a recording of real Kafka, however wrong the rest may be.
bool isRecording(const QString& path);
/// Reads a file of tests/conformance/recordings. Throws Diagnostic.
RecordingFile readRecording(const QString& path);

} // namespace lab
