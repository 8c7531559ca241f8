#pragma once

#include "app/formats/yaml_tree.h"
#include "model/core/base/enums.h"
#include "model/core/base/problem.h"

#include <QCoreApplication>

namespace lab {

/// A YAML value under its key. Every reading throws a Diagnostic that names the key and the line.
class Field {
    Q_DECLARE_TR_FUNCTIONS(Field)

public:
    Field(std::string key, int line, const YamlNode& node)
        : m_key(std::move(key)), m_line(line), m_node(&node) {}

    [[nodiscard]] const std::string& key() const { return m_key; }
    [[nodiscard]] int line() const { return m_line; }
    [[nodiscard]] const YamlNode& node() const { return *m_node; }
    [[nodiscard]] bool is(YamlNode::Kind kind) const { return m_node->kind == kind; }

    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] std::int64_t wholeNumber() const;
    /// Saturates, which leaves it to the model to name its limit.
    [[nodiscard]] int smallNumber() const;
    [[nodiscard]] std::int64_t millionths() const;
    [[nodiscard]] Time duration() const;
    /// The one of these comma-separated words that it is, in upper or lower case.
    [[nodiscard]] std::string oneOf(std::string_view words) const;
    template <class Enum>
    [[nodiscard]] Enum choice() const {
        return valueNamed<Enum>(oneOf(choicesOf<Enum>())).value();
    }
    /// A lone scalar reads as a list of one.
    [[nodiscard]] std::vector<Field> items() const;
    [[nodiscard]] std::vector<Field> entries() const;

    /// Refuses any key beyond these comma-separated ones, and suggests the nearest.
    void allowOnly(std::string_view keys) const;
    /// A key with a null value counts as absent.
    [[nodiscard]] std::optional<Field> find(std::string_view key) const;
    [[nodiscard]] Field require(std::string_view key) const;

    [[noreturn]] void refuse(const QString& cause) const;
    /// Blames the line of the problem's key, if that stands within this value.
    void check(const Verdict& problem) const;

private:
    std::string m_key;
    int m_line;
    const YamlNode* m_node;
    /// The map, for one of its entries().
    const YamlNode* m_owner = nullptr;
    /// YAML takes a password in braces for a key.
    bool m_isSecret = false;
};

} // namespace lab
