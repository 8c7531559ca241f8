#include "app/formats/yaml_edits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace lab {
namespace {

/// A JSON string is YAML too.
std::string inQuotes(const std::string& text) {
    const QByteArray list =
        QJsonDocument(QJsonArray{QString::fromStdString(text)}).toJson(QJsonDocument::Compact);
    return list.sliced(1, list.size() - 2).toStdString();
}

bool fitsOneLine(const WrittenNode& node) {
    return node.flow || node.children.empty();
}

YamlEdits::Entry entryAt(const WrittenNode& collection, std::size_t index) {
    return {collection.kind == YamlNode::Kind::Map ? &collection.key(index) : nullptr,
            &collection.value(index)};
}

/// Those that go after the first `count` old entries, and after any removed ones that follow these.
std::vector<YamlEdits::Entry> addedAfter(std::size_t count, const YamlEdits::Changes& changes) {
    std::vector<YamlEdits::Entry> entries;
    do {
        if (const auto found = changes.added.find(count); found != changes.added.end())
            entries.insert(entries.end(), found->second.begin(), found->second.end());
    } while (changes.removed.contains(count++));
    return entries;
}

} // namespace

YamlEdits::YamlEdits(const YamlSource& source)
    : m_source(source),
      m_newline(source.text().substr(source.lineEnd(0), source.nextLine(0) - source.lineEnd(0))),
      m_json(source.root().flow && source.root().size() > 0 &&
             source.text()[source.root().leadOf(0)] == '"') {
    if (m_newline.empty())
        m_newline = "\n";
}

void YamlEdits::change(const WrittenNode& collection, const Changes& changes) {
    if (changes.removed.empty() && changes.added.empty())
        return;
    if (collection.flow)
        changeInBrackets(collection, changes);
    else
        changeLines(collection, changes);
}

void YamlEdits::changeLines(const WrittenNode& collection, const Changes& changes) {
    const std::size_t first = collection.leadOf(0);
    const std::size_t column = m_source.column(first);
    const bool list = collection.kind == YamlNode::Kind::List;
    // A new item looks like its neighbour.
    const auto spelled = [&](const Entry& entry, std::size_t neighbour) {
        const bool flow = list && collection.value(neighbour).kind == YamlNode::Kind::Map
                              ? collection.value(neighbour).flow && entry.value->flow
                              : entry.value->flow;
        return inLines(entry, column, flow);
    };
    std::size_t top = m_source.lineStart(first);
    // The comments above an item are about that item. Those above the first key are about the whole.
    while (list && top > 0 && m_source.beginsLine(first)) {
        const std::size_t above = m_source.lineStart(m_source.endOfLineAbove(top));
        if (const std::size_t sign = m_source.skipSpaces(above); m_source.comments(sign, sign + 1).empty())
            break;
        top = above;
    }
    for (const Entry& entry : addedAfter(0, changes)) {
        if (top > 0 && m_source.beginsLine(first))
            insert(m_source.endOfLineAbove(top), newLine(column) + spelled(entry, 0));
        else
            insert(first, spelled(entry, 0) + newLine(column));
    }
    for (std::size_t index = 0; index < collection.size(); ++index) {
        const std::size_t end = collection.value(index).end;
        if (changes.removed.contains(index)) {
            remove(collection.leadOf(index), end);
            continue;
        }
        for (const Entry& entry : addedAfter(index + 1, changes))
            insert(endWithComments(end, column), newLine(column) + spelled(entry, index));
    }
}

void YamlEdits::changeInBrackets(const WrittenNode& collection, const Changes& changes) {
    std::size_t kept = collection.size();
    while (kept > 0 && changes.removed.contains(kept - 1))
        --kept;
    const bool lines = collection.size() > 0 && m_source.beginsLine(collection.leadOf(0));
    const std::string ownLine = lines ? newLine(m_source.column(collection.leadOf(0))) : std::string();

    const std::vector<Entry> leading = addedAfter(0, changes);
    for (const Entry& entry : leading) {
        const bool more = kept > 0 || &entry != &leading.back();
        if (lines)
            insert(m_source.lineEnd(collection.begin), ownLine + inOneLine(entry) + (more ? "," : ""));
        else
            insert(collection.begin + 1, inOneLine(entry) + (more ? ", " : ""));
    }
    for (std::size_t index = 0; index < collection.size(); ++index) {
        const WrittenNode& value = collection.value(index);
        const bool hasComma = value.comma != WrittenNode::nowhere;
        const std::size_t end = hasComma ? value.comma + 1 : value.end;
        if (changes.removed.contains(index)) {
            remove(collection.leadOf(index), end);
            continue;
        }
        const std::vector<Entry> following = addedAfter(index + 1, changes);
        const bool more = index + 1 < kept;
        if (!following.empty() && m_source.endsLine(end) && m_source.beginsLine(collection.leadOf(index))) {
            if (!hasComma)
                insert(value.end, ",");
            for (const Entry& entry : following)
                insert(m_source.lineEnd(end), newLine(m_source.column(collection.leadOf(index))) +
                                                  inOneLine(entry) +
                                                  (more || &entry != &following.back() ? "," : ""));
            continue;
        }
        for (const Entry& entry : following)
            insert(value.end, ", " + inOneLine(entry));
        // JSON allows no comma after the last entry.
        if (!more && index + 1 < collection.size())
            m_edits.push_back({value.comma, m_source.endsLine(end) ? end : m_source.skipSpaces(end)});
    }
}

