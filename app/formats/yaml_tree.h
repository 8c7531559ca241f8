#pragma once

#include <QByteArray>
#include <QString>

#include <memory>
#include <string>
#include <vector>

namespace lab {

/// Something wrong in a file, at a line counted from 1, or 0 for the file as a whole.
struct Diagnostic {
    int line = 0;
    QString cause;
    /// file:line: cause
    [[nodiscard]] QString toString(const QString& file) const;
};

inline constexpr qsizetype largestFile = qsizetype{8} * 1024 * 1024;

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

/// Reads one document in UTF-8, or UTF-16 with a byte-order mark. Throws Diagnostic.
YamlNode::Ptr parseYaml(const QByteArray& bytes);

} // namespace lab
