#include "app/formats/yaml_census.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace lab {
namespace {

/// It counts the places that need a node: one after a dash or a list's comma, and two around a colon. So all
/// that it must know of scalars and comments is where they end.
class CensusTaker {
public:
    CensusTaker(std::string_view text, const std::function<void(const YamlCensus&)>& watch)
        : m_text(text), m_watch(watch) {}

    void run() {
        while (m_at < m_text.size()) {
            const char sign = peek();
            if (isBlank(sign))
                advance();
            else if (sign == '#' || (sign == '%' && column() == 0))
                skipLine();
            else if (column() == 0 && m_text.substr(m_at, 3) == "---" && isBlank(peek(3)))
                m_at += 3;
            else
                takeToken(sign);
        }
    }

private:
    struct Collection {
        /// [, { or the dash of a block list.
        char sign = '-';
        int column = 0;
        std::string_view key{};
        int line = 0;
        std::int64_t items = 0;
    };

    static bool isBlank(char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\0'; }
    [[nodiscard]] bool inFlow() const { return !m_open.empty() && m_open.back().sign != '-'; }
    [[nodiscard]] bool endsFlowScalar(char c) const {
        return (c == ',' || c == '[' || c == ']' || c == '{' || c == '}') && inFlow();
    }
    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0';
    }
    [[nodiscard]] int column() const { return static_cast<int>(m_at - m_lineStart); }
    void advance() {
        if (peek() == '\n') {
            ++m_census.line;
            m_lineStart = m_at + 1;
        }
        ++m_at;
    }
    void skipLine() { m_at = std::min(m_text.find('\n', m_at), m_text.size()); }

    void takeToken(char sign) {
        const std::string_view key = std::exchange(m_key, {});
        if (m_nodeLine != m_census.line || m_nodeColumn < 0)
            m_nodeColumn = column();
        m_nodeLine = m_census.line;
        if (std::exchange(m_itemDue, false) && sign != ']')
            addItem();
        const bool afterQuote = std::exchange(m_afterQuote, false);
        if (sign == '[' || sign == '{') {
            open({sign, column(), key, m_keyLine});
            m_itemDue = sign == '[';
            ++m_at;
        } else if (endsFlowScalar(sign)) {
            m_itemDue = sign == ',' && m_open.back().sign == '[';
            if (sign != ',')
                m_open.pop_back();
            ++m_at;
        } else if (((sign == '-' || sign == '?' || sign == ':') && isBlank(peek(1))) ||
                   (sign == ':' && afterQuote && inFlow())) {
            takeIndicator(sign, key);
        } else if (sign == '!') {
            skipTag();
        } else if (sign == '&' || sign == '*') {
            while (!isBlank(peek()) && !endsFlowScalar(peek()))
                ++m_at;
        } else if (sign == '"' || sign == '\'') {
            skipQuoted(sign);
        } else {
            skipPlain(sign);
        }
    }

    void takeIndicator(char sign, std::string_view key) {
        if (!inFlow()) {
            m_parent = std::exchange(m_nodeColumn, -1);
            while (!m_open.empty() && m_open.back().column >= m_parent + (sign == '-' ? 1 : 0))
                m_open.pop_back();
        }
        if (sign == ':') {
            m_key = std::exchange(m_scalar, {});
            m_keyLine = m_census.line;
            m_census.nodes += 2;
            m_watch(m_census);
        } else if (sign == '-' && !inFlow()) {
            if (m_open.empty() || m_open.back().column != m_parent)
                open({sign, m_parent, key, m_keyLine});
            addItem();
        }
        ++m_at;
    }

    void open(const Collection& collection) {
        m_open.push_back(collection);
        m_census.depth = std::max(m_census.depth, static_cast<int>(m_open.size()));
        m_watch(m_census);
    }

    void addItem() {
        ++m_census.nodes;
        m_census.list = m_open.back().key;
        m_census.listLine = m_open.back().line;
        m_census.items = ++m_open.back().items;
        m_watch(m_census);
    }

    /// yaml-cpp lets a scalar follow a tag without a space.
    void skipTag() {
        const auto inTag = [](char c) {
            return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
                   std::string_view("-!#;/?:@&=+$_.~*'()%").find(c) != std::string_view::npos;
        };
        if (peek(1) == '<')
            m_at = std::min(m_text.find('>', m_at), m_text.size()) + 1;
        else
            while (inTag(peek()))
                ++m_at;
    }

    void skipQuoted(char quote) {
        const std::size_t start = ++m_at;
        for (; m_at < m_text.size() && peek() != quote; advance())
            if (quote == '"' && peek() == '\\')
                ++m_at;
        m_scalar = m_text.substr(start, m_at++ - start);
        m_afterQuote = true;
    }

    void skipPlain(char first) {
        const std::size_t start = m_at++;
        const bool block = (first == '|' || first == '>') && !inFlow();
        for (char c = peek(); c != '\0' && (c != '\n' || inFlow()); advance(), c = peek())
            if (!block && (endsFlowScalar(c) || (c == ':' && isBlank(peek(1))) ||
                           (c == '#' && isBlank(m_text[m_at - 1]))))
                break;
        m_scalar = m_text.substr(start, m_at - start);
        // The scalar goes on in every line that is indented further than what holds it.
        while (peek() == '\n') {
            std::size_t indent = 0;
            while (peek(indent + 1) == ' ')
                ++indent;
            if (!isBlank(peek(indent + 1)) && static_cast<int>(indent) <= m_parent)
                break;
            advance();
            skipLine();
        }
    }

    std::string_view m_text;
    const std::function<void(const YamlCensus&)>& m_watch;
    YamlCensus m_census;
    std::size_t m_at = 0;
    std::size_t m_lineStart = 0;
    std::vector<Collection> m_open;
    /// The column of the last key or dash in a block, and of the node that may turn out to be the next key.
    int m_parent = -1;
    int m_nodeColumn = -1;
    int m_nodeLine = 0;
    std::string_view m_scalar;
    /// Whose value comes next.
    std::string_view m_key;
    int m_keyLine = 0;
    bool m_itemDue = false;
    /// JSON needs no space after a colon.
    bool m_afterQuote = false;
};

} // namespace

void takeYamlCensus(std::string_view text, const std::function<void(const YamlCensus&)>& watch) {
    CensusTaker(text, watch).run();
}

} // namespace lab
