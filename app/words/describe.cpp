#include "app/words/describe.h"

#include "app/words/wording.h"
#include "model/run/watch.h"

#include <algorithm>

namespace lab {
namespace {

struct Column {
    QString title;
    qsizetype width = 15;
    bool grows = false;
};

QString orDash(std::optional<std::int64_t> value) {
    return value ? QString::number(*value) : "-";
}

QString epochOf(const GroupSnapshot& group, int epoch) {
    return group.classic() ? "-" : QString::number(epoch);
}

std::vector<const MemberSnapshot*> inHashOrder(const GroupSnapshot& group) {
    std::vector<const MemberSnapshot*> members(group.members().size());
    for (const MemberSnapshot& member : group.members())
        members.at(member.rank) = &member;
    return members;
}

QString hostOf(ConsumerId consumer) {
    return QStringLiteral("/10.0.%1.%2").arg(1 + consumer.index / 250).arg(1 + consumer.index % 250);
}

QString coordinatorText(const GroupSnapshot& group) {
    return QStringLiteral("broker%1:9092  (%1)").arg(group.coordinator->broker);
}

QString table(std::vector<Column> columns, const std::vector<QStringList>& rows) {
    QStringList titles;
    for (Column& column : columns) {
        for (const QStringList& row : rows)
            column.width = column.grows ? std::max(column.width, row[titles.size()].size()) : column.width;
        titles << column.title;
    }
    const auto line = [&](QStringList cells) {
        for (qsizetype at = 0; at < cells.size(); ++at)
            cells[at] = cells[at].leftJustified(columns[at].width);
        return cells.join(u' ') + u'\n';
    };
    QString text = u'\n' + line(titles);
    for (const QStringList& row : rows)
        text += line(row);
    return text;
}

/// The members with the most partitions come first, and partitions without an owner last.
std::vector<OffsetsRow> inToolOrder(std::vector<OffsetsRow> rows, const Snapshot& snapshot,
                                    const GroupSnapshot& group) {
    std::vector<const MemberSnapshot*> members = inHashOrder(group);
    std::ranges::stable_sort(members, std::greater(),
                             [](const MemberSnapshot* each) { return each->held().size(); });
    PerPartition<std::optional<std::size_t>> ranks;
    for (std::size_t rank = 0; rank < members.size(); ++rank)
        for (const TopicPartition partition : members[rank]->held())
            ranks.at(partition) = rank;
    std::ranges::stable_sort(rows, {}, [&](const OffsetsRow& row) {
        return std::pair(ranks[row.partition].value_or(members.size()),
                         std::string_view(snapshot.setup().topics()[row.partition.topic].name));
    });
    return rows;
}

QString assignmentText(const Snapshot& snapshot, const Partitions& partitions) {
    std::map<QString, QStringList> byTopic;
    for (const TopicPartition partition : partitions)
        byTopic[qs(snapshot.setup().topics()[partition.topic].name)] << QString::number(partition.partition);
    QStringList parts;
    for (const auto& [topic, numbers] : byTopic)
        parts << topic + u':' + numbers.join(u',');
    return parts.empty() ? "-" : parts.join(u';');
}

QString offsetsTable(const Snapshot& snapshot, const GroupSnapshot& group, bool verbose) {
    std::vector<Column> columns;
    for (const QString& title : offsetsColumns(GroupType::Consumer))
        columns.push_back(
            {title, 15, title == "GROUP" || title == "TOPIC" || title == "CONSUMER-ID" || title == "HOST"});
    columns[2].width = 10;
    columns.back().width = 0;
    std::vector<QStringList> rows;
    for (OffsetsRow& row : inToolOrder(offsetsRows(snapshot, group.id), snapshot, group)) {
        if (verbose)
            row.cells.insert(3, orDash(group.coordinator->committedLeaderEpochs[row.partition]));
        rows.push_back(row.cells);
    }
    if (verbose)
        columns.insert(columns.begin() + 3, {"LEADER-EPOCH"});
    return rows.empty() ? QString() : table(columns, rows);
}

QString membersTable(const Snapshot& snapshot, const GroupSnapshot& group, bool verbose) {
    const bool anyStatic = std::ranges::any_of(
        group.members(), [](const MemberSnapshot& each) { return each.instanceId.has_value(); });
    std::vector<Column> columns{{"GROUP", 15, true},
                                {"CONSUMER-ID", 15, true},
                                {"HOST", 15, true},
                                {"CLIENT-ID", 15, true},
                                {"#PARTITIONS", verbose ? 15 : 16}};
    if (anyStatic)
        columns.insert(columns.begin() + 2, {"GROUP-INSTANCE-ID", 17, true});
    if (verbose)
        columns.insert(columns.end(), {{"CURRENT-EPOCH"},
                                       {"CURRENT-ASSIGNMENT", 20, true},
                                       {"TARGET-EPOCH"},
                                       {"TARGET-ASSIGNMENT", 20, true}});
    const bool migrating =
        verbose && group.mixed() && !std::ranges::all_of(group.members(), &MemberSnapshot::classic);
    if (migrating)
        columns.push_back({"UPGRADED", 0});
    std::vector<QStringList> rows;
    for (const MemberSnapshot* member : inHashOrder(group)) {
        QStringList row{qs(snapshot.setup().groups()[group.id].name), qs(member->id), hostOf(member->host),
                        qs(member->clientId), QString::number(member->held().size())};
        if (anyStatic)
            row.insert(2, qs(member->instanceId.value_or("")));
        const MemberSnapshot::Progress progress = member->progress.value_or(MemberSnapshot::Progress{});
        if (verbose)
            row << epochOf(group, progress.epoch) << assignmentText(snapshot, member->held())
                << epochOf(group, group.assignmentEpoch) << assignmentText(snapshot, progress.target);
        if (migrating)
            row << (member->classic ? "false" : "true");
        rows.push_back(row);
    }
    return table(columns, rows);
}

QString stateTable(const Snapshot& snapshot, const GroupSnapshot& group, bool verbose) {
    std::vector<Column> columns{{"GROUP", 15, true},
                                {"COORDINATOR (ID)", 25, true},
                                {"ASSIGNMENT-STRATEGY", 20},
                                {"STATE", 20},
                                {"#MEMBERS", 0}};
    QStringList row{qs(snapshot.setup().groups()[group.id].name), coordinatorText(group),
                    !group.classic() ? qs(name(group.coordinator->preferredAssignor))
                    : group.state == GroupState::Stable && !group.assignor.empty() ? qs(group.assignor)
                                                                                   : "-",
                    qs(name(group.state)), QString::number(group.members().size())};
    if (verbose) {
        columns.insert(columns.begin() + 4, {{"GROUP-EPOCH"}, {"TARGET-ASSIGNMENT-EPOCH", 25}});
        row.insert(4, epochOf(group, group.generation));
        row.insert(5, epochOf(group, group.assignmentEpoch));
    }
    return table(columns, {row});
}

/// kafka-share-groups has tables of its own.
QString shareTable(const Snapshot& snapshot, const GroupSnapshot& group, const DescribeOptions& options) {
    const QString id = qs(snapshot.setup().groups()[group.id].name);
    std::vector<Column> columns;
    std::vector<QStringList> rows;
    const auto ifVerbose = [&](qsizetype at, const Column& column, const auto& cell) {
        if (!options.verbose)
            return;
        columns.insert(columns.begin() + at, column);
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row].insert(at, cell(row));
    };
    if (options.state) {
        columns = {{"GROUP", 15, true}, {"COORDINATOR (ID)", 25, true}, {"STATE"}, {"#MEMBERS", 0}};
        rows = {{id, coordinatorText(group), qs(name(group.state)), QString::number(group.members().size())}};
        ifVerbose(3, {"GROUP-EPOCH", 12}, [&](auto) { return QString::number(group.generation); });
        ifVerbose(4, {"ASSIGNMENT-EPOCH", 17}, [&](auto) { return QString::number(group.assignmentEpoch); });
    } else if (options.members) {
        std::vector<const MemberSnapshot*> members = inHashOrder(group);
        std::ranges::sort(members, {}, &MemberSnapshot::id);
        columns = {{"GROUP", 15, true},     {"CONSUMER-ID", 15, true}, {"HOST", 15, true},
                   {"CLIENT-ID", 15, true}, {"#PARTITIONS", 12},       {"ASSIGNMENT", 0}};
        for (const MemberSnapshot* each : members)
            rows.push_back({id, qs(each->id), hostOf(each->host), qs(each->clientId),
                            QString::number(each->held().size()), assignmentText(snapshot, each->held())});
        ifVerbose(5, {"MEMBER-EPOCH", 13},
                  [&](auto row) { return QString::number(members[row]->progress.value().epoch); });
        if (rows.empty())
            return {};
    } else {
        std::vector<OffsetsRow> offsets = offsetsRows(snapshot, group.id);
        std::ranges::stable_sort(offsets, {}, [](const OffsetsRow& row) { return row.cells[1]; });
        columns = {
            {"GROUP", 15, true}, {"TOPIC", 15, true}, {"PARTITION", 10}, {"START-OFFSET", 13}, {"LAG", 0}};
        for (const OffsetsRow& row : offsets)
            rows.push_back(row.cells);
        ifVerbose(3, {"LEADER-EPOCH", 13}, [&](auto row) {
            return orDash(group.coordinator->committedLeaderEpochs[offsets[row].partition]);
        });
        if (rows.empty())
            return QStringLiteral("\nShare group '%1' has no offset information.\n").arg(id);
    }
    return table(columns, rows);
}

} // namespace

