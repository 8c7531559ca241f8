#include "app/formats/import/tool_output.h"

#include "app/formats/import/placeholders.h"
#include "model/core/base/limits.h"
#include "model/core/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace lab::paste {
namespace {

QString keyIn(const Group& group, const QString& name) {
    return group.id + u'\n' + group.askedFor + u'\n' + name;
}

bool isCommand(const QString& line) {
    static const QRegularExpression pattern(
        R"(^\s*\$(\s|$)|kafka-(consumer|share)-groups|ConsumerGroupCommand\s+-|\brpk\s.*\bdescribe\b)");
    return line.contains(pattern);
}

/// Decides between an error and a stray line, for what does not fit the columns.
bool resemblesRow(const QString& line) {
    static const QRegularExpression cell(R"((?<![^\s,;|"])(\d+|-|unknown)(?![^\s,;|"]))");
    static const QRegularExpression member(R"([0-9a-f]{8}-[0-9a-f]{4}-|\s/\d+\.\d)");
    static const QRegularExpression other(R"(\b(WARN|INFO|ERROR|DEBUG)\b|=|^\s*#|\w: )");
    return !line.contains(other) && (line.count(cell) >= 2 || line.contains(member));
}

} // namespace

bool ToolOutput::read(Source& source) {
    m_columns.reset();
    m_named.clear();
    m_askedFor.clear();
    m_found = m_inRpkSummary = m_ofShareTool = false;
    static const QRegularExpression content("[\\p{L}\\p{N}]");
    static const QRegularExpression ellipsis(R"(^\W*(\.\.\.|\x{2026})\W*$)");
    QStringList& lines = source.lines;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        m_place = source.place(at);
        if (m_columns && lines.at(at).contains(ellipsis))
            m_reading.notes.ignore(tr("rows seem to be left out here"), m_place);
        if (!lines.at(at).contains(content))
            continue;
        if (readHeader(lines, at) || readMessage(lines.at(at))) {
            lines[at].clear();
        } else if (m_columns) {
            unwrapRow(lines, at);
            if (readRow(lines.at(at)))
                lines[at].clear();
        }
    }
    return m_found;
}

bool ToolOutput::readMessage(const QString& line) {
    static const QRegularExpression askedFor(R"((?:^|\s)--group[ =]+["']?(<[^>]*>|\{\{[^}]*\}\}|[^\s"']+))");
    static const QRegularExpression message(
        R"((?:[Cc]onsumer|Share) group ['`"\x{2018}](.+)['`"\x{2019}] (has no active members|is rebalancing|does not exist|has no offset))");
    static const QRegularExpression summary(R"((?:^|\s)(GROUP|STATE|BALANCER|MEMBERS)\s+(\S+)\s*$)");
    const auto asked = askedFor.match(line);
    // A config may name the tool too, in a value or a comment.
    static const QRegularExpression setting(R"(^\s*[\w.-]+\s*(=|: )|\bexport [A-Z])");
    if ((isCommand(line) || asked.hasMatch()) && !line.contains(setting) &&
        !(m_columns && resemblesRow(line) && m_columns->cut(line))) {
        m_columns.reset();
        m_named.clear();
        m_askedFor = asked.captured(1);
        m_ofShareTool = line.contains("kafka-share-groups");
        if (QStringList named = settingsNamedIn(line); named.removeAll("group.id"), !named.empty())
            m_reading.notes.ignore(
                tr("%1 on a command line, whose options are not read").arg(named.join(", ")), m_place);
        return true;
    }
    if (static const QRegularExpression topic(R"(\bPartitionCount\s*:)"); line.contains(topic)) {
        m_columns.reset();
        m_reading.notes.ignore(tr("the output of kafka-topics; partitions are counted in a group's output"),
                               m_place);
        return true;
    }
    if (const auto said = message.match(line); said.hasMatch()) {
        if (said.captured(2) == "does not exist") {
            m_reading.notes.ignore(tr("the tool found no group '%1'").arg(said.captured(1)), m_place);
            return true;
        }
        m_named = said.captured(1);
        Group& group = groupNamed(m_named);
        group.share = said.captured().startsWith("Share");
        if (said.captured(2) != "has no offset")
            group.state = said.captured(2) == "is rebalancing" ? "PreparingRebalance" : "Empty";
        return true;
    }
    const auto pair = summary.match(line);
    if (pair.captured(1) == "GROUP") {
        m_columns.reset();
        m_inRpkSummary = true;
        m_named = pair.captured(2);
    } else if (!pair.hasMatch() || !m_inRpkSummary) {
        return false;
    } else if (pair.captured(1) == "MEMBERS") {
        groupNamed(m_named).memberCount = number({{"MEMBERS", pair.captured(2)}}, "MEMBERS");
    } else {
        Group& group = groupNamed(m_named);
        (pair.captured(1) == "STATE" ? group.state : group.assignor) = pair.captured(2);
    }
    return true;
}

