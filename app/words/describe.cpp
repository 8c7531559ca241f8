#include "app/words/describe.h"

#include "app/words/wording.h"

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
    for (const QString& title : offsetsColumns())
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
    QStringList row{qs(snapshot.setup().groups()[group.id].name),
                    QStringLiteral("broker%1:9092  (%1)").arg(group.coordinator->broker),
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

} // namespace

QStringList offsetsColumns() {
    return {"GROUP", "TOPIC",       "PARTITION", "CURRENT-OFFSET", "LOG-END-OFFSET",
            "LAG",   "CONSUMER-ID", "HOST",      "CLIENT-ID"};
}

std::vector<OffsetsRow> offsetsRows(const Snapshot& snapshot, GroupId id) {
    std::vector<OffsetsRow> rows;
    for (const PartitionStatus& status : snapshot.statuses(id)) {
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
