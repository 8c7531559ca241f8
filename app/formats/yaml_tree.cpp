#include "app/formats/yaml_tree.h"

#include "app/formats/parted_secret.h"
#include "app/formats/yaml_census.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"

#include <QRegularExpression>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <utility>

namespace lab {
namespace {

constexpr int deepest = 32;
constexpr qsizetype mostNodes = 1'000'000;

/// Builds the tree from parser events, which lets it stop at a limit before the whole file is read.
class TreeBuilder : public YAML::EventHandler {
    Q_DECLARE_TR_FUNCTIONS(Yaml)

public:
    /// `damaged` is the text if some of its bytes did not decode, and else empty.
    explicit TreeBuilder(std::string_view damaged) : m_damaged(damaged) {}

    [[nodiscard]] YamlNode::Ptr root() const { return m_root; }

    // With the type in front, lupdate files these messages under std.
    static auto textOf(const QByteArray& bytes) {
        if (bytes.size() > largestFile)
            throw Diagnostic{0, tr("the file is over the limit of 8 MiB")};
        QString text = InputFile::text(bytes);
        text.replace("\r\n", "\n").replace(u'\r', u'\n');
        if (const qsizetype binary = text.indexOf(u'\0'); binary >= 0)
            throw Diagnostic{static_cast<int>(text.left(binary).count(u'\n')) + 1, InputFile::notUtf8()};
        // Both come along when a scenario is copied from a web page, and YAML's own complaint would not say
        // so.
        if (const auto pasted =
                QRegularExpression("^```|^[ -]*+([\\w.-]++:)?\\x{a0}", QRegularExpression::MultilineOption)
                    .match(text);
            pasted.hasMatch())
            throw Diagnostic{static_cast<int>(text.left(pasted.capturedStart()).count(u'\n')) + 1,
                             pasted.captured().startsWith(u'`')
                                 ? tr("remove the Markdown fence (```) around the text")
                                 : tr("replace the no-break space with an ordinary one")};
        return text.toStdString();
    }
    /// A small file is left to the parser, which can tell a limit from a bracket that was forgotten.
    static void refuseEarly(const std::string& text) {
        constexpr std::size_t small = std::size_t{256} * 1024;
        if (text.size() <= small)
            return;
        const std::map<std::string_view, int> longest{{"topics", limits::topics},
                                                      {"producers", limits::producers},
                                                      {"groups", limits::groups},
                                                      {"consumers", limits::consumers},
                                                      {"timeline", limits::timelineEntries}};
        takeYamlCensus(text, [&](const YamlCensus& census) {
            checkLimits(census.nodes, census.depth, census.line);
            if (const auto most = census.items > limits::groups ? longest.find(census.list) : longest.end();
                most != longest.end() && census.items > most->second)
                throw Diagnostic{census.listLine, Wording::problem({Problem::Kind::OverLimit,
                                                                    std::string(census.list),
                                                                    {},
                                                                    std::to_string(most->second)})};
        });
    }
    static QString syntaxError(const std::string& message, const std::string& line) {
        if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string::npos)
            return tr("not valid YAML: indent with spaces, not tabs");
        if (line.find("${") != std::string::npos && line.find("${") > line.find('{'))
            return tr("not valid YAML: inside { }, put ${name} in quotes");
        if (message.starts_with("unknown escape character") || message.starts_with("invalid unicode"))
            return tr("not valid YAML: inside double quotes, write a backslash twice");
        // What follows a colon in the parser's message is the user's text.
        return tr("not valid YAML: %1").arg(qs(message.substr(0, message.find(": "))));
    }

