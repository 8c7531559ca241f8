#include "app/formats/import/envelopes.h"

#include "app/formats/import/columns.h"
#include "app/formats/import/dumps.h"
#include "app/formats/import/manifests.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace lab::paste {
namespace {

/// Past any indent for a blank line, which so belongs to every block.
qsizetype indentOf(const QString& line) {
    const auto mark = std::ranges::find_if(line, [](QChar c) { return !c.isSpace(); });
    return mark == line.end() ? std::numeric_limits<qsizetype>::max() : mark - line.begin();
}

qsizetype endOfBlock(const QStringList& lines, qsizetype heading) {
    const qsizetype indent = indentOf(lines.at(heading));
    qsizetype end = heading + 1;
    while (end < lines.size() && indentOf(lines.at(end)) > indent)
        ++end;
    return end;
}

/// The text of a line that is one item of a list in JSON or YAML.
std::optional<QString> listItem(const QString& line) {
    static const QRegularExpression item(
        R"(^\s*+(?:(?:- )?(?:("(?:[^"\\]++|\\.)*+")|'((?:[^']++|'')*+)'),?\s*$|- (.*)))");
    const auto match = item.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    if (!match.hasCaptured(1))
        return match.hasCaptured(2) ? match.captured(2).replace("''", "'") : match.captured(3);
    const QJsonArray decoded = QJsonDocument::fromJson('[' + match.captured(1).toUtf8() + ']').array();
    return decoded.empty() ? match.captured(1).mid(1).chopped(1) : decoded.first().toString();
}

/// A config has lists of its own, so only a table, or what Ansible calls a command's lines, is unquoted.
void unquoteLists(QStringList& lines) {
    static const QRegularExpression ofAnsible(R"(std(out|err)_lines"?:\s*\[?\s*$)");
    static const QRegularExpression json(R"(^\s*["{}\]]|=> \{\s*$|^\s*[\w.]*std(out|err)_lines:)");
    QHash<qsizetype, QString> unquoted;
    for (qsizetype from = 0; from < lines.size(); ++from) {
        QStringList items;
        while (const auto item = listItem(lines.value(from + items.size())))
            items << *item;
        if (!items.empty() &&
            (lines.value(from - 1).contains(ofAnsible) || std::ranges::any_of(items, Columns::isHeader)))
            for (qsizetype at = 0; at < items.size(); ++at)
                unquoted[from + at] = items.at(at);
        from += items.size();
    }
    for (qsizetype at = 0; !unquoted.empty() && at < lines.size(); ++at)
        lines[at] = unquoted.value(at, lines.at(at).contains(json) ? QString() : lines.at(at));
}

/// Other clients' files have settings of the same names.
bool concernsConsumers(const Source& part) {
    const QString topic =
        R"((?i)application|spring|consumer|group|poll|session|heartbeat|offset|partition\b)";
    const QString name = part.file.section(u'/', -1);
    return !name.startsWith("producer") && (name.contains(QRegularExpression(topic)) || part.has(topic));
}

/// The lines under the key at `at`, up to `end`.
Source blockFile(const Source& source, qsizetype at, qsizetype end, const QString& name) {
    Source part(source, at + 1, name);
    part.lines = source.lines.mid(at + 1, end - at - 1);
    qsizetype indent = std::numeric_limits<qsizetype>::max();
    for (const QString& line : part.lines)
        indent = std::min(indent, indentOf(line));
    for (QString& line : part.lines)
        line = line.mid(indent);
    return part;
}

} // namespace

/// kubectl prints a file so when one of its lines ends in a space, or has a tab.
Source Envelopes::quotedFile(const Source& source, qsizetype at, qsizetype end, const QString& name) {
    try {
        const YamlNode::Ptr entry = parseYaml(source.lines.mid(at, end - at).join(u'\n').toUtf8());
        if (entry->entries.size() == 1 && entry->entries.front().value->kind == YamlNode::Kind::Scalar)
            return {source, at, name, QString::fromStdString(entry->entries.front().value->text)};
    } catch (const Diagnostic&) { // NOLINT(bugprone-empty-catch): its words may quote a password.
    }
    refuse(source.place(at), tr("this file is a quoted string that is cut short or malformed"));
}

