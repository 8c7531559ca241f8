#include "app/formats/import/entries.h"

#include "app/formats/yaml_tree.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab::paste {
namespace {

QString unescaped(const QString& text) {
    static const QRegularExpression escape(R"(\\(?:u([0-9a-fA-F]{4})|(.)))");
    QString result;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        result += text.mid(from, match.capturedStart() - from);
        from = match.capturedEnd();
        if (match.hasCaptured(1))
            result += QChar(match.captured(1).toUShort(nullptr, 16));
        else if (const qsizetype control = QStringLiteral("tnrf").indexOf(match.captured(2)); control >= 0)
            result += QStringLiteral("\t\n\r\f").at(control);
        else // Java refuses a malformed \u. It stays, to be refused only in a setting that matters.
            result += match.captured(match.captured(2) == "u" ? 0 : 2);
    }
    return result + text.mid(from);
}

QString withoutIndent(const QString& line) {
    static const QRegularExpression indent("^[ \t\f]+");
    return QString(line).remove(indent);
}

bool continues(const QString& line) {
    return (std::find_if(line.rbegin(), line.rend(), [](QChar c) { return c != u'\\'; }) - line.rbegin()) %
               2 ==
           1;
}

QString fileNameOf(const Source& source) {
    return QString(source.file).replace(u'\\', u'/').section(u'/', -1);
}

/// The node's document begins at `from`, and `line` counts within that.
void flatten(const YamlNode& node, const QString& key, const Source& source, qsizetype from, int line,
             Document& into) {
    QStringList values;
    if (node.kind == YamlNode::Kind::Scalar)
        values << QString::fromStdString(node.text);
    if (!values.empty() && relaxed(key).endsWith("enableautocommit"))
        values.first() = asBoolean(values.first());
    // YAML 1.1 allows 300_000.
    if (static const QRegularExpression amount("(ms|bytes|records)$"), grouped(R"(^\d[\d_]*$)");
        !values.empty() && values.first().contains(grouped) && relaxed(key).contains(amount))
        values.first().remove(u'_');
    int index = 0;
    for (const YamlNode::Ptr& item : node.items) {
        if (item->kind == YamlNode::Kind::Map)
            flatten(*item, QStringLiteral("%1[%2]").arg(key).arg(index++), source, from, item->line, into);
        else
            values << QString::fromStdString(item->text);
    }
    if (node.kind != YamlNode::Kind::Map && (index == 0 || !values.empty()) && !key.isEmpty())
        into.push_back({key, values.join(u','), source.place(from + line - 1), fileNameOf(source),
                        node.kind == YamlNode::Kind::Null});
    for (const YamlNode::Entry& entry : node.entries)
        flatten(*entry.value, (key.isEmpty() ? key : key + u'.') + QString::fromStdString(entry.key), source,
                from, entry.line, into);
}

} // namespace

std::vector<Document> propertiesIn(const Source& source) {
    static const QRegularExpression pair(R"(^((?:\\.|[^\\=: \t\f])*+)[ \t\f]*+([=:]?)[ \t\f]*+(.*)$)");
    static const QRegularExpression section(R"(^\[(?:.*(producer|admin))?[\w. -]*\]\s*$)");
    std::vector<Document> documents(1);
    // In an INI file, other clients have sections of their own.
    QString client;
    for (qsizetype at = 0; at < source.lines.size(); ++at) {
        const Place place = source.place(at);
        QString part = withoutIndent(source.lines.at(at));
        if (part.trimmed() == "#---" || part.trimmed() == "!---")
            documents.emplace_back();
        if (part.isEmpty() || part.startsWith(u'#') || part.startsWith(u'!'))
            continue;
        if (const auto heading = section.match(part.toLower()); heading.hasMatch()) {
            client = heading.hasCaptured(1) ? heading.captured(1) + u'.' : QString();
            continue;
        }
        QString line;
        for (; continues(part); part = withoutIndent(source.lines.value(++at)))
            line += part.chopped(1);
        const auto match = pair.match(line + part);
        documents.back().push_back({client + unescaped(match.captured(1)), unescaped(match.captured(3)),
                                    place, fileNameOf(source),
                                    match.capturedLength(2) + match.capturedLength(3) == 0});
    }
    return documents;
}

