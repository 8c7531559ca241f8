#include "app/words/situation.h"

#include "app/words/captions.h"
#include "app/words/wording.h"

namespace lab {

std::optional<Wait> Situation::nextWait(const World& world) {
    std::optional<Wait> next;
    for (const Group& group : world.groups())
        if (const auto waits = waitsOf(world, group.id);
            !waits.empty() && (!next || waits[0].until < next->until))
            next = waits[0];
    return next;
}

/// Two consumers on one partition matter more than any wait.
QString Situation::overlap(const World& world) {
    for (const Consumer& consumer : world.consumers()) {
        if (consumer.cut != Cut::Coordinator || consumer.process.hung)
            continue;
        for (const ConsumerId other : world.setup().groups()[consumer.group].consumers) {
            const Partitions both =
                common(consumer.process.assignment(), world.consumers()[other].process.assignment());
            if (other != consumer.id && !both.empty())
                return tr("%1 does not know that it is out of the group. It still reads %2, and so does %3.")
                    .arg(Names(world.setup()).of(consumer.id), Names(world.setup()).of(both),
                         Names(world.setup()).of(other));
        }
    }
    return {};
}

QString Situation::of(const World& world, GroupId focus) {
    if (QString text = overlap(world); !text.isEmpty())
        return text;
    if (const auto wait = nextWait(world))
        return of(world, *wait);
    if (!focus.valid())
        return tr("Nobody reads yet. Add a group in the sandbox.");
    const Names names(world.setup());
    for (const Group& group : world.groups()) {
        if (group.state == GroupState::PreparingRebalance)
            return tr("%1 is rebalancing. Members learn of it only from the answer to their next heartbeat.")
                .arg(names.of(group.id));
        if (group.state == GroupState::CompletingRebalance)
            return tr("All members of %1 have joined. They wait for the leader's plan.")
                .arg(names.of(group.id));
    }
    for (const Group& group : world.groups()) {
        if (!group.loaded)
            return tr("No broker runs, so %1 has no coordinator. Start one.").arg(names.of(group.id));
        if (group.state == GroupState::Assigning || group.state == GroupState::Reconciling)
            return tr("%1 is %2. Each member moves toward its target by its own heartbeats, and the rest "
                      "keeps flowing.")
                .arg(names.of(group.id), qs(name(group.state)));
    }
    for (const Consumer& consumer : world.consumers())
        if (consumer.process.retrying() || !consumer.process.workers.stuck.empty())
            return tr("%1 is retrying a poison record, and always will. Change its on-error to get past it.")
                .arg(names.of(consumer.id));
    for (const Consumer& consumer : world.consumers())
        if (consumer.failure)
            return tr("%1 has died of %2. %3")
                .arg(names.of(consumer.id), qs(name(*consumer.failure)),
                     Captions::explain(*consumer.failure));
    const Group& group = world.groups()[focus];
    if (group.state == GroupState::Empty)
        return tr("%1 has no members, so nothing is read. Add or start a consumer.").arg(names.of(focus));
    return (group.classic()
                ? tr("%1 is Stable in generation %2. Lag grows as records arrive, and falls at each commit.")
                : tr("%1 is Stable in epoch %2. Lag grows as records arrive, and falls at each commit."))
        .arg(names.of(focus), QString::number(group.generation));
}

QString Situation::of(const World& world, const Wait& wait) {
    const Names names(world.setup());
    const QString left = Wording::countdown(wait.until - world.now());
    const bool blocking = world.groups()[wait.group].state == GroupState::PreparingRebalance;
    if (wait.kind == Wait::Kind::InitialDelay)
        return tr("The coordinator of %1 waits for more members before the first generation.")
            .arg(names.of(wait.group));
    if (wait.kind == Wait::Kind::Failover)
        return tr("The coordinator of %1 is dead, so nothing is committed. The controller gives it up in %2.")
            .arg(names.of(wait.group), left);
    const QString who = names.of(wait.consumer);
    switch (wait.kind) {
    case Wait::Kind::Heartbeat:
        return tr("The coordinator cannot call %1. It hears the news with its next heartbeat, in %2.")
            .arg(who, left);
    case Wait::Kind::Workers:
        return tr("%1 waits for its workers to finish their queue, in %2.").arg(who, left);
    case Wait::Kind::Metadata:
        return tr("Nobody reads the new partitions. %1, the leader, will see them at its metadata refresh, "
                  "in %2.")
            .arg(who, left);
    case Wait::Kind::Session:
        if (world.consumers()[wait.consumer].cut != Cut::None && world.consumers()[wait.consumer].running())
            return tr("%1 is alive, but its heartbeats do not arrive. The coordinator gives it up in %2.")
                .arg(who, left);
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
        if (wait.until <= world.now())
            return tr("%1 is about to start.").arg(who);
        return (world.consumers()[wait.consumer].incarnation == 0 ? tr("%1 starts in %2.")
                                                                  : tr("%1 is down, and starts again in %2."))
            .arg(who, left);
    }
}

} // namespace lab