std::vector<Source> Envelopes::open(Source source, Notes& notes) {
    unquoteLists(source.lines);
    std::vector<Source> parts = grepped(source, notes);
    if (parts.empty())
        parts = inConfigMap(source);
    if (parts.empty())
        return {source};
    std::erase_if(parts, [&](const Source& part) {
        if (part.file == source.file || concernsConsumers(part))
            return false;
        if (!part.lines.join(QString()).trimmed().isEmpty())
            notes.ignore(tr("a part that is not about a consumer"), part.place(0));
        return true;
    });
    return parts;
}

std::vector<Source> Envelopes::grepped(const Source& source, Notes& notes) {
    // file:7: for a match and file-7- for its context, with or without the file; cat -n; grep without -n.
    static const QRegularExpression prefix(
        R"(^(?|(?:([^\s:=./]*+[./][^\s:=]*?)[:-])??(\d{1,9})[:-](?!\d)|() *(\d{1,9})(?:\t|$)|([^\s:=]+\.properties):(?! )))");
    static const QRegularExpression aside(
        R"(^\s*(--)?\s*$|^(\S*[$%#] |.*\$ ).*\b(e?grep|rg|cat|nl)\b|^\S*\$\s*$)");
    std::vector<Source> parts;
    std::optional<Place> gap;
    int last = 0;
    for (qsizetype at = 0; at < source.lines.size(); ++at) {
        const QString& line = source.lines.at(at);
        const auto match = prefix.match(line);
        if (!match.hasMatch()) {
            if (!line.contains(aside))
                return {};
            if (!parts.empty())
                parts.back().lines << QString();
            continue;
        }
        const QString file = match.capturedLength(1) > 0 ? match.captured(1) : source.file;
        const int number = match.captured(2).toInt();
        if (parts.empty() || parts.back().file != file) {
            parts.emplace_back(source, at, file);
        } else if (number > 0 && number <= last) {
            return {};
        } else if (number != last + 1) {
            gap = gap.value_or(source.place(at));
            // What continued that line is left out.
            if (QString& before = parts.back().lines.last(); before.endsWith(u'\\'))
                before.chop(1);
        }
        last = number;
        parts.back().lines << line.mid(match.capturedEnd());
    }
    if (gap)
        notes.assume(tr("the lines that grep left out change nothing"), *gap);
    return parts;
}

std::vector<Source> Envelopes::inConfigMap(const Source& source) {
    static const QRegularExpression data(R"(^\s*data:\s*$)");
    static const QRegularExpression file(R"x(^\s*"?([\w.-]+\.(?:ya?ml|properties))"?:\s*(\|[-+\d]*\s*$|"))x");
    const bool isConfigMap = source.has(R"(^\s*(- )?kind:\s*ConfigMap\s*$)");
    std::vector<Source> parts;
    Source outside = source;
    for (qsizetype heading = 0; heading < source.lines.size(); ++heading) {
        if (!source.lines.at(heading).contains(data))
            continue;
        const qsizetype end = endOfBlock(source.lines, heading);
        const std::size_t known = parts.size();
        // The keys that are no files become the pod's environment.
        Source keys(source, heading + 1, "data.yml");
        for (qsizetype at = heading + 1; at < end;) {
            const auto match = file.match(source.lines.at(at));
            if (!match.hasMatch()) {
                keys.lines << source.lines.at(at++);
                continue;
            }
            const qsizetype next = endOfBlock(source.lines, at);
            parts.push_back(match.captured(2).startsWith(u'"')
                                ? quotedFile(source, at, next, match.captured(1))
                                : blockFile(source, at, next, match.captured(1)));
            keys.lines.resize(keys.lines.size() + next - at);
            at = next;
        }
        if (isConfigMap || parts.size() > known) {
            parts.push_back(keys);
            std::fill(outside.lines.begin() + heading, outside.lines.begin() + end, QString());
        }
        heading = end - 1;
    }
    // A table, a log, a Deployment or another config may have been pasted along with it.
    const auto isConfig = [](const QString& line) {
        return indentOf(line) == 0 && (line.startsWith("spring") || namesASetting(line));
    };
    if (!parts.empty() && (outside.findIf(Columns::isHeader) || Dumps::areIn(outside) ||
                           Manifests::isOtherDeployment(outside) || outside.findIf(isConfig)))
        parts.push_back(outside);
    return parts;
}

} // namespace lab::paste