QStringList offsetsColumns(GroupType type) {
    if (type == GroupType::Share)
        return {"GROUP", "TOPIC", "PARTITION", "START-OFFSET", "LAG"};
    return {"GROUP", "TOPIC",       "PARTITION", "CURRENT-OFFSET", "LOG-END-OFFSET",
            "LAG",   "CONSUMER-ID", "HOST",      "CLIENT-ID"};
}

std::vector<OffsetsRow> offsetsRows(const Snapshot& snapshot, const GroupSample& sample) {
    std::map<NamedPartition, const GroupSample::Member*> owners;
    for (const GroupSample::Member& member : sample.members)
        for (const NamedPartition& each : member.assignment)
            owners[each] = &member;
    const PerPartition<Readership> readers = snapshot.readership(GroupId{0});
    std::vector<OffsetsRow> rows;
    for (const PartitionStatus& status : snapshot.statuses(GroupId{0})) {
        const std::string& topic = snapshot.setup().topics()[status.partition.topic].name;
        if (const GroupSample::Member* owner = owners[{topic, status.partition.partition}];
            owner || status.committed)
            rows.push_back({status.partition,
                            owner ? readers[status.partition].holder() : ConsumerId{},
                            {qs(snapshot.setup().groups().front().name), qs(topic),
                             QString::number(status.partition.partition), orDash(status.committed),
                             orDash(status.logEnd), orDash(status.lag), owner ? qs(owner->id) : "-",
                             owner ? qs(owner->host) : "-", owner ? qs(owner->clientId) : "-"}});
    }
    return rows;
}

