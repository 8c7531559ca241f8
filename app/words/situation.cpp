#include "app/words/situation.h"

#include "app/words/captions.h"
#include "app/words/wording.h"

namespace lab {

/// Two consumers on one partition matter more than any wait.
QString Situation::overlap(const Snapshot& snapshot) {
    for (const ConsumerSnapshot& consumer : snapshot.consumers) {
        const Holding& holding = snapshot.holding(consumer.id);
        if (holding.cut != Cut::Coordinator || !holding.reads() || snapshot.groups[consumer.group].share())
            continue;
        for (const ConsumerId other : snapshot.setup().groups()[consumer.group].consumers) {
            const Partitions both = common(holding.held, snapshot.holding(other).held);
            if (other != consumer.id && !both.empty())
                return tr("%1 does not know that it is out of the group. It still reads %2, and so does %3.")
                    .arg(Names::marking(snapshot.setup()).of(consumer.id),
                         Names::marking(snapshot.setup()).of(both),
                         Names::marking(snapshot.setup()).of(other));
        }
    }
    return {};
}

QString Situation::of(const Snapshot& snapshot, GroupId focus) {
    return Names::unmarked(marked(snapshot, focus));
}

QString Situation::of(const Snapshot& snapshot, const Wait& wait) {
    return Names::unmarked(waiting(snapshot, wait));
}

QString Situation::marked(const Snapshot& snapshot, GroupId focus) {
    if (QString text = overlap(snapshot); !text.isEmpty())
        return text;
    if (const auto wait = snapshot.nextWait())
        return waiting(snapshot, *wait);
    if (!focus.valid())
        return tr("Nobody reads yet. Add a group in the sandbox.");
    const Names names = Names::marking(snapshot.setup());
    if (snapshot.groups[focus].state == GroupState::Stable && snapshot.source == Source::Log)
        return tr("The log shows nothing new about %1.").arg(names.of(focus));
    if (snapshot.source == Source::Samples) {
        const GroupMetrics& metrics = snapshot.metrics.group(focus);
        const QString state = qs(name(snapshot.groups[focus].state));
        return metrics.hasCommits
                   ? tr("%1 is %2, with a lag of %3.").arg(names.of(focus), state, Names::number(metrics.lag))
                   : tr("%1 is %2, and has committed no offsets.").arg(names.of(focus), state);
    }
    for (const GroupSnapshot& group : snapshot.groups) {
        if (group.state == GroupState::PreparingRebalance)
            return tr("%1 is rebalancing. Members learn of it only from the answer to their next heartbeat.")
                .arg(names.of(group.id));
        if (group.state == GroupState::CompletingRebalance)
            return tr("All members of %1 have joined. They wait for the leader's plan.")
                .arg(names.of(group.id));
    }
    for (const GroupSnapshot& group : snapshot.groups) {
        if (group.coordinatorDown() &&
            resolveBrokerConfig(snapshot.setup().brokerConfig()).offsetsUnreplicated)
            return tr("The only broker with the offsets of %1 is down, so it has no coordinator. Start that "
                      "broker.")
                .arg(names.of(group.id));
        if (group.coordinatorDown())
            return tr("No broker runs, so %1 has no coordinator. Start one.").arg(names.of(group.id));
        if (group.state == GroupState::Assigning || group.state == GroupState::Reconciling)
            return tr("%1 is %2. Each member moves toward its target by its own heartbeats, and the rest "
                      "keeps flowing.")
                .arg(names.of(group.id), qs(name(group.state)));
    }
    for (const ConsumerSnapshot& consumer : snapshot.consumers)
        if (consumer.retrying() || (consumer.client && consumer.client->stuckWorkers > 0))
            return tr("%1 is retrying a poison record, and always will. Change its on-error to get past it.")
                .arg(names.of(consumer.id));
    for (const ConsumerSnapshot& consumer : snapshot.consumers)
        if (consumer.failure)
            return tr("%1 has died of %2. %3")
                .arg(names.of(consumer.id), qs(name(*consumer.failure)),
                     Captions::explain(*consumer.failure));
    if (const auto found = mishapOf(snapshot, focus))
        return mishap(snapshot, focus, *found);
    const GroupSnapshot& group = snapshot.groups[focus];
    if (group.state == GroupState::Empty)
        return (snapshot.cluster ? tr("%1 has no members, so nothing is read. Add or start a consumer.")
                                 : tr("%1 has no members, so nothing is read."))
            .arg(names.of(focus));
    if (!snapshot.cluster)
        return (group.classic() ? tr("%1 is Stable in generation %2.") : tr("%1 is Stable in epoch %2."))
            .arg(names.of(focus), QString::number(group.generation));
    if (const auto& topics = snapshot.metrics.group(focus).topics;
        !topics.empty() &&
        std::ranges::all_of(topics, [&](TopicId id) { return snapshot.setup().topics()[id].deleted; }))
        return tr("%1 has nothing left to read, because its topics have been deleted.").arg(names.of(focus));
    if (QString text = group.share() ? sharing(snapshot, group) : strain(snapshot, focus); !text.isEmpty())
        return text;
    if (group.mixed())
        return tr("%1 runs KIP-848, but %2 of its %3 members still speak the classic protocol.")
            .arg(names.of(focus))
            .arg(std::ranges::count(group.members(), true, &MemberSnapshot::classic))
            .arg(group.members().size());
    return (group.classic()
                ? tr("%1 is Stable in generation %2. Lag grows as records arrive, and falls at each commit.")
                : tr("%1 is Stable in epoch %2. Lag grows as records arrive, and falls at each commit."))
        .arg(names.of(focus), QString::number(group.generation));
}

QString Situation::waiting(const Snapshot& snapshot, const Wait& wait) {
    const Names names = Names::marking(snapshot.setup());
    const QString left = Wording::countdown(wait.until - snapshot.now());
    const bool blocking = snapshot.groups[wait.group].state == GroupState::PreparingRebalance;
    const QString who = wait.consumer.valid() ? names.of(wait.consumer) : names.of(wait.group);
    switch (wait.kind) {
    case Wait::Kind::InitialDelay:
        return tr("The coordinator of %1 waits for more members before the first generation.").arg(who);
    case Wait::Kind::Failover:
        return tr("The coordinator of %1 is dead, so nothing is committed. The controller gives it up in %2.")
            .arg(who, left);
    case Wait::Kind::Heartbeat:
        return tr("The coordinator cannot call %1. It hears the news with its next heartbeat, in %2.")
            .arg(who, left);
    case Wait::Kind::Workers:
        return tr("%1 waits for its workers to finish their queue, in %2.").arg(who, left);
    case Wait::Kind::Pod:
        return tr("Kubernetes waits for the pod of %1, which takes its next step in %2.").arg(who, left);
    case Wait::Kind::BackOff:
        return tr("%1 processes nothing while it backs off. It tries again in %2.").arg(who, left);
    case Wait::Kind::Metadata:
        return tr("Nobody reads the new partitions. %1, the leader, will see them at its metadata refresh, "
                  "in %2.")
            .arg(who, left);
    case Wait::Kind::Session:
        if (snapshot.holding(wait.consumer).cut != Cut::None && snapshot.consumers[wait.consumer].running())
            return tr("%1 is alive, but its heartbeats do not arrive. The coordinator gives it up in %2.")
                .arg(who, left);
        if (snapshot.groups[wait.group].share())
            return tr("The coordinator still counts on %1, and gives its partitions to nobody new. Its "
                      "session ends in %2.")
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
    case Wait::Kind::Start:
        break;
    }
    if (wait.until <= snapshot.now())
        return tr("%1 is about to start.").arg(who);
    if (snapshot.consumers[wait.consumer].pod)
        return tr("The application in the pod of %1 is starting up, which takes %2 more.").arg(who, left);
    return (snapshot.consumers[wait.consumer].incarnation == 0 ? tr("%1 starts in %2.")
                                                               : tr("%1 is down, and starts again in %2."))
        .arg(who, left);
}

} // namespace lab