bool ToolOutput::readHeader(QStringList& lines, qsizetype at) {
    static const QRegularExpression fragment(R"(^(?=.*[A-Z)])[A-Z#() -]+$)");
    auto columns = Columns::of(lines.at(at));
    qsizetype width = 0;
    // A narrow terminal continues the header on the next lines; the longest line gives its width.
    if (lines.at(at).contains(fragment) && lines.value(at + 1).contains(fragment)) {
        static const QRegularExpression lastMark(R"(\S\s*$)");
        qsizetype longest = 0;
        qsizetype longestTrimmed = 0;
        for (qsizetype next = at; next < at + 8 && !lines.value(next).isEmpty() && !isCommand(lines.at(next));
             ++next) {
            longest = std::max(longest, lines.at(next).size());
            longestTrimmed = std::max(longestTrimmed, lines.at(next).indexOf(lastMark) + 1);
        }
        qsizetype last = at;
        while (last < at + 4 && lines.value(last + 1).contains(fragment))
            ++last;
        // Spaces at a line's end may be the table's own, or have come with the copying.
        for (const qsizetype tried : {longestTrimmed, longest}) {
            QString joined;
            for (qsizetype part = at; part <= last; ++part)
                joined += lines.at(part).leftJustified(tried, u' ', true);
            const auto whole = Columns::of(joined);
            if (whole && !Columns::of(lines.at(last)) && whole->knownCount() == whole->count()) {
                columns = whole;
                width = tried;
            }
        }
        if (width > 0)
            std::fill(lines.begin() + at + 1, lines.begin() + last + 1, QString());
    }
    if (!columns)
        return false;
    m_columns = columns;
    m_width = width;
    static const QRegularExpression firstColumn(R"(\b(GROUP|TOPIC|PARTITION|CONSUMER-ID|COORDINATOR)\b)");
    m_prefix = std::max<qsizetype>(0, lines.at(at).indexOf(firstColumn));
    m_stray.reset();
    m_inRpkSummary = false;
    ++m_table;
    return true;
}

void ToolOutput::unwrapRow(QStringList& lines, qsizetype at) const {
    static const QRegularExpression digits("^\\d+$");
    const auto wordsOf = [](const QString& line) { return line.split(u' ', Qt::SkipEmptyParts); };
    for (qsizetype next = at + 1; m_width > 0 && next < std::min(lines.size(), at + 8); ++next) {
        const QStringList held = wordsOf(lines.at(at));
        const QStringList words = wordsOf(lines.at(next));
        const qsizetype full = m_width * (next - at);
        const qsizetype partition = m_columns->indexOf("PARTITION");
        const bool beginsRow =
            words.size() > 1 && !lines.at(next).startsWith(u' ') &&
            (words.first() == held.first() || (partition > 0 && words.value(partition).contains(digits) &&
                                               !words.at(partition - 1).contains(digits)));
        if (words.empty() || beginsRow || isCommand(lines.at(next)) ||
            (held.size() >= m_columns->count() && lines.at(at).size() < full))
            return;
        lines[at] = lines.at(at).leftJustified(full, u' ', lines.at(at).mid(full).trimmed().isEmpty()) +
                    lines.at(next);
        lines[next].clear();
    }
}

