#include "app/formats/import/consoles.h"

#include "app/formats/import/columns.h"
#include "app/formats/import/entries.h"

#include <QRegularExpression>

namespace lab::paste {
namespace {

/// The tool's column, and the headings that consoles give it, relaxed. The last are of no use to the lab.
const std::array<std::pair<const char*, const char*>, 10> headings{{
    {"GROUP", "group groupid consumergroup"},
    {"TOPIC", "topic topicname name"},
    {"PARTITION", "partition partitionid partitions"},
    {"CURRENT-OFFSET", "currentoffset consumeroffset groupoffset committedoffset committed offset"},
    {"LOG-END-OFFSET", "logendoffset endoffset lastoffset latestoffset logsize highwatermark end"},
    {"LAG", "lag consumerlag messagesbehind offsetlag"},
    {"CONSUMER-ID", "consumerid memberid member assignedmember consumer consumerinstanceowner owner"},
    {"HOST", "host clienthost"},
    {"CLIENT-ID", "clientid"},
    {"-",
     "firstoffset startoffset start beginningoffset logstartoffset metadata actions lagtime timelag leader"},
}};

QString columnFor(const QString& heading) {
    static const QHash<QString, QString> columns = [] {
        QHash<QString, QString> all;
        for (const auto& [column, names] : headings)
            for (const QString& name : QString(names).split(u' '))
                all[name] = column;
        return all;
    }();
    return heading.size() > 40 ? QString() : columns.value(relaxed(heading));
}

/// Without a separator, several spaces are one.
QStringList cellsOf(const QString& line, QChar separator) {
    static const QRegularExpression edges(R"(^\s*\||\|\s*$|^ +| +$)");
    static const QRegularExpression gap(" {2,}");
    const QString inner = line.left(longestLine).remove(edges);
    return separator.isNull() ? inner.split(gap) : Columns::cutAt(separator, inner);
}

struct ConsoleTable {
    QStringList columns{};
    /// A browser often copies each cell to a line of its own.
    bool upright = false;
    qsizetype end = 0;
    QChar separator{};
};

std::optional<ConsoleTable> tableAt(const QStringList& lines, qsizetype at) {
    static const QRegularExpression separator("[\t|;,]");
    const qsizetype first = lines.at(at).left(longestLine).indexOf(separator);
    ConsoleTable table{.end = at + 1, .separator = first < 0 ? QChar() : lines.at(at).at(first)};
    for (const QString& cell : cellsOf(lines.at(at), table.separator))
        table.columns << columnFor(cell);
    table.upright = table.columns.size() == 1 && !table.columns.first().isEmpty();
    for (; table.upright && table.end < std::min(lines.size(), at + 30); ++table.end) {
        const QString column = columnFor(lines.at(table.end));
        if (!lines.at(table.end).trimmed().isEmpty() &&
            (column.isEmpty() || (column != "-" && table.columns.contains(column))))
            break;
        if (!column.isEmpty())
            table.columns << column;
    }
    const auto has = [&](const char* column) {
        return table.columns.contains(QLatin1String(column)) ? 1 : 0;
    };
    if (has("PARTITION") == 0 || has("CURRENT-OFFSET") + has("LOG-END-OFFSET") + has("LAG") < 2)
        return std::nullopt;
    // The tools' own tables are read as they are.
    const auto own = Columns::of(lines.at(at));
    return own && own->indexOf("CURRENT-OFFSET") >= 0 &&
                   (own->indexOf("LOG-END-OFFSET") >= 0 || has("LOG-END-OFFSET") == 0)
               ? std::nullopt
               : std::optional(table);
}

/// Nothing for a line that is no row of it. `end` is moved past what it used.
std::optional<Row> rowAt(const QStringList& lines, ConsoleTable& table) {
    static const QRegularExpression number(R"(^(?:Partition:? ?)?(\d+|\d{1,3}(?:[,. ']\d{3})+)$)");
    static const QRegularExpression grouping(R"(\D)");
    static const QRegularExpression nothing(R"(^[-|: ]*$)");
    QStringList cells;
    qsizetype at = table.end;
    for (; at < lines.size() && cells.size() < (table.upright ? table.columns.size() : 1); ++at)
        if (table.upright ? !lines.at(at).trimmed().isEmpty() : !lines.at(at).contains(nothing))
            cells << (table.upright ? QStringList{lines.at(at).trimmed()}
                                    : cellsOf(lines.at(at), table.separator));
    Row row;
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        const QString& name = table.columns.at(column);
        const bool numeric = name == "PARTITION" || name == "LAG" || name.endsWith("OFFSET");
        row[name] = numeric ? number.match(cells.value(column)).captured(1).remove(grouping)
                            : cells.value(column).simplified();
    }
    if (row["PARTITION"].isEmpty())
        return std::nullopt;
    table.end = at;
    return row;
}

QString toolsLine(Row row) {
    static const QRegularExpression nobody("^(?i)(no assigned member|n/a|unassigned|)$");
    const qint64 lag = row["LAG"].toLongLong();
    if (!row["LAG"].isEmpty() && row["LOG-END-OFFSET"].isEmpty() && !row["CURRENT-OFFSET"].isEmpty())
        row["LOG-END-OFFSET"] =
            QString::number(row["CURRENT-OFFSET"].left(18).toLongLong() + std::min(lag, qint64{1} << 60));
    if (!row["LAG"].isEmpty() && !row.contains("CURRENT-OFFSET"))
        row["CURRENT-OFFSET"] = QString::number(row["LOG-END-OFFSET"].toLongLong() - lag);
    QStringList cells;
    for (const auto& [column, names] : std::span(headings).first(headings.size() - 1))
        cells << (row[column].contains(nobody) ? "-" : row[column].remove(u'|'));
    return cells.join(u'|');
}

/// What the lines just above a table call its topic or its group.
QString titleAbove(const QStringList& lines, qsizetype table, const QRegularExpression& title) {
    for (qsizetype at = table - 1; at >= std::max<qsizetype>(0, table - 8); --at)
        if (const QString name = title.match(lines.at(at).left(longestLine)).captured(1);
            !name.isEmpty() && columnFor(name).isEmpty())
            return name;
    return {};
}

} // namespace

