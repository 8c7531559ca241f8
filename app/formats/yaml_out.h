#pragma once

#include "app/formats/input_file.h"

#include <yaml-cpp/yaml.h>

/// For the files that are written as a tree of yaml-cpp's. Only this layer links that library.
namespace lab::yaml_out {

inline YAML::Node of(const QString& text) {
    return YAML::Node(text.toStdString());
}

inline YAML::Node inLine(YAML::Node node) {
    node.SetStyle(YAML::EmitterStyle::Flow);
    return node;
}

inline QByteArray text(const YAML::Node& root) {
    return QByteArray::fromStdString(YAML::Dump(root)) + '\n';
}

} // namespace lab::yaml_out
