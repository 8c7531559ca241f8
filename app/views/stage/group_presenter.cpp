#include "app/views/stage/group_presenter.h"

#include "app/views/stage/consumer_presenter.h"
#include "app/words/wording.h"
#include "model/run/summary.h"
#include "model/run/waits.h"

namespace lab {

GroupFields GroupPresenter::describe(const World& world, const Group& group, const Theme& theme) {
    const GroupSetup& setup = world.setup().groups()[group.id];
    GroupFields fields{.id = group.id.index, .name = qs(setup.name)};
    fields.detail = qs(assignorOf(world, group.id));
    fields.style = static_cast<int>(styleOf(world, group.id));
    fields.switching = world.switching(group.id);
    const auto isStatic = [&](ConsumerId id) {
        return world.setup().consumers()[id].settings.config.contains("group.instance.id");
    };
    fields.allStatic = setup.consumers.empty() ? setup.defaults.config.contains("group.instance.id")
                                               : std::ranges::all_of(setup.consumers, isStatic);
    const bool classic = protocolOf(world, group.id) == GroupProtocol::Classic;
    fields.coordinatorDown = !group.loaded;
    fields.coordinator = group.coordinator == noBroker ? tr("no broker is left")
                         : !group.loaded               ? tr("broker %1 is down").arg(group.coordinator)
                                                       : (group.classic() ? tr("broker %1 · generation %2")
                                                                          : tr("broker %1 · group epoch %2"))
                                               .arg(group.coordinator)
                                               .arg(group.generation);
    if (!group.classic() && !group.members.empty())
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
    addAttendance(fields, world, group, theme);
    addWait(fields, world, group);
    return fields;
}

RebalanceStyle GroupPresenter::styleOf(const World& world, GroupId id) {
    // Halfway through an upgrade it is still eager.
    const GroupSetup& group = world.setup().groups()[id];
    const auto styleIn = [](const Settings& settings) {
        return resolveConsumerConfig(settings.config, {}, {}).style();
    };
    RebalanceStyle style = group.consumers.empty() ? styleIn(group.defaults) : RebalanceStyle::Consumer;
    const Settings* last = nullptr;
    for (const ConsumerId consumer : group.consumers) {
        // Most have the same settings, and comparing those is cheaper than reading them.
        const Settings& settings = world.setup().consumers()[consumer].settings;
        if (!last || last->config != settings.config)
            style = std::min(style, styleIn(settings));
        last = &settings;
    }
    return style;
}

void GroupPresenter::addTotals(GroupFields& fields, const World& world, GroupId id) {
    const RecordTotals totals = recordTotals(world, id);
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

QString GroupPresenter::progressOf(const World& world, const Group& group, const Member& member) {
    const Names names(world.setup());
    const Reconciliation& progress = member.reconciliation;
    if (member.epoch() == staticLeaveEpoch)
        return tr("away");
    if (!progress.revoking.empty())
        return progress.revoking.size() == 1 ? tr("revokes %1").arg(names.of(progress.revoking))
                                             : tr("revokes %1").arg(progress.revoking.size());
    if (const Partitions awaited = without(member.target(), member.assignment);
        progress.state == ReconciliationState::UnreleasedPartitions && !awaited.empty())
        return awaited.size() == 1 ? tr("awaits %1").arg(names.of(awaited))
                                   : tr("awaits %1").arg(awaited.size());
    return group.isReconciled(member) ? tr("at target") : tr("not told yet");
}

void GroupPresenter::addAttendance(GroupFields& fields, const World& world, const Group& group,
                                   const Theme& theme) {
    const auto hasCome = [&](const Member& member) {
        if (!group.classic())
            return group.isReconciled(member);
        return group.state == GroupState::PreparingRebalance    ? member.heldJoin.has_value()
               : group.state == GroupState::CompletingRebalance ? !member.syncDue
                                                                : true;
    };
    const auto come = std::ranges::count_if(group.members, hasCome);
    const auto all = std::ssize(group.members);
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
    std::multimap<ConsumerId, const Member*> sorted;
    for (const Member& member : group.members)
        sorted.emplace(member.address.consumer, &member);
    for (const auto& [id, member] : sorted)
        fields.members.push_back({Names(world.setup()).initials(id),
                                  theme.member(isSilent(world, *member) ? -1 : id.index), hasCome(*member),
                                  QString::number(member->epoch()),
                                  group.classic() ? QString() : progressOf(world, group, *member)});
}

void GroupPresenter::addWait(GroupFields& fields, const World& world, const Group& group) {
    const auto show = [&](const QString& text, const QString& setting, Time from, Time until) {
        fields.waitText = text;
        fields.waitSetting = setting;
        fields.waitLeft = shareLeft(from, until, world.now());
    };
    const auto left = [&](Time until) { return Wording::countdown(until - world.now()); };
    const Timer& join = group.joinDeadline;
    if (group.inInitialDelay)
        return show(tr("Initial delay %1").arg(left(join.deadline)), "", join.startedAt, join.deadline);
    const bool preparing = group.state == GroupState::PreparingRebalance && group.loaded;
    const std::vector<Wait> waits = waitsOf(world, group.id);
    if (const auto failover = std::ranges::find(waits, Wait::Kind::Failover, &Wait::kind);
        failover != waits.end())
        return show(tr("Fails over in %1").arg(left(failover->until)), "", failover->from, failover->until);
    for (const Wait& wait : waits)
        if (wait.kind == Wait::Kind::Session && (!preparing || wait.until < join.deadline))
            return show((world.consumers()[wait.consumer].running() &&
                                 world.consumers()[wait.consumer].cut == Cut::None
                             ? tr("Old %1 expires in %2")
                             : tr("%1 expires in %2"))
                            .arg(Names(world.setup()).initials(wait.consumer), left(wait.until)),
                        qs(settingName(group.sessionSetBy(), "session.timeout.ms")), wait.from, wait.until);
    if (preparing)
        show(tr("Gives up in %1").arg(left(join.deadline)), "max.poll.interval.ms", join.startedAt,
             join.deadline);
    const Time expiry = group.emptySince.value_or(0s) + world.brokerConfig().offsetsRetention;
    if (group.state == GroupState::Empty && group.classic() && group.emptySince && expiry - world.now() < 1h)
        show(tr("Offsets last %1").arg(left(expiry)), "", *group.emptySince, expiry);
}

} // namespace lab
