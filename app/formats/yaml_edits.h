#pragma once

#include "app/formats/yaml_source.h"

#include <map>

namespace lab {

/// Changes to a YAML text that leave the rest of it as it is, and remove no comment. What is added follows
/// the style of its place: lines, brackets or JSON. New values may come from another text.
class YamlEdits {
public:
    /// An item, or a key with its value.
    struct Entry {
        const WrittenNode* key = nullptr;
        const WrittenNode* value = nullptr;
    };
    struct Changes {
        std::set<std::size_t> removed{};
        /// By the number of old entries that come before them.
        std::map<std::size_t, std::vector<Entry>> added{};
    };

    explicit YamlEdits(const YamlSource& source);

    /// Once for each collection.
    void change(const WrittenNode& collection, const Changes& changes);
    void replaceValue(const WrittenNode& map, std::size_t index, const WrittenNode& value);
    /// Puts a copy of the value in the place of an alias.
    void spellOut(const WrittenNode& alias);

    [[nodiscard]] bool empty() const { return m_edits.empty(); }
    [[nodiscard]] std::string result() const;

private:
    struct Edit {
        std::size_t from = 0;
        std::size_t to = 0;
        std::string text{};
    };

    void changeLines(const WrittenNode& collection, const Changes& changes);
    void changeInBrackets(const WrittenNode& collection, const Changes& changes);
    void insert(std::size_t place, std::string text) { m_edits.push_back({place, place, std::move(text)}); }
    void remove(std::size_t from, std::size_t to);
    [[nodiscard]] std::size_t endWithComments(std::size_t end, std::size_t column) const;
    [[nodiscard]] std::string commentsOf(std::size_t from, std::size_t to, std::size_t column) const;

    [[nodiscard]] std::string newLine(std::size_t column) const {
        return m_newline + std::string(column, ' ');
    }
    [[nodiscard]] std::string inOneLine(const WrittenNode& written, bool inBrackets = true) const;
    [[nodiscard]] std::string inOneLine(const Entry& entry) const;
    [[nodiscard]] std::string inLines(const WrittenNode& collection, std::size_t column) const;
    [[nodiscard]] std::string inLines(const Entry& entry, std::size_t column, bool flow) const;

    const YamlSource& m_source;
    std::string m_newline;
    bool m_json;
    std::vector<Edit> m_edits;
};

} // namespace lab