bool ToolOutput::readRow(const QString& line) {
    const auto row = m_columns->cut(line);
    const Columns::Kind kind = m_columns->kind();
    const QString counted = kind == Columns::Kind::Offsets   ? "PARTITION"
                            : kind == Columns::Kind::Members ? "#PARTITIONS"
                                                             : "#MEMBERS";
    if (!(row && text::wholeNumber(row->value(counted).toStdString())) && !resemblesRow(line.mid(m_prefix))) {
        m_stray = m_stray.value_or(m_place);
        return false;
    }
    if (const auto stray = std::exchange(m_stray, std::nullopt))
        m_reading.notes.ignore(tr("a line within the table that is not a row"), *stray);
    requireDecoded(m_place, line.mid(m_prefix));
    if (!row)
        refuse(m_place, tr("this row does not fit the columns of its header; it may be cut off or wrapped"));
    const auto count = number(*row, counted);
    Group& group = groupNamed(row->value("GROUP").isEmpty() ? m_named : row->value("GROUP"));
    group.hasEpochs = group.hasEpochs || number(*row, "CURRENT-EPOCH") || number(*row, "GROUP-EPOCH");
    // kafka-consumer-groups writes an assignment with colons only beside its epochs and targets.
    group.share = group.share || m_ofShareTool || m_columns->ofShareGroup() ||
                  (row->value("ASSIGNMENT").contains(u':') && !row->contains("CURRENT-EPOCH") &&
                   !row->contains("TARGET-ASSIGNMENT"));
    seeMember(group, *row);
    noteUnused(group, *row);
    if (kind == Columns::Kind::State) {
        group.state = row->value("STATE");
        group.assignor = row->value("ASSIGNMENT-STRATEGY");
        group.memberCount = count;
    } else if (kind == Columns::Kind::Members) {
        readAssignment(group, *row);
    } else if (count || !row->value("TOPIC").isEmpty()) {
        readOffsets(group, *row);
    }
    return true;
}

void ToolOutput::readOffsets(Group& group, const Row& row) {
    const auto index = number(row, "PARTITION");
    if (!index)
        refuse(m_place, tr("this row has a topic but no partition"));
    Partition& partition = partitionOf(group, row.value("TOPIC"), *index);
    Offsets offsets{number(row, "CURRENT-OFFSET"), number(row, "LOG-END-OFFSET")};
    if (const auto start = number(row, "START-OFFSET")) {
        offsets = {start, *start + number(row, "LAG").value_or(0)};
        noteOnce(group, Note::Kind::Assumed,
                 tr("each log ends at START-OFFSET plus LAG, with no record in between done yet"));
    }
    const QString name = partition.name();
    int& table = m_offsetTables[keyIn(group, name)];
    if (table == m_table &&
        (offsets.committed != partition.offsets.committed || offsets.logEnd != partition.offsets.logEnd ||
         partition.member != row.value("CONSUMER-ID")))
        refuse(m_place, tr("%1 is on line %2 too, with other values; give a second paste its own header")
                            .arg(name)
                            .arg(partition.place.line));
    if (table != 0 && table != m_table && partition.earlier)
        noteOnce(group, Note::Kind::Ignored, tr("the offsets of the pastes between the first and the last"));
    if (table != 0 && table != m_table && !partition.earlier)
        partition.earlier = partition.offsets;
    table = m_table;
    partition.offsets = offsets;
    partition.place = m_place;
    if (row.contains("CONSUMER-ID"))
        setOwner(group, partition, row.value("CONSUMER-ID"));
    const auto lag = number(row, "LAG");
    if (lag && offsets.committed && offsets.logEnd &&
        *lag != std::max<qint64>(0, *offsets.logEnd - *offsets.committed))
        m_reading.notes.ignore(tr("the LAG of %1, which does not match its offsets").arg(name), m_place);
}

