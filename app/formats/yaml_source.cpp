#include "app/formats/yaml_source.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace lab {

/// The parser says what comes next, but not where it ends. This follows it through the text.
class YamlSource::Locator : public YAML::EventHandler {
public:
    explicit Locator(YamlSource& source) : m_source(source), m_text(source.m_text) {}

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override { next(); }
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        if (joinSplitNumber())
            return;
        WrittenNode& node = add(Kind::Null, mark, anchor, anchor != YAML::NullAnchor);
        const std::size_t word = next();
        const std::string spelled = m_text.substr(word, m_text.find_first_of(" \t\r\n,]}", word) - word);
        if (spelled == "~" || spelled == "null" || spelled == "Null" || spelled == "NULL") {
            node.begin = word;
            m_at = word + spelled.size();
        }
        node.end = m_at;
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        WrittenNode& node = add(Kind::Null, mark, YAML::NullAnchor, false);
        node.original = m_anchors.at(anchor);
        m_anchors.at(anchor)->aliases.push_back(&node);
        node.begin = next();
        node.end = m_at = endOfName(node.begin);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        WrittenNode& node = add(Kind::Scalar, mark, anchor, true);
        node.text = value;
        node.begin = next();
        const char first = at(node.begin);
        if (first == '"' || first == '\'') {
            passQuoted(node.begin);
        } else if (first == '|' || first == '>') {
            m_at = endOfName(node.begin);
            if (const std::size_t rest = m_source.skipSpaces(m_at); at(rest) == '#') {
                m_source.m_comments.insert(rest);
                m_at = m_source.lineEnd(rest);
            }
            passWords(value);
        } else {
            node.plain = true;
            node.begin = m_at = value.empty() ? m_at : node.begin;
            passWords(value);
        }
        node.end = m_at;
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(add(Kind::List, mark, anchor, anchor != YAML::NullAnchor || tag != "?"), style, '[');
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(add(Kind::Map, mark, anchor, anchor != YAML::NullAnchor || tag != "?"), style, '{');
    }
    void OnSequenceEnd() override { close('['); }
    void OnMapEnd() override { close('{'); }

private:
    using Kind = YamlNode::Kind;

    static bool isSpace(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }
    [[nodiscard]] char at(std::size_t place) const { return place < m_text.size() ? m_text[place] : '\0'; }
    [[nodiscard]] std::size_t endOfName(std::size_t place) const {
        return std::min(m_text.find_first_of(" \t\r\n,[]{}", place), m_text.size());
    }
    /// The next sign that is neither a space nor in a comment.
    std::size_t next() {
        std::size_t place = m_at;
        while (isSpace(at(place)) || at(place) == '#') {
            if (at(place) == '#')
                m_source.m_comments.insert(place);
            place = at(place) == '#' ? m_source.lineEnd(place) : place + 1;
        }
        return place;
    }
    bool pass(char sign) {
        const std::size_t place = next();
        m_at = at(place) == sign ? place + 1 : m_at;
        return at(place) == sign;
    }
    void passQuoted(std::size_t start) {
        const char quote = at(start);
        for (m_at = start + 1; m_at < m_text.size(); ++m_at) {
            if (quote == '"' ? at(m_at) == '\\' : at(m_at) == quote && at(m_at + 1) == quote)
                ++m_at;
            else if (at(m_at) == quote)
                break;
        }
        m_at = std::min(m_at + 1, m_text.size());
    }
    /// Without quotes, a value differs from its text only in the spaces.
    void passWords(const std::string& value) {
        for (auto left = std::ranges::count_if(value, std::not_fn(isSpace));
             left > 0 && m_at < m_text.size();)
            left -= isSpace(at(m_at++)) ? 0 : 1;
    }
    void passComma(WrittenNode& parent) {
        if (parent.flow && !parent.children.empty() && pass(','))
            parent.children.back()->comma = m_at - 1;
    }

    WrittenNode& add(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor, bool mayHaveProperties) {
        WrittenNode& node = m_source.m_nodes.emplace_back();
        node.kind = kind;
        if (anchor != YAML::NullAnchor)
            m_anchors[anchor] = &node;
        if (m_open.empty()) {
            node.lead = m_at = static_cast<std::size_t>(mark.pos);
        } else {
            WrittenNode& parent = *m_open.back();
            if (parent.kind == Kind::Map && parent.children.size() % 2 == 1) {
                pass(':');
                node.lead = m_at;
            } else {
                passComma(parent);
                node.lead = next();
                if (isSpace(at(node.lead + 1)) || node.lead + 1 == m_text.size())
                    pass(parent.kind == Kind::Map ? '?' : '-');
            }
            parent.children.push_back(&node);
        }
        while (mayHaveProperties && (pass('&') || pass('!')))
            m_at =
                at(m_at) == '<' ? std::min(m_text.find('>', m_at), m_text.size() - 1) + 1 : endOfName(m_at);
        node.begin = m_at;
        return node;
    }
    void open(WrittenNode& node, YAML::EmitterStyle::value style, char bracket) {
        node.begin = next();
        node.flow = style == YAML::EmitterStyle::Flow;
        if (node.flow)
            pass(bracket);
        m_open.push_back(&node);
    }
    void close(char bracket) {
        WrittenNode& node = *m_open.back();
        m_open.pop_back();
        // A single pair in a list has no brackets.
        if (node.flow && at(node.begin) == bracket) {
            passComma(node);
            pass(bracket == '[' ? ']' : '}');
        }
        node.end = m_at;
    }
    /// As parseYaml() does, this takes the key 000 of {rate: 1,000} for the rest of the number.
    bool joinSplitNumber() {
        if (m_open.empty() || m_open.back()->kind != Kind::Map)
            return false;
        std::vector<WrittenNode*>& children = m_open.back()->children;
        if (children.size() < 3 || children.size() % 2 == 0 || at(next()) == ':')
            return false;
        WrittenNode& number = *children[children.size() - 2];
        const WrittenNode& rest = *children.back();
        if (!number.plain || rest.begin != number.end + 1 || at(rest.begin) < '0' || at(rest.begin) > '9')
            return false;
        number.text += ',' + rest.text;
        number.end = rest.end;
        number.comma = WrittenNode::nowhere;
        children.pop_back();
        return true;
    }

    YamlSource& m_source;
    const std::string& m_text;
    std::size_t m_at = 0;
    std::vector<WrittenNode*> m_open;
    std::map<YAML::anchor_t, WrittenNode*> m_anchors;
};