void Consoles::rewrite(Source& source, Notes& notes) {
    static const QRegularExpression topicTitle(
        R"(^\W*(?:Topic:?\s+)?([A-Za-z_][\w.-]*)(?:\s+(?:(?:[Ll]ag|[Aa]ssigned partitions):? ?)?[\d,]+)*\s*$)");
    static const QRegularExpression groupTitle(
        R"(^\W*(?i:(?:kafka )?consumers?(?: ?groups?)?|group(?: id)?)\s*[:/>]\s*([\w.-]+)\s*$)");
    QStringList& lines = source.lines;
    QString group;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        auto table = tableAt(lines, at);
        if (!table)
            continue;
        group = group.isEmpty() ? titleAbove(lines, at, groupTitle) : group;
        QString topic = titleAbove(lines, at, topicTitle);
        if (!table->columns.contains("TOPIC")) {
            topic = topic.isEmpty() ? "events" : topic;
            notes.assume(tr("this table is about the topic %1").arg(topic), source.place(at));
        }
        std::fill(lines.begin() + at, lines.begin() + table->end, QString());
        for (const auto& [column, names] : std::span(headings).first(headings.size() - 1))
            lines[at] += (lines.at(at).isEmpty() ? "" : "|") + QString(column);
        for (qsizetype from = table->end; auto row = rowAt(lines, *table); from = table->end) {
            row->insert("TOPIC", row->value("TOPIC", topic));
            row->insert("GROUP", row->value("GROUP", group));
            std::fill(lines.begin() + from, lines.begin() + table->end, QString());
            lines[table->end - 1] = toolsLine(*row);
        }
        at = table->end - 1;
    }
}

} // namespace lab::paste
