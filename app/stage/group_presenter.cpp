#include "app/stage/group_presenter.h"

#include "app/formats/wording.h"
#include "app/stage/consumer_presenter.h"
#include "model/metrics/waits.h"

namespace lab {

GroupFields GroupPresenter::describe(const World& world, const Group& group, const Theme& theme) {
    const GroupSetup& setup = world.setup().groups()[group.id];
    GroupFields fields{.id = group.id.index, .name = qs(setup.name)};
    fields.detail = group.protocol ? "classic · " + qs(name(*group.protocol)) : "classic";
    const auto isStatic = [&](ConsumerId id) {
        return world.setup().consumers()[id].settings.config.contains("group.instance.id");
    };
    fields.allStatic = setup.consumers.empty() ? setup.defaults.config.contains("group.instance.id")
                                               : std::ranges::all_of(setup.consumers, isStatic);
    fields.coordinator = tr("broker %1 · generation %2").arg(group.coordinator).arg(group.generation);
    fields.state = qs(name(group.state));
    const bool stable = group.state == GroupState::Stable;
    const bool empty = group.state == GroupState::Empty;
    fields.stateColor = stable ? theme.stable : empty ? theme.text : theme.rebalancing;
    fields.stateFill = stable ? theme.stableFill : empty ? theme.sunken : theme.rebalancingFill;
    addAttendance(fields, world, group, theme);
    addWait(fields, world, group);
    return fields;
}

void GroupPresenter::addAttendance(GroupFields& fields, const World& world, const Group& group,
                                   const Theme& theme) {
    const auto hasCome = [&](const Member& member) {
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
        fields.members.push_back({Names(world).initials(id),
                                  theme.member(isSilent(world, *member) ? -1 : id.index), hasCome(*member)});
}

void GroupPresenter::addWait(GroupFields& fields, const World& world, const Group& group) {
    const auto show = [&](const QString& text, const char* setting, Time from, Time until) {
        fields.waitText = text;
        fields.waitSetting = setting;
        fields.waitLeft = shareLeft(from, until, world.now());
    };
    const auto left = [&](Time until) { return Wording::countdown(until - world.now()); };
    const Timer& join = group.joinDeadline;
    if (group.inInitialDelay)
        return show(tr("Initial delay %1").arg(left(join.deadline)), "", join.startedAt, join.deadline);
    const bool preparing = group.state == GroupState::PreparingRebalance;
    for (const Wait& wait : waitsOf(world, group.id))
        if (wait.kind == Wait::Kind::Session && (!preparing || wait.until < join.deadline))
            return show((world.consumers()[wait.consumer].running() ? tr("Old %1 expires in %2")
                                                                    : tr("%1 expires in %2"))
                            .arg(Names(world).initials(wait.consumer), left(wait.until)),
                        "session.timeout.ms", wait.from, wait.until);
    if (preparing)
        show(tr("Gives up in %1").arg(left(join.deadline)), "max.poll.interval.ms", join.startedAt,
             join.deadline);
}

} // namespace lab
