#pragma once

#include "app/formats/yaml_tree.h"

#include <deque>
#include <optional>
#include <set>

namespace lab {

/// A YAML value as it was written, and where. Places are offsets in the text.
struct WrittenNode {
    using Kind = YamlNode::Kind;
    static constexpr std::size_t nowhere = std::string::npos;

    Kind kind = Kind::Null;
    std::string text{};
    /// A scalar without quotes, or a collection in brackets.
    bool plain = false;
    bool flow = false;
    /// In a map, each key is followed by its value.
    std::vector<WrittenNode*> children{};
    /// An alias has only its places, and the value that it stands for.
    const WrittenNode* original = nullptr;
    std::vector<const WrittenNode*> aliases{};

    /// Where the entry begins, with its dash. For the value of a key, just behind the colon.
    std::size_t lead = 0;
    /// Behind any anchor or tag.
    std::size_t begin = 0;
    std::size_t end = 0;
    /// The one that follows it in brackets.
    std::size_t comma = nowhere;

    [[nodiscard]] const WrittenNode& resolved() const { return original ? *original : *this; }
    /// The number of items or keys.
    [[nodiscard]] std::size_t size() const { return children.size() / (kind == Kind::Map ? 2 : 1); }
    [[nodiscard]] const WrittenNode& key(std::size_t index) const { return *children[2 * index]; }
    [[nodiscard]] const WrittenNode& value(std::size_t index) const {
        return *children[kind == Kind::Map ? 2 * index + 1 : index];
    }
    [[nodiscard]] std::size_t leadOf(std::size_t index) const {
        return (kind == Kind::Map ? key(index) : value(index)).lead;
    }
    /// Among the keys that a map spells out.
    [[nodiscard]] std::optional<std::size_t> indexOf(std::string_view name) const;
    /// Among those that it takes from others with <<.
    [[nodiscard]] const WrittenNode* merged(std::string_view name) const;
    /// Among both.
    [[nodiscard]] const WrittenNode* find(std::string_view name) const;
};

/// A UTF-8 text that parseYaml() accepts, with the place of each value and comment.
class YamlSource {
public:
    explicit YamlSource(std::string text);
    Q_DISABLE_COPY_MOVE(YamlSource)

    [[nodiscard]] const std::string& text() const { return m_text; }
    [[nodiscard]] const WrittenNode& root() const { return m_nodes.front(); }
    /// Those that begin in this range.
    [[nodiscard]] std::vector<std::string> comments(std::size_t from, std::size_t to) const;

    [[nodiscard]] std::size_t lineStart(std::size_t place) const;
    [[nodiscard]] std::size_t lineEnd(std::size_t place) const;
    [[nodiscard]] std::size_t endOfLineAbove(std::size_t place) const;
    [[nodiscard]] std::size_t nextLine(std::size_t place) const;
    [[nodiscard]] std::size_t column(std::size_t place) const { return place - lineStart(place); }
    [[nodiscard]] std::size_t skipSpaces(std::size_t place) const;
    /// Whether only spaces come before this place in its line.
    [[nodiscard]] bool beginsLine(std::size_t place) const { return skipSpaces(lineStart(place)) >= place; }
    /// Whether at most a comment follows it.
    [[nodiscard]] bool endsLine(std::size_t place) const;

private:
    class Locator;

    std::string m_text;
    std::deque<WrittenNode> m_nodes;
    std::set<std::size_t> m_comments;
};

} // namespace lab