void ToolOutput::readAssignment(Group& group, const Row& row) {
    // orders(0,1), refunds(0) until Kafka 3.7; (0,1), (0) in 3.8 and 3.9; orders:0,1;refunds:0 since.
    static const QRegularExpression topic(R"((?|([\w.-]*+)\(([\d, ]+)\)|([\w.-]++):([\d,]+)))");
    group.listsMembers = true;
    qint64 found = 0;
    for (const QRegularExpressionMatch& match : topic.globalMatch(row.value("ASSIGNMENT"))) {
        for (const QString& index : match.captured(2).split(u',', Qt::SkipEmptyParts)) {
            const qint64 value = text::wholeNumber(index.toStdString()).value_or(limits::partitions);
            ++found;
            if (match.capturedLength(1) == 0) {
                m_withoutTopics.try_emplace(keyIn(group, {}), m_place);
                continue;
            }
            Partition& partition = partitionOf(group, match.captured(1), value);
            if (group.share)
                continue;
            if (std::exchange(m_assignmentTables[keyIn(group, partition.name())], m_table) == m_table &&
                partition.member != row.value("CONSUMER-ID"))
                refuse(
                    m_place,
                    tr("%1 has two owners in this table; if these are two pastes, give each its own header")
                        .arg(partition.name()));
            setOwner(group, partition, row.value("CONSUMER-ID"));
        }
    }
    const qint64 promised = number(row, "#PARTITIONS").value_or(found);
    if (row.contains("ASSIGNMENT") && found != promised)
        refuse(m_place, tr("#PARTITIONS is %1, but the assignment lists %2; the row may be cut off")
                            .arg(promised)
                            .arg(found));
}

void ToolOutput::noteOnce(const Group& group, Note::Kind kind, const QString& text) {
    if (m_noted.insert(keyIn(group, text)).second)
        m_reading.notes.push_back({kind, m_place, text});
}

void ToolOutput::noteUnused(const Group& group, const Row& row) {
    if (row.value("LOG-START-OFFSET").toLongLong() > 0)
        noteOnce(group, Note::Kind::Ignored, tr("LOG-START-OFFSET; every log in the scenario starts at 0"));
    if (row.contains("TARGET-ASSIGNMENT") && row.value("TARGET-ASSIGNMENT") != row.value("ASSIGNMENT"))
        noteOnce(group, Note::Kind::Ignored, tr("TARGET-ASSIGNMENT; each member keeps what it owns now"));
    if (row.value("UPGRADED") == "false")
        noteOnce(group, Note::Kind::Assumed,
                 tr("the migration is over, so members that still use the classic protocol begin with the "
                    "consumer protocol"));
    if (Placeholders::areIn(row.value("CONSUMER-ID")))
        noteOnce(group, Note::Kind::Assumed,
                 tr("rows with the same placeholder for a member id are one member's"));
    if (Placeholders::areIn(row.value("CLIENT-ID")) || Placeholders::areIn(row.value("GROUP-INSTANCE-ID")))
        noteOnce(group, Note::Kind::Ignored, tr("placeholders in place of client ids or instance ids"));
}

Group& ToolOutput::groupNamed(const QString& name) {
    m_found = true;
    // A placeholder still tells one group from another.
    const QString id = Placeholders::areIn(name) ? QString() : name;
    const QString askedFor = name.isEmpty() ? m_askedFor : id.isEmpty() ? name : QString();
    requireDecoded(m_place, id + askedFor);
    for (Group& group : m_reading.groups)
        if (group.id == id && group.askedFor == askedFor)
            return group;
    if (std::ssize(m_reading.groups) == limits::groups)
        refuse(m_place, tr("over the limit of %1 groups; paste only those that matter").arg(limits::groups));
    return m_reading.groups.emplace_back(Group{id, askedFor, m_place});
}

Partition& ToolOutput::partitionOf(Group& group, const QString& topic, qint64 index) {
    if (!isLegalKafkaName(topic.toStdString()))
        refuse(m_place, tr("TOPIC is not a topic's name, which has only letters, digits, '.', '_' and '-'"));
    for (Partition& partition : group.partitions)
        if (partition.number == index && partition.topic == topic)
            return partition;
    if (index >= limits::partitions || std::ssize(group.partitions) == limits::partitions)
        refuse(m_place, tr("over the limit of %1 partitions").arg(limits::partitions));
    return group.partitions.emplace_back(Partition{topic, static_cast<int>(index), m_place});
}

