#include "app/views/stage/card_notes.h"

#include "app/words/wording.h"

namespace lab {

QString CardNotes::of(const Run& run, ConsumerId id, const MemberSnapshot* member, bool withIds) {
    const Snapshot& snapshot = run.snapshot();
    const ConsumerSnapshot& consumer = snapshot.consumers[id];
    const auto& client = consumer.client;
    QStringList notes;
    if (withIds && snapshot.setup().consumers()[id].settings.config.contains("group.instance.id"))
        if (const auto instance =
                client ? client->config->instanceId : snapshot.setup().consumerConfig(id).instanceId)
            notes << tr("instance id %1").arg(qs(*instance));
    if (client && (client->config->container || client->config->rdkafka))
        notes << (client->config->container ? "Spring" : "librdkafka");
    if (const auto& pod = consumer.pod)
        notes << (pod->old     ? tr("old pod %1")
                  : pod->ready ? tr("pod %1")
                               : tr("pod %1, not ready"))
                     .arg(qs(pod->name));
    if (member && !consumer.running())
        notes << tr("still counted as a member");
    if (const Time away = client && client->awaySince ? snapshot.now() - *client->awaySince : 0s; away >= 10s)
        notes << tr("no poll() for %1, limit %2")
                     .arg(Wording::countdown(std::chrono::floor<std::chrono::seconds>(away)),
                          Wording::countdown(client->config->maxPollInterval));
    if (consumer.pod && consumer.pod->restarts > 0)
        notes << tr("restarts: %1").arg(consumer.pod->restarts);
    else if (consumer.incarnation > 1 && !consumer.pod)
        notes << (consumer.incarnation == 2 ? (withIds ? tr("restarted: new id") : tr("restarted"))
                                            : tr("restarted %1 times").arg(consumer.incarnation - 1));
    if (!snapshot.groups[consumer.group].share())
        notes += handovers(run, id);
    if (const int place = withIds && member ? placeByLuck(snapshot.groups[consumer.group], *member) : 0;
        place > 0)
        notes << tr("no. %1 by id, for %2")
                     .arg(QString::number(place), qs(snapshot.groups[consumer.group].assignor));
    return notes.join(" · ");
}

/// Range and round-robin deal in the order of the member ids. With one client.id for all, that is down to
/// luck.
int CardNotes::placeByLuck(const GroupSnapshot& group, const MemberSnapshot& member) {
    const auto alike = [&](const MemberSnapshot& other) {
        return other.clientId == member.clientId && !other.instanceId;
    };
    const bool sorts = group.classic() && (group.assignor == name(Assignor::Range) ||
                                           group.assignor == name(Assignor::RoundRobin));
    if (!sorts || group.state != GroupState::Stable || group.members().size() < 2 ||
        !std::ranges::all_of(group.members(), alike))
        return 0;
    return static_cast<int>(std::ranges::count_if(
        group.members(), [&](const MemberSnapshot& other) { return other.id <= member.id; }));
}

/// Who had the partitions that it has just taken from another.
QStringList CardNotes::handovers(const Run& run, ConsumerId id) {
    constexpr Time news = 20s;
    constexpr std::size_t most = 24;
    const Snapshot& snapshot = run.snapshot();
    const Partitions& held = snapshot.holding(id).held;
    std::map<ConsumerId, Partitions> taken;
    for (const TopicPartition partition : std::span(held).first(held.size() > most ? 0 : held.size())) {
        const auto spells = run.ownership().of(snapshot.consumers[id].group, partition);
        auto spell = std::ranges::upper_bound(spells, snapshot.moment, {}, &OwnershipLog::Spell::moment);
        if (spell == spells.begin())
            continue;
        // It may have had it through several rebalances since, and the other may have let go long before.
        for (--spell; spell != spells.begin() &&
                      (!spell->holder().valid() ||
                       (spell->holder() == id && snapshot.now() - spell->moment.time <= news));)
            --spell;
        if (spell->holder().valid() && spell->holder() != id)
            taken[spell->holder()].push_back(partition);
    }
    const Names names(snapshot.setup());
    QStringList notes;
    for (const auto& [from, partitions] : taken)
        notes << tr("took %1 from %2").arg(names.of(partitions), names.of(from));
    return notes;
}

} // namespace lab