std::optional<std::size_t> WrittenNode::indexOf(std::string_view name) const {
    for (std::size_t index = 0; kind == Kind::Map && index < size(); ++index)
        if (key(index).resolved().text == name)
            return index;
    return std::nullopt;
}

const WrittenNode* WrittenNode::merged(std::string_view name) const {
    for (std::size_t index = 0; kind == Kind::Map && index < size(); ++index)
        if (const auto* found = key(index).text == "<<" ? value(index).resolved().find(name) : nullptr)
            return found;
    return nullptr;
}

const WrittenNode* WrittenNode::find(std::string_view name) const {
    const auto index = indexOf(name);
    return index ? &value(*index).resolved() : merged(name);
}

YamlSource::YamlSource(std::string text) : m_text(std::move(text)) {
    // The parser does not take a lone carriage return for the end of a line.
    std::string parsed = m_text;
    for (std::size_t place = 0; place < parsed.size(); ++place)
        if (parsed[place] == '\r' && parsed[place + 1] != '\n')
            parsed[place] = '\n';
    std::istringstream stream(parsed);
    Locator locator(*this);
    if (!YAML::Parser(stream).HandleNextDocument(locator))
        m_nodes.emplace_back();
}

std::vector<std::string> YamlSource::comments(std::size_t from, std::size_t to) const {
    std::vector<std::string> found;
    for (auto place = m_comments.lower_bound(from); place != m_comments.end() && *place < to; ++place)
        found.push_back(m_text.substr(*place, lineEnd(*place) - *place));
    return found;
}

std::size_t YamlSource::lineStart(std::size_t place) const {
    return place == 0 ? 0 : m_text.find_last_of("\r\n", place - 1) + 1;
}

std::size_t YamlSource::lineEnd(std::size_t place) const {
    return std::min(m_text.find_first_of("\r\n", place), m_text.size());
}

std::size_t YamlSource::endOfLineAbove(std::size_t place) const {
    const std::size_t start = lineStart(place);
    return start -
           std::min<std::size_t>(start, start >= 2 && m_text.compare(start - 2, 2, "\r\n") == 0 ? 2 : 1);
}

std::size_t YamlSource::nextLine(std::size_t place) const {
    const std::size_t end = lineEnd(place);
    return std::min(end + (m_text.compare(end, 2, "\r\n") == 0 ? 2 : 1), m_text.size());
}

std::size_t YamlSource::skipSpaces(std::size_t place) const {
    return std::min(m_text.find_first_not_of(" \t", place), m_text.size());
}

bool YamlSource::endsLine(std::size_t place) const {
    const char sign = m_text[skipSpaces(place)];
    return sign == '#' || sign == '\r' || sign == '\n' || sign == '\0';
}

} // namespace lab