void ToolOutput::seeMember(Group& group, const Row& row) {
    const QString id = row.value("CONSUMER-ID");
    if (id.isEmpty())
        return;
    m_members[keyIn(group, id)] = {m_table};
    auto member = std::ranges::find(group.members, id, &Member::id);
    if (member == group.members.end()) {
        for (const Member& other : group.members)
            if (other.id.startsWith(id) && !other.stem().isEmpty() && Member{id}.stem().isEmpty())
                refuse(m_place,
                       tr("this row's member id is the beginning of another; the row may be cut off"));
        // Two pastes may show twice as many as there are.
        if (std::ssize(group.members) / 2 == limits::consumers)
            refuse(m_place, tr("over the limit of %1 consumers").arg(limits::consumers));
        member = group.members.insert(member, Member{id});
    }
    member->instanceId = row.value("GROUP-INSTANCE-ID", member->instanceId);
    member->showsInstanceId = member->showsInstanceId || row.contains("GROUP-INSTANCE-ID");
    // It is static all the same.
    if (Placeholders::areIn(member->instanceId))
        member->instanceId = QStringLiteral("instance-%1").arg(member - group.members.begin() + 1);
    // A row that is cut off in its last cells leaves what a whole one gave.
    for (const auto& [known, column] :
         {std::pair(&member->clientId, "CLIENT-ID"), std::pair(&member->host, "HOST")})
        if (!known->startsWith(row.value(column)))
            *known = row.value(column);
    if (Placeholders::areIn(member->clientId))
        member->clientId.clear();
}

void ToolOutput::setOwner(const Group& group, Partition& partition, const QString& member) {
    if (!partition.member.isEmpty() && partition.member != member) {
        Sighting& former = m_members[keyIn(group, partition.member)];
        former.replaced = former.table < m_table;
    }
    partition.member = member;
}

std::optional<qint64> ToolOutput::number(const Row& row, const QString& column) const {
    const QString cell = row.value(column);
    if (cell.isEmpty())
        return std::nullopt;
    const auto value = text::wholeNumber(cell.toStdString());
    // A stray line may hold anything, so only what looks like a number is quoted.
    static const QRegularExpression numeric(R"(^[\d.,'eE+ -]{1,24}$)");
    if (!value)
        refuse(m_place, cell.contains(numeric) ? tr("%1 must be a whole number, not '%2'").arg(column, cell)
                                               : tr("%1 must be a whole number").arg(column));
    if (*value > limits::initialRecords)
        refuse(m_place, tr("%1 is over the limit of %2").arg(column).arg(limits::initialRecords));
    return *value < 0 ? std::nullopt : std::optional<qint64>(*value);
}

void ToolOutput::finish() {
    for (Group& group : m_reading.groups) {
        const auto gone = std::erase_if(group.members, [&](const Member& member) {
            return m_members.value(keyIn(group, member.id)).replaced &&
                   std::ranges::count(group.partitions, member.id, &Partition::member) == 0;
        });
        if (gone > 0)
            m_reading.notes.ignore(tr("members that a later paste no longer shows: %1").arg(gone),
                                   group.place);
        if (const auto unnamed = m_withoutTopics.find(keyIn(group, {}));
            unnamed != m_withoutTopics.end() && group.partitions.empty())
            m_reading.notes.ignore(tr("the assignments, which Kafka 3.8 and 3.9 print without topics; "
                                      "add the table of offsets"),
                                   unnamed->second);
        m_reading.notes.read(tr("group %1 (partitions: %2, members: %3)")
                                 .arg(group.id.isEmpty() ? tr("without a name") : group.id,
                                      QString::number(group.partitions.size()),
                                      QString::number(group.members.size())),
                             group.place);
    }
}

} // namespace lab::paste
