#include "app/words/phase_words.h"

#include "app/words/names.h"

namespace lab {

QString PhaseWords::name(const RebalanceStory::Phase& phase) {
    switch (phase.kind) {
        using enum RebalanceStory::Phase::Kind;
    case Trigger:
        return tr("Trigger");
    case Join:
        return tr("Join");
    case Plan:
        return tr("Plan");
    case Sync:
        return tr("Sync");
    case Target:
        return tr("Target");
    case Revoke:
        return tr("Revoke");
    case Assign:
        return tr("Assign");
    case Round:
        return tr("Round %1").arg(phase.round);
    case Resume:
        break;
    }
    return tr("Resume");
}

QString PhaseWords::meaning(RebalanceStory::Phase::Kind kind, RebalanceStyle style) {
    switch (kind) {
        using enum RebalanceStory::Phase::Kind;
    case Trigger:
        return tr("Something changes in the group.");
    case Join:
        return style == RebalanceStyle::Cooperative ? tr("All join again, and go on reading.")
                                                    : tr("All give up their partitions, and join again.");
    case Plan:
        return tr("The leader gets the member list, and deals.");
    case Sync:
        return tr("The plan goes in, and each share comes out.");
    case Target:
        return tr("The coordinator deals by itself.");
    case Revoke:
        return tr("Only what has to move is given up.");
    case Assign:
        return tr("Each member hears its share at a heartbeat.");
    case Round:
        return style == RebalanceStyle::Consumer
                   ? tr("The group has changed again, so there is a new target.")
               : style == RebalanceStyle::Cooperative
                   ? tr("Join, plan and sync again, to hand out what is free.")
                   : tr("The group has changed again, so all join once more.");
    case Resume:
        break;
    }
    return tr("New owners read on.");
}

QString PhaseWords::waiting(RebalanceStory::Phase::Kind kind, const Snapshot& snapshot, GroupId group) {
    const GroupSnapshot& shown = snapshot.groups[group];
    if (shown.coordinatorDown())
        return tr("waits for a coordinator");
    const std::vector<ConsumerId> awaited = awaitedIn(kind, snapshot, group);
    // Under the consumer protocol nobody waits for these: each goes on by itself.
    const bool alone = kind == RebalanceStory::Phase::Kind::Assign;
    if (awaited.size() > 3)
        return (alone ? tr("%1 yet to hear") : tr("waits for %1 members")).arg(awaited.size());
    QStringList names;
    for (const ConsumerId id : awaited)
        names << Names(snapshot.setup()).of(id);
    if (!names.empty())
        return (alone ? tr("%1 yet to hear") : tr("waits for %1")).arg(Names::list(names));
    return std::ranges::count(shown.waits, Wait::Kind::InitialDelay, &Wait::kind) > 0
               ? tr("waits for newcomers")
               : QString();
}

QString PhaseWords::title(RebalanceStyle style) {
    return style == RebalanceStyle::Consumer      ? tr("A KIP-848 rebalance")
           : style == RebalanceStyle::Cooperative ? tr("A cooperative rebalance")
                                                  : tr("An eager rebalance");
}

} // namespace lab
