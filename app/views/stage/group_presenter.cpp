#include "app/views/stage/group_presenter.h"

#include "app/views/stage/consumer_presenter.h"
#include "app/words/wording.h"

namespace lab {

GroupFields GroupPresenter::describe(const Snapshot& snapshot, const GroupSnapshot& group,
                                     const Theme& theme) {
    const GroupSetup& setup = snapshot.setup().groups()[group.id];
    GroupFields fields{.id = group.id.index, .name = qs(setup.name)};
    fields.detail = qs(group.assignor);
    fields.style = static_cast<int>(styleOf(snapshot, group.id));
    fields.switching = group.switching;
    const auto isStatic = [&](ConsumerId id) {
        return snapshot.setup().consumers()[id].settings.config.contains("group.instance.id");
    };
    fields.allStatic = setup.consumers.empty() ? setup.defaults.config.contains("group.instance.id")
                                               : std::ranges::all_of(setup.consumers, isStatic);
    const bool classic = snapshot.protocolOf(group.id) == GroupProtocol::Classic;
    fields.coordinatorDown = group.coordinatorDown();
    if (const BrokerId broker = group.coordinator ? group.coordinator->broker : noBroker; !group.coordinator)
        fields.coordinator =
            (group.classic() ? tr("generation %1") : tr("group epoch %1")).arg(group.generation);
    else if (broker == noBroker)
        fields.coordinator = tr("no broker is left");
    else if (fields.coordinatorDown)
        fields.coordinator = tr("broker %1 is down").arg(broker);
    else
        fields.coordinator =
            (group.classic() ? tr("broker %1 · generation %2") : tr("broker %1 · group epoch %2"))
                .arg(broker)
                .arg(group.generation);
    if (!group.classic() && group.state != GroupState::Empty)
        fields.target = tr("target of epoch %1").arg(group.assignmentEpoch);
    for (const GroupState state :
         {GroupState::Empty, classic ? GroupState::PreparingRebalance : GroupState::Assigning,
          classic ? GroupState::CompletingRebalance : GroupState::Reconciling, GroupState::Stable})
        fields.states << qs(name(state));
    fields.state = qs(name(group.state));
    const bool stable = group.state == GroupState::Stable;
    const bool empty = group.state == GroupState::Empty;
    fields.stateColor = stable ? theme.stable : empty ? theme.text : theme.rebalancing;
    fields.stateFill = stable ? theme.stableFill : empty ? theme.sunken : theme.rebalancingFill;
    if (group.coordinator) {
        addAttendance(fields, snapshot, group, theme);
        addWait(fields, snapshot, group);
    }
    return fields;
}

RebalanceStyle GroupPresenter::styleOf(const Snapshot& snapshot, GroupId id) {
    // Halfway through an upgrade it is still eager.
    const GroupSetup& group = snapshot.setup().groups()[id];
    const auto styleIn = [](const Settings& settings) {
        return resolveConsumerConfig(settings.config, {}, {}).style();
    };
    RebalanceStyle style = group.consumers.empty() ? styleIn(group.defaults) : RebalanceStyle::Consumer;
    const Settings* last = nullptr;
    for (const ConsumerId consumer : group.consumers) {
        // Most have the same settings, and comparing those is cheaper than reading them.
        const Settings& settings = snapshot.setup().consumers()[consumer].settings;
        if (!last || last->config != settings.config)
            style = std::min(style, styleIn(settings));
        last = &settings;
    }
    return style;
}

void GroupPresenter::addTotals(GroupFields& fields, const Snapshot& snapshot, GroupId id) {
    const auto fates = snapshot.fates(id);
    if (!fates)
        return;
    const RecordTotals totals = fates->totals();
    const auto ifAny = [](const QString& text, std::int64_t count) {
        return count > 0 ? text.arg(Names::number(count)) : QString();
    };
    fields.footer = true;
    fields.processed =
        tr("%1 processed · %2 pending").arg(Names::number(totals.processed), Names::number(totals.pending));
    fields.duplicates =
        ifAny(totals.duplicates == 1 ? tr("%1 duplicate") : tr("%1 duplicates"), totals.duplicates);
    fields.lost = ifAny(tr("%1 lost"), totals.lost);
    fields.skipped = ifAny(tr("%1 skipped"), totals.skipped);
}

QString GroupPresenter::progressOf(const Snapshot& snapshot, const MemberSnapshot& member) {
    const Names names(snapshot.setup());
    const MemberSnapshot::Progress& progress = *member.progress;
    if (progress.epoch == staticLeaveEpoch)
        return tr("away");
    if (!progress.revoking.empty())
        return progress.revoking.size() == 1 ? tr("revokes %1").arg(names.of(progress.revoking))
                                             : tr("revokes %1").arg(progress.revoking.size());
    if (const Partitions awaited = without(progress.target, member.assignment);
        progress.state == ReconciliationState::UnreleasedPartitions && !awaited.empty())
        return awaited.size() == 1 ? tr("awaits %1").arg(names.of(awaited))
                                   : tr("awaits %1").arg(awaited.size());
    return member.done ? tr("at target") : tr("not told yet");
}

void GroupPresenter::addAttendance(GroupFields& fields, const Snapshot& snapshot, const GroupSnapshot& group,
                                   const Theme& theme) {
    const auto come = std::ranges::count_if(group.members(), &MemberSnapshot::done);
    const auto all = std::ssize(group.members());
    if (group.state == GroupState::PreparingRebalance)
        fields.attendance = tr("%1 of %2 have joined").arg(come).arg(all);
    else if (group.state == GroupState::CompletingRebalance)
        fields.attendance = tr("%1 of %2 have synced").arg(come).arg(all);
    else if (group.state == GroupState::Reconciling)
        fields.attendance = tr("%1 of %2 at target").arg(come).arg(all);
    else
        fields.attendance = all == 0   ? tr("No members")
                            : all == 1 ? tr("1 member")
                                       : tr("%1 members").arg(all);

    constexpr int mostDots = 10;
    if (all > mostDots)
        return;
    // In the order of the cards, so that a dot does not move when a static member is replaced.
    std::multimap<ConsumerId, const MemberSnapshot*> sorted;
    for (const MemberSnapshot& member : group.members())
        sorted.emplace(member.consumer, &member);
    for (const auto& [id, member] : sorted)
        fields.members.push_back({Names(snapshot.setup()).initials(id),
                                  theme.member(member->silent ? -1 : id.index), member->done,
                                  member->progress ? QString::number(member->progress->epoch) : QString(),
                                  member->progress ? progressOf(snapshot, *member) : QString()});
}

void GroupPresenter::addWait(GroupFields& fields, const Snapshot& snapshot, const GroupSnapshot& group) {
    const auto show = [&](const QString& text, const QString& setting, Time from, Time until) {
        fields.waitText = text;
        fields.waitSetting = setting;
        fields.waitLeft = shareLeft(from, until, snapshot.now());
    };
    const auto left = [&](Time until) { return Wording::countdown(until - snapshot.now()); };
    const CoordinatorSnapshot& coordinator = *group.coordinator;
    const auto& join = coordinator.join;
    for (const Wait& wait : group.waits)
        if (wait.kind == Wait::Kind::InitialDelay || wait.kind == Wait::Kind::Failover)
            return show((wait.kind == Wait::Kind::Failover ? tr("Fails over in %1") : tr("Initial delay %1"))
                            .arg(left(wait.until)),
                        "", wait.from, wait.until);
    for (const Wait& wait : group.waits)
        if (wait.kind == Wait::Kind::Session && (!join || wait.until < join->until))
            return show((snapshot.consumers[wait.consumer].running() &&
                                 snapshot.holding(wait.consumer).cut == Cut::None
                             ? tr("Old %1 expires in %2")
                             : tr("%1 expires in %2"))
                            .arg(Names(snapshot.setup()).initials(wait.consumer), left(wait.until)),
                        qs(settingName(coordinator.sessionSetBy, "session.timeout.ms")), wait.from,
                        wait.until);
    if (join)
        show(tr("Gives up in %1").arg(left(join->until)), "max.poll.interval.ms", join->from, join->until);
    if (group.state != GroupState::Empty || !group.classic() || !coordinator.emptySince || !snapshot.cluster)
        return;
    if (const Time expiry = *coordinator.emptySince + snapshot.cluster->config.offsetsRetention;
        expiry - snapshot.now() < 1h)
        show(tr("Offsets last %1").arg(left(expiry)), "", *coordinator.emptySince, expiry);
}

} // namespace lab