    void OnDocumentStart(const YAML::Mark& mark) override {
        if (m_root)
            throw Diagnostic{mark.line + 1, tr("a second YAML document begins here; a file holds only one")};
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        if (!joinSplitNumber())
            finish({YamlNode::Kind::Null, mark.line + 1}, anchor);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        if (constexpr std::string_view lost = "\uFFFD";
            !m_damaged.empty() && value.find(lost) != std::string::npos) {
            const auto lines = std::ranges::count(m_damaged.substr(0, m_damaged.find(lost, mark.pos)), '\n');
            throw Diagnostic{static_cast<int>(lines) + 1, InputFile::notUtf8()};
        }
        m_followsComma =
            std::exchange(m_scalarEnd, mark.pos + static_cast<int>(value.size())) + 1 == mark.pos;
        finish({YamlNode::Kind::Scalar, mark.line + 1, value}, anchor);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        if (!m_anchors.contains(anchor))
            throw Diagnostic{mark.line + 1, tr("an alias refers to the value that contains it")};
        count(m_anchors[anchor]->nodes, m_anchors[anchor]->depth, mark.line + 1);
        attach(m_anchors[anchor]);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(YamlNode::Kind::List, mark, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(YamlNode::Kind::Map, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    static void checkLimits(std::int64_t nodes, std::int64_t depth, int line) {
        if (nodes > mostNodes)
            throw Diagnostic{line, tr("over the limit of 1,000,000 YAML nodes, with aliases expanded")};
        if (depth > deepest)
            throw Diagnostic{line, tr("over the limit of 32 levels of nesting")};
    }
    /// Inside { }, YAML cuts 1,000 into the value 1 and a key 000 that has none. This puts them together
    /// again.
    bool joinSplitNumber() {
        static const QRegularExpression number(R"(^\d{1,3}(,\d{3})*,\d{3}(\.\d+)?\s?[a-z]{0,3}$)");
        if (!std::exchange(m_followsComma, false) || m_open.empty() ||
            m_open.back().first.kind != YamlNode::Kind::Map)
            return false;
        std::vector<YamlNode::Ptr>& items = m_open.back().first.items;
        if (items.size() < 3 || items.size() % 2 == 0)
            return false;
        YamlNode whole = *items[items.size() - 2];
        whole.text += ',' + items.back()->text;
        if (!number.match(qs(whole.text)).hasMatch())
            return false;
        items.pop_back();
        items.back() = std::make_shared<const YamlNode>(std::move(whole));
        // The census has counted the missing value.
        ++m_open.back().first.nodes;
        return true;
    }
    void count(qsizetype nodes, int depth, int line) {
        m_nodes += nodes;
        checkLimits(m_nodes, std::ssize(m_open) + depth, line);
    }
    void open(YamlNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        count(0, 1, mark.line + 1);
        m_open.emplace_back(YamlNode{.kind = kind, .line = mark.line + 1, .depth = 1}, anchor);
    }
    void close() {
        auto [node, anchor] = std::move(m_open.back());
        m_open.pop_back();
        if (node.kind == YamlNode::Kind::Map)
            pairUp(node);
        finish(std::move(node), anchor);
    }
    static void pairUp(YamlNode& map) {
        std::set<std::string> keys;
        std::vector<YamlNode::Ptr> merged;
        for (std::size_t at = 0; at + 1 < map.items.size(); at += 2) {
            const YamlNode& key = *map.items[at];
            const YamlNode::Ptr& value = map.items[at + 1];
            if (key.kind != YamlNode::Kind::Scalar)
                throw Diagnostic{key.line, tr("a key must be plain text")};
            if (key.text == "<<" && value->kind == YamlNode::Kind::Map)
                merged.push_back(value);
            else if (keys.insert(key.text).second)
                map.entries.push_back({key.text, key.line, value});
            else if (secrets::mayContinue(map.entries, key.text))
                throw Diagnostic{key.line, secrets::partedSecret()};
            else
                throw Diagnostic{key.line, tr("'%1' is given twice").arg(Wording::keyExcerpt(key.text))};
        }
        for (const YamlNode::Ptr& base : merged)
            for (const YamlNode::Entry& entry : base->entries)
                if (keys.insert(entry.key).second)
                    map.entries.push_back(entry);
        map.items.clear();
    }
    void finish(YamlNode node, YAML::anchor_t anchor) {
        count(1, 0, node.line);
        const auto shared = std::make_shared<const YamlNode>(std::move(node));
        if (anchor != YAML::NullAnchor)
            m_anchors[anchor] = shared;
        attach(shared);
    }
    void attach(const YamlNode::Ptr& node) {
        if (m_open.empty()) {
            m_root = node;
            return;
        }
        YamlNode& parent = m_open.back().first;
        parent.items.push_back(node);
        parent.nodes += node->nodes;
        parent.depth = std::max(parent.depth, node->depth + 1);
    }

    std::string_view m_damaged;
    std::vector<std::pair<YamlNode, YAML::anchor_t>> m_open;
    std::map<YAML::anchor_t, YamlNode::Ptr> m_anchors;
    YamlNode::Ptr m_root;
    qsizetype m_nodes = 0;
    int m_scalarEnd = -2;
    /// One character lies between the last two scalars.
    bool m_followsComma = false;
};

} // namespace

const YamlNode::Entry* YamlNode::entry(std::string_view key) const {
    const auto found =
        std::find_if(entries.begin(), entries.end(), [&](const Entry& e) { return e.key == key; });
    return found == entries.end() ? nullptr : &*found;
}

YamlNode::Ptr parseYaml(const QByteArray& bytes) {
    const std::string text = TreeBuilder::textOf(bytes);
    TreeBuilder::refuseEarly(text);
    std::istringstream stream(text);
    // A file may also spell U+FFFD on purpose.
    TreeBuilder builder(bytes.isValidUtf8() ? std::string_view() : text);
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const YAML::Exception& error) {
        std::istringstream lines(text);
        std::string line;
        for (int read = 0; read <= error.mark.line && std::getline(lines, line);) {
            ++read;
            // YAML takes it for text, and stumbles only in the next line.
            if (read >= error.mark.line && qs(line).trimmed().startsWith("//"))
                throw Diagnostic{read,
                                 TreeBuilder::tr("not valid YAML: a comment begins with #, not with //")};
        }
        throw Diagnostic{error.mark.line + 1, TreeBuilder::syntaxError(error.msg, line)};
    }
    return builder.root() ? builder.root() : std::make_shared<const YamlNode>();
}

} // namespace lab
