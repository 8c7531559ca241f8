#pragma once

#include "app/formats/input_file.h"

#include <memory>
#include <string>
#include <vector>

namespace lab {

/// A YAML value that remembers its line. Aliases share their nodes, and merge keys are resolved.
struct YamlNode {
    enum class Kind { Null, Scalar, List, Map };
    using Ptr = std::shared_ptr<const YamlNode>;
    struct Entry {
        std::string key;
        int line = 0;
        Ptr value;
    };

    Kind kind = Kind::Null;
    int line = 0;
    std::string text{};
    std::vector<Ptr> items{};
    std::vector<Entry> entries{};
    /// With aliases expanded.
    qsizetype nodes = 1;
    int depth = 0;

    [[nodiscard]] const Entry* entry(std::string_view key) const;
};

/// Reads one document. Throws Diagnostic.
YamlNode::Ptr parseYaml(const QByteArray& bytes);

} // namespace lab
