#include "app/formats/import/members.h"

#include "model/core/base/limits.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace lab::paste {
namespace {

using Threads = std::vector<const Member*>;

std::vector<NamedPartition> ownedBy(const Group& group, const Member& member) {
    std::vector<NamedPartition> owned;
    for (const Partition& partition : group.partitions)
        if (partition.member == member.id)
            owned.push_back({partition.topic.toStdString(), partition.number});
    return owned;
}

std::vector<Threads> byHost(const Group& group) {
    std::vector<Threads> hosts;
    for (const Member& member : group.members) {
        const auto same = std::ranges::find_if(hosts, [&](const Threads& known) {
            return !member.host.isEmpty() && known.front()->host == member.host;
        });
        (same == hosts.end() ? hosts.emplace_back() : *same).push_back(&member);
    }
    return hosts;
}

/// What the threads' ids have before their numbers. Nothing, unless they differ in just those.
std::optional<QString> sharedName(const Threads& threads, QString Member::*id) {
    static const QRegularExpression numbered(R"(^(.+)-\d+$)");
    const QString name = numbered.match(threads.front()->*id).captured(1);
    QSet<QString> seen;
    for (const Member* thread : threads)
        if (!name.isEmpty() && numbered.match(thread->*id).captured(1) == name)
            seen << thread->*id;
    return seen.size() == std::ssize(threads) ? std::optional(name) : std::nullopt;
}

/// Nothing, if they cannot be one listener's threads. `regrouped` is set if partitions change threads.
std::optional<Process> processOf(const Group& group, Threads threads, int concurrency, bool& regrouped) {
    const bool dynamic = std::ranges::all_of(threads, &QString::isEmpty, &Member::instanceId);
    const auto client = sharedName(threads, &Member::clientId);
    const auto instance = dynamic ? QString() : sharedName(threads, &Member::instanceId);
    if (threads.front()->host.isEmpty() || std::ssize(threads) > concurrency || !client || !instance)
        return std::nullopt;
    // The model makes Java's default client ids by itself.
    const bool byDefault = *client == "consumer-" + group.id + (dynamic ? QString() : u'-' + *instance);
    Process process{{}, byDefault ? QString() : *client, *instance};
    std::map<const Member*, std::vector<NamedPartition>> shares;
    for (const Member* thread : threads)
        shares[thread] = ownedBy(group, *thread);
    // Taking turns gives the first threads the most.
    std::ranges::sort(threads, {}, [&](const Member* thread) {
        return std::tuple(-std::ssize(shares[thread]), thread->clientId.size(), thread->clientId);
    });
    const std::size_t most = shares[threads.front()].size();
    const std::size_t fewest = std::ssize(threads) < concurrency ? 0 : shares[threads.back()].size();
    regrouped = regrouped || most > fewest + 1;
    for (const Member* thread : threads)
        process.members << thread->id;
    for (std::size_t turn = 0; turn < most; ++turn)
        for (const Member* thread : threads)
            if (turn < shares[thread].size())
                process.assignment.push_back(shares[thread][turn]);
    return process;
}

/// Whether so many processes of so many threads agree with what the output says of the group's size.
bool fitsSize(const Group& group, qint64 processes, int concurrency) {
    const qint64 threads = processes * concurrency;
    if (threads > limits::consumers)
        return false;
    if (group.listsMembers)
        return threads == std::ssize(group.members);
    return !group.memberCount || (*group.memberCount >= threads && *group.memberCount % concurrency == 0);
}

} // namespace

void Members::completeIds(Group& group, Notes& notes) {
    QStringList stems;
    for (const Member& member : group.members)
        stems << member.stem();
    int inferred = 0;
    for (Member& member : group.members) {
        const QString stem = member.stem();
        if (stem.isEmpty() || member.clientId.isEmpty() || stem == member.clientId || member.showsInstanceId)
            continue;
        // Instance ids are unique, and one may well be the client id with a suffix.
        const bool unique = stems.count(stem) == 1;
        if (stem.startsWith(member.clientId) &&
            (!unique || stem.at(member.clientId.size()).isLetterOrNumber())) {
            member.clientId = stem;
            notes.assume(tr("a client id that seems cut off is %1, as in its member id").arg(stem),
                         group.place);
        } else if (unique) {
            member.instanceId = stem;
            ++inferred;
        }
    }
    if (inferred > 0)
        notes.assume(
            tr("members of %1 whose ids do not begin with just their client id (%2) are static, with that "
               "beginning as group.instance.id")
                .arg(group.id, QString::number(inferred)),
            group.place);
}

Deployment Members::deployment(const Group& group, int concurrency, Notes& notes) {
    if (group.members.empty() && group.memberCount.value_or(0) == 0)
        return {};
    const std::vector<Threads> hosts = byHost(group);
    if (concurrency > 1) {
        Deployment result{{}, concurrency};
        bool regrouped = false;
        for (const Threads& threads : hosts) {
            const auto process = processOf(group, threads, concurrency, regrouped);
            if (process &&
                (process->instanceId.isEmpty() ||
                 std::ranges::count(result.processes, process->instanceId, &Process::instanceId) == 0))
                result.processes.push_back(*process);
        }
        if (result.processes.size() == hosts.size() && fitsSize(group, std::ssize(hosts), concurrency)) {
            notes.assume(tr("each host of %1 runs one process of %2 listener threads")
                             .arg(group.id, QString::number(concurrency)));
            if (const qint64 idle = std::ssize(hosts) * concurrency - std::ssize(group.members); idle > 0)
                notes.assume(tr("threads of %1 that the paste does not show (%2) are members too")
                                 .arg(group.id, QString::number(idle)));
            if (regrouped)
                notes.assume(
                    tr("the threads of a process of %1 share its partitions evenly, unlike those pasted")
                        .arg(group.id));
            return result;
        }
        notes.assume(
            tr("each member of %1 is a process of its own, as their hosts, ids or number do not fit the "
               "listener's concurrency")
                .arg(group.id));
    } else if (hosts.size() < group.members.size()) {
        notes.assume(
            tr("each member of %1 is a process of its own, though some share a host; for threads, add "
               "spring.kafka.listener.concurrency")
                .arg(group.id));
    }
    Deployment result;
    for (const Member& member : group.members)
        result.processes.push_back({{member.id}, member.clientId, member.instanceId, ownedBy(group, member)});
    return result;
}

} // namespace lab::paste
