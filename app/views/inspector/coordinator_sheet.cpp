#include "app/views/inspector/sheet.h"
#include "app/words/situation.h"
#include "app/words/wording.h"
#include "model/run/causes.h"

namespace lab {

void Sheet::show(GroupId id) {
    if (!id.valid()) {
        title = tr("Inspector");
        return text(tr("There is no group yet. Click a partition or a record to look into it."),
                    m_theme.muted);
    }
    const GroupSnapshot& group = m_snapshot.groups[id];
    title = tr("Coordinator of %1").arg(m_names.of(id));
    whyRebalancing(group);
    if (!group.coordinator)
        return;
    const CoordinatorSnapshot& coordinator = *group.coordinator;
    heading(tr("What it believes"));
    field(tr("Broker"), coordinator.broker == noBroker ? tr("none")
                        : coordinator.loaded           ? QString::number(coordinator.broker)
                                                       : tr("%1, which is down").arg(coordinator.broker));
    field(tr("Stored in"),
          QStringLiteral("__consumer_offsets-%1").arg(m_snapshot.setup().offsetsPartition(id)));
    field(tr("State"), qs(name(group.state)));
    field(group.classic() ? tr("Generation") : tr("Group epoch"), QString::number(group.generation));
    if (group.leader.valid())
        field(tr("Leader"), m_names.of(group.leader));
    if (!group.classic())
        field(tr("Assignment epoch"), QString::number(group.assignmentEpoch));
    if (!group.assignor.empty())
        field(tr("Assignor"), qs(group.assignor));
    if (!group.classic()) {
        timersOf(coordinator.config);
        field(qs(settingName(coordinator.config.assignmentSetBy, "assignment.interval.ms")),
              QString::number(coordinator.config.assignmentInterval / 1ms));
    }
    if (group.share()) {
        field("share.record.lock.duration.ms", QString::number(coordinator.config.share.lockDuration / 1ms));
        field("share.delivery.count.limit", QString::number(coordinator.config.share.deliveryLimit));
        field("share.partition.max.record.locks", QString::number(coordinator.config.share.maxLocks));
    }
    const EventId now = nextEventId(m_run);
    const Event* plan =
        group.classic()
            ? lastEvent<event::AssignmentComputed>(
                  m_run, now,
                  [&](const auto& e, const Event&) { return m_snapshot.consumers[e.consumer].group == id; })
            : lastEvent<event::TargetComputed>(m_run, now,
                                               [&](const auto& e, const Event&) { return e.group == id; });
    if (plan)
        button(tr("See the assignor at work"), {subject::OfEvent{plan->id}});

    constexpr std::size_t most = 30;
    for (const MemberSnapshot& each : std::views::take(group.members(), most))
        member(each);
    if (group.members().size() > most)
        text(tr("And %1 more members.").arg(group.members().size() - most), m_theme.muted);
    for (const std::string& pending : coordinator.pendingIds)
        text(tr("%1 has been given its id, and has not come back with it yet.")
                 .arg(Names::shortMemberId(pending)),
             m_theme.muted);

    heading(group.share() ? tr("Stored start offsets") : tr("Committed offsets"));
    std::size_t shown = 0;
    for (const PartitionStatus& status : m_snapshot.statuses(id))
        if (status.committed && ++shown <= most)
            field(m_names.of(status.partition),
                  tr("%1, %2").arg(QString::number(*status.committed),
                                   ago(coordinator.committedAt[status.partition])));
    if (shown == 0 || shown > most)
        text(shown == 0 ? tr("None yet.") : tr("And %1 more.").arg(shown - most), m_theme.muted);
}

void Sheet::whyRebalancing(const GroupSnapshot& group) {
    const EventId began = lab::whyRebalancing(m_run, group.id);
    if (began == noEvent)
        return;
    heading(tr("Why is it still rebalancing?"));

    constexpr std::size_t most = 3;
    for (const Wait& wait : std::views::take(group.waits, most))
        text(Situation::of(m_snapshot, wait));
    QStringList awaited;
    EventId obstacle = noEvent;
    for (const MemberSnapshot& each : group.members()) {
        if (each.done)
            continue;
        awaited << m_names.of(each.consumer);
        const ConsumerSnapshot& consumer = m_snapshot.consumers[each.consumer];
        if (consumer.client && !consumer.client->unanswered.empty())
            obstacle = consumer.client->unanswered.front().cause;
        else if (const auto idle = lab::whyIdle(m_run, consumer.id);
                 idle && idle->reason <= Idleness::Reason::CutOff)
            obstacle = idle->event;
    }
    if (!awaited.empty())
        text((!group.classic() ? tr("Not at the target yet: %1.")
              : group.state == GroupState::PreparingRebalance
                  ? tr("No JoinGroup yet from %1. A member hears of a rebalance at its next heartbeat, and "
                       "rejoins only inside poll().")
                  : tr("No SyncGroup yet from %1."))
                 .arg(Names::list(awaited)));
    chain(obstacle);
    heading(tr("Why did it begin?"));
    chain(began);
}

void Sheet::timersOf(const GroupConfig& config) {
    field(qs(settingName(config.sessionSetBy, "session.timeout.ms")),
          QString::number(config.sessionTimeout / 1ms));
    field(qs(settingName(config.heartbeatSetBy, "heartbeat.interval.ms")),
          QString::number(config.heartbeatInterval / 1ms));
}

void Sheet::member(const MemberSnapshot& member) {
    const ConsumerId id = member.consumer;
    add({.kind = LineView::Heading, .label = m_names.of(id), .color = m_theme.member(id.index)}, {});
    field(tr("Member id"), qs(member.id));
    if (member.progress && member.classic)
        field("group.protocol", "classic");
    if (member.instanceId) {
        field(tr("Instance id"), qs(*member.instanceId));
        button(tr("Remove %1 from the group").arg(m_names.of(id)),
               {.action = action::RemoveMember{
                    m_snapshot.setup().groups()[m_snapshot.consumers[id].group].name, *member.instanceId}});
    }
    field(tr("Assignment"), all(member.assignment));
    if (const auto& progress = member.progress) {
        field(tr("Target"), all(progress->target));
        field(tr("Epoch %1").arg(progress->epoch), qs(name(progress->state)));
    }
    field(tr("Session ends"), !member.heldRequest ? left(member.session ? member.session->until : never)
                              : member.heldRequest->api == Api::JoinGroup ? tr("JoinGroup held")
                                                                          : tr("SyncGroup held"));
    if (member.silent)
        text(tr("The coordinator cannot know it, but it is not hearing from this member any more."),
             m_theme.danger);
}

} // namespace lab
