#include "app/session/situation.h"

#include "app/formats/wording.h"
#include "app/session/captions.h"

namespace lab {

std::optional<Wait> Situation::nextWait(const World& world) {
    std::optional<Wait> next;
    for (const Group& group : world.groups())
        if (const auto waits = waitsOf(world, group.id);
            !waits.empty() && (!next || waits[0].until < next->until))
            next = waits[0];
    return next;
}

QString Situation::of(const World& world, GroupId focus) {
    if (const auto wait = nextWait(world))
        return of(world, *wait);
    if (!focus.valid())
        return tr("Nobody reads yet. Add a group in the sandbox.");
    const Names names(world);
    for (const Group& group : world.groups())
        if (group.state == GroupState::PreparingRebalance || group.state == GroupState::CompletingRebalance)
            return tr("%1 is rebalancing. Members learn of it only from the answer to their next heartbeat.")
                .arg(names.of(group.id));
    for (const Consumer& consumer : world.consumers())
        if (consumer.failure)
            return tr("%1 has died of %2. %3")
                .arg(names.of(consumer.id), qs(name(*consumer.failure)),
                     Captions::explain(*consumer.failure));
    const Group& group = world.groups()[focus];
    if (group.state == GroupState::Empty)
        return tr("%1 has no members, so nothing is read. Add or start a consumer.").arg(names.of(focus));
    if (world.actionsTaken() == 0 && group.generation == 1)
        return tr("%1 is consuming. Add a consumer or kill one, and watch the group rebalance.")
            .arg(names.of(focus));
    return tr("%1 is Stable in generation %2. Lag grows as records arrive, and falls at each commit.")
        .arg(names.of(focus), QString::number(group.generation));
}

QString Situation::of(const World& world, const Wait& wait) {
    const Names names(world);
    const QString left = Wording::countdown(wait.until - world.now());
    const bool blocking = world.groups()[wait.group].state == GroupState::PreparingRebalance;
    if (wait.kind == Wait::Kind::InitialDelay)
        return tr("The coordinator of %1 waits for more members before the first generation.")
            .arg(names.of(wait.group));
    const QString who = names.of(wait.consumer);
    switch (wait.kind) {
    case Wait::Kind::Session:
        return blocking ? tr("The whole group waits for %1's old member, which has gone silent. Its session "
                             "ends in %2.")
                              .arg(who, left)
                        : tr("The coordinator still counts on %1, so its partitions sit unread. Its session "
                             "ends in %2.")
                              .arg(who, left);
    case Wait::Kind::PollInterval:
        return tr("%1 heartbeats but does not poll. In %2, max.poll.interval.ms runs out.").arg(who, left);
    case Wait::Kind::Batch:
        return blocking ? tr("The whole group waits for %1 to finish its batch, in %2.").arg(who, left)
                        : tr("%1 is finishing its batch, which takes %2 more.").arg(who, left);
    default:
        return (world.consumers()[wait.consumer].incarnation == 0 ? tr("%1 starts in %2.")
                                                                  : tr("%1 is down, and starts again in %2."))
            .arg(who, left);
    }
}

} // namespace lab