std::vector<OffsetsRow> offsetsRows(const Snapshot& snapshot, GroupId id) {
    std::vector<OffsetsRow> rows;
    for (const PartitionStatus& status : snapshot.statuses(id)) {
        if (const GroupSnapshot& group = snapshot.groups[id]; group.share()) {
            const std::map<TopicId, int>& known = group.coordinator.value().initialized;
            if (const auto topic = known.find(status.partition.topic);
                status.committed || (topic != known.end() && status.partition.partition < topic->second))
                rows.push_back({status.partition,
                                {},
                                {qs(snapshot.setup().groups()[id].name),
                                 qs(snapshot.setup().topics()[status.partition.topic].name),
                                 QString::number(status.partition.partition), orDash(status.committed),
                                 orDash(status.lag)}});
            continue;
        }
        // During a rebalance the tool goes on showing the previous generation's owners.
        const MemberSnapshot* owner = status.owner;
        if (!owner && !status.committed)
            continue;
        rows.push_back({status.partition,
                        owner ? owner->consumer : ConsumerId{},
                        {qs(snapshot.setup().groups()[id].name),
                         qs(snapshot.setup().topics()[status.partition.topic].name),
                         QString::number(status.partition.partition), orDash(status.committed),
                         orDash(status.logEnd), orDash(status.lag), owner ? qs(owner->id) : "-",
                         owner ? hostOf(owner->host) : "-", owner ? qs(owner->clientId) : "-"}});
    }
    return rows;
}

ToolOutput describeGroup(const Snapshot& snapshot, const std::string& groupName,
                         const DescribeOptions& options) {
    const GroupId id = snapshot.setup().groupId(groupName);
    if (!id.valid() || !snapshot.groups[id].coordinator.value().exists) {
        const QString cause = "org.apache.kafka.common.errors.GroupIdNotFoundException: Group " +
                              qs(groupName) + " not found.\n";
        // The tool's stack trace, without its frames.
        return {"\nError: Executing consumer group command failed due to " + cause,
                "java.util.concurrent.ExecutionException: " + cause + "Caused by: " + cause};
    }
    const GroupSnapshot& group = snapshot.groups[id];
    if (group.coordinatorDown())
        return {"\nError: Executing consumer group command failed due to "
                "org.apache.kafka.common.errors.TimeoutException: Timed out waiting for a node assignment.\n",
                {}};
    if (group.share())
        return {shareTable(snapshot, group, options),
                group.state == GroupState::Empty && (options.members || options.state)
                    ? QStringLiteral("\nShare group '%1' has no active members.\n").arg(qs(groupName))
                    : QString()};
    ToolOutput output;
    if (group.state == GroupState::Empty)
        output.err = QStringLiteral("\nConsumer group '%1' has no active members.\n").arg(qs(groupName));
    else if (group.state != GroupState::Stable)
        output.err = QStringLiteral("\nWarning: Consumer group '%1' is rebalancing.\n").arg(qs(groupName));
    if (options.members)
        output.out = membersTable(snapshot, group, options.verbose);
    else if (options.state)
        output.out = stateTable(snapshot, group, options.verbose);
    else
        output.out = offsetsTable(snapshot, group, options.verbose);
    return output;
}

} // namespace lab