bool isYaml(const Source& source) {
    static const QRegularExpression opening(R"(^\s*(spring[\w.-]*|kafka):\s*(#.*|\{.*)?$|^\{\s*")");
    // Code has a brace on a line of its own too.
    static const QRegularExpression brace(R"(^\{\s*$)");
    static const QRegularExpression quoted(R"(^\s*["'])");
    // Prose has these words too, so a key must follow.
    static const QRegularExpression section(R"(^\s*(consumers?|producers?|listener|properties):\s*(#.*)?$)");
    static const QRegularExpression nested(R"(^\s+(#|\S+:(\s|$)))");
    for (qsizetype at = 0; at < source.lines.size(); ++at)
        if (source.lines.at(at).contains(opening) ||
            (source.lines.at(at).contains(brace) && source.lines.value(at + 1).contains(quoted)) ||
            (source.lines.at(at).contains(section) && source.lines.value(at + 1).contains(nested)))
            return true;
    return source.file.endsWith(".yml") || source.file.endsWith(".yaml");
}

std::vector<qsizetype> statementsIn(const Source& source) {
    std::vector<qsizetype> statements;
    for (qsizetype at = 0; at < source.lines.size(); ++at) {
        const QString line = source.lines.at(at).trimmed();
        if (line.isEmpty() || line.startsWith(u'#') || line.startsWith(u'!'))
            continue;
        statements.push_back(at);
        while (continues(source.lines.value(at)))
            ++at;
    }
    return statements;
}

std::vector<Document> yamlIn(const Source& source) {
    static const QRegularExpression divider(R"(^\s{0,4}---\s*(#.*)?$)");
    // Maven fills these in at build time, and until then they are not YAML.
    static const QRegularExpression mavenValue(R"((: +)@([\w.-]+)@)");
    std::vector<Document> documents;
    for (qsizetype from = 0; from < source.lines.size();) {
        qsizetype end = from;
        while (end < source.lines.size() && !source.lines.at(end).contains(divider))
            ++end;
        try {
            const QString text =
                source.lines.mid(from, end - from).join(u'\n').replace(mavenValue, "\\1${\\2}");
            flatten(*parseYaml(text.toUtf8()), {}, source, from, 1, documents.emplace_back());
        } catch (const Diagnostic& error) {
            // After a second colon, the parser quotes the text.
            refuse(source.place(from + std::max(error.line, 1) - 1), error.cause.section(u':', 0, 1));
        }
        from = end + 1;
    }
    return documents;
}

QString asBoolean(const QString& value) {
    static const QHash<QString, QString> words{{"yes", "true"}, {"on", "true"},   {"1", "true"},
                                               {"no", "false"}, {"off", "false"}, {"0", "false"}};
    return words.value(value.toLower(), value);
}

QString relaxed(const QString& key) {
    static const QRegularExpression punctuation("[^a-z0-9]");
    return key.toLower().remove(punctuation);
}

bool isSafeToShow(const QString& key) {
    static const QRegularExpression dotted(R"(^[a-z][a-zA-Z_-]{0,30}(\.[a-z][a-zA-Z_-]{0,30}){1,8}$)");
    static const QRegularExpression name(R"(^[%A-Za-z][\w.\[\]-]{0,160}$)");
    static const QRegularExpression ofKafka("^spring[._]|kafka[._]",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression variable(R"(^[A-Z]{1,20}(_[A-Z\d]{1,20}){1,10}$)");
    return key.contains(dotted) || key.contains(variable) ||
           (key.contains(name) && (key.contains(ofKafka) || namesASetting(key)));
}

} // namespace lab::paste