void YamlEdits::replaceValue(const WrittenNode& map, std::size_t index, const WrittenNode& value) {
    const WrittenNode& old = map.value(index);
    const std::size_t column = m_source.column(map.leadOf(index)) + 2;
    const bool oneLine = map.flow || fitsOneLine(value);
    if (oneLine && old.kind == YamlNode::Kind::Scalar && m_source.comments(old.begin, old.end).empty()) {
        // A value that was in quotes stays in the same ones.
        const char quote = value.kind == YamlNode::Kind::Scalar ? m_source.text()[old.begin] : '\0';
        const bool single = quote == '\'' && value.text.find_first_of("'\r\n") == std::string::npos;
        m_edits.push_back({old.begin, old.end,
                           single         ? quote + value.text + quote
                           : quote == '"' ? inQuotes(value.text)
                                          : inOneLine(value, map.flow)});
        return;
    }
    const std::string colon = m_source.text()[old.lead - 1] == ':' ? "" : ":";
    if (oneLine) {
        m_edits.push_back({old.lead, old.end,
                           colon + ' ' + commentsOf(old.lead, old.end, column) + inOneLine(value, map.flow)});
        return;
    }
    m_edits.push_back({old.lead, old.end, colon});
    insert(endWithComments(old.end, column - 2),
           newLine(column) + commentsOf(old.lead, old.end, column) + inLines(value, column));
}

void YamlEdits::spellOut(const WrittenNode& alias) {
    m_edits.push_back({alias.begin, alias.end, inOneLine(alias)});
}

void YamlEdits::remove(std::size_t from, std::size_t to) {
    const std::size_t column = m_source.column(from);
    if (!m_source.beginsLine(from) || !m_source.endsLine(to)) {
        const std::string comments = commentsOf(from, to, column);
        m_edits.push_back({from, m_source.endsLine(to) ? to : m_source.skipSpaces(to),
                           comments.empty() ? comments : ' ' + comments});
        return;
    }
    // With the line break before it, since others add their lines at the end of the one above.
    const std::size_t end = m_source.lineEnd(to);
    std::string comments;
    for (const std::string& comment : m_source.comments(from, end))
        comments += newLine(column) + comment;
    m_edits.push_back({m_source.endOfLineAbove(from), end, comments});
}

/// The end of an entry's last line, and of the comments that are indented under it.
std::size_t YamlEdits::endWithComments(std::size_t end, std::size_t column) const {
    end = m_source.lineEnd(end);
    for (std::size_t line = m_source.nextLine(end); line < m_source.text().size() && m_source.endsLine(line);
         line = m_source.nextLine(line)) {
        const std::size_t sign = m_source.skipSpaces(line);
        if (m_source.text()[sign] != '#')
            continue;
        if (sign - line <= column)
            break;
        end = m_source.lineEnd(sign);
    }
    return end;
}

std::string YamlEdits::commentsOf(std::size_t from, std::size_t to, std::size_t column) const {
    std::string text;
    for (const std::string& comment : m_source.comments(from, to))
        text += comment + newLine(column);
    return text;
}

std::string YamlEdits::inOneLine(const WrittenNode& written, bool inBrackets) const {
    static const QRegularExpression bareInJson(R"(\A(true|false|-?(0|[1-9]\d*)(\.\d+)?)\z)");
    const WrittenNode& node = written.resolved();
    if (node.kind == YamlNode::Kind::Null)
        return "null";
    if (node.kind == YamlNode::Kind::Scalar) {
        const bool bare = m_json
                              ? bareInJson.match(QString::fromStdString(node.text)).hasMatch()
                              : node.text.find_first_of(inBrackets ? ",[]{}?\n" : "\n") == std::string::npos;
        return node.plain && bare && !node.text.empty() ? node.text : inQuotes(node.text);
    }
    std::string text;
    for (std::size_t index = 0; index < node.size(); ++index)
        text += (index > 0 ? ", " : "") + inOneLine(entryAt(node, index));
    return node.kind == YamlNode::Kind::Map ? '{' + text + '}' : '[' + text + ']';
}

std::string YamlEdits::inOneLine(const Entry& entry) const {
    if (!entry.key)
        return inOneLine(*entry.value);
    return (m_json ? inQuotes(entry.key->resolved().text) : inOneLine(*entry.key)) + ": " +
           inOneLine(*entry.value);
}

std::string YamlEdits::inLines(const WrittenNode& collection, std::size_t column) const {
    std::string text;
    for (std::size_t index = 0; index < collection.size(); ++index)
        text += (index > 0 ? newLine(column) : "") +
                inLines(entryAt(collection, index), column, collection.value(index).flow);
    return text;
}

std::string YamlEdits::inLines(const Entry& entry, std::size_t column, bool flow) const {
    const std::string start = entry.key ? inOneLine(*entry.key, false) + ':' : "-";
    if (flow || entry.value->children.empty())
        return start + ' ' + inOneLine(*entry.value, false);
    return start + (entry.key ? newLine(column + 2) : " ") + inLines(*entry.value, column + 2);
}

std::string YamlEdits::result() const {
    // Of two insertions at one place, the inner one was made first.
    std::vector<Edit> edits = m_edits;
    std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return std::pair(edit.from, edit.to); });
    std::string text;
    std::size_t copied = 0;
    for (const Edit& edit : edits) {
        if (edit.from > copied)
            text.append(m_source.text(), copied, edit.from - copied);
        text += edit.text;
        copied = std::max(copied, edit.to);
    }
    return text.append(m_source.text(), copied);
}

} // namespace lab
