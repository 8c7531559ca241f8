#include "app/views/inspector/sheet.h"
#include "app/words/situation.h"
#include "app/words/wording.h"
#include "model/run/causes.h"
#include "model/run/summary.h"

namespace lab {

void Sheet::show(GroupId id) {
    if (!id.valid()) {
        title = tr("Inspector");
        return text(tr("There is no group yet. Click a partition or a record to look into it."),
                    m_theme.muted);
    }
    const Group& group = m_world.groups()[id];
    title = tr("Coordinator of %1").arg(m_names.of(id));
    whyRebalancing(group);
    heading(tr("What it believes"));
    field(tr("Broker"), group.coordinator == noBroker ? tr("none")
                        : group.loaded                ? QString::number(group.coordinator)
                                                      : tr("%1, which is down").arg(group.coordinator));
    field(tr("Stored in"), QStringLiteral("__consumer_offsets-%1").arg(group.offsetsPartition));
    field(tr("State"), qs(name(group.state)));
    field(group.classic() ? tr("Generation") : tr("Group epoch"), QString::number(group.generation));
    if (const Member* leader = group.member(group.leader))
        field(tr("Leader"), m_names.of(leader->address.consumer));
    if (!group.classic())
        field(tr("Assignment epoch"), QString::number(group.assignmentEpoch));
    if (const std::string_view assignor = assignorOf(m_world, id); !assignor.empty())
        field(tr("Assignor"), qs(assignor));
    if (!group.classic()) {
        timersOf(group);
        field(qs(settingName(group.config.assignmentSetBy, "assignment.interval.ms")),
              QString::number(group.config.assignmentInterval / 1ms));
    }
    const EventId now = nextEventId(m_history);
    const Event* plan =
        group.classic()
            ? lastEvent<event::AssignmentComputed>(
                  m_history, now,
                  [&](const auto& e, const Event&) { return m_world.consumers()[e.consumer].group == id; })
            : lastEvent<event::TargetComputed>(m_history, now,
                                               [&](const auto& e, const Event&) { return e.group == id; });
    if (plan)
        button(tr("See the assignor at work"), {subject::OfEvent{plan->id}});

    constexpr std::size_t most = 30;
    for (const Member& each : std::span(group.members).first(std::min(most, group.members.size())))
        member(group, each);
    if (group.members.size() > most)
        text(tr("And %1 more members.").arg(group.members.size() - most), m_theme.muted);
    for (const PendingMember& pending : group.pending)
        text(tr("%1 has been given its id, and has not come back with it yet.")
                 .arg(Names::shortMemberId(pending.id)),
             m_theme.muted);

    heading(tr("Committed offsets"));
    std::size_t shown = 0;
    group.committed.forEach([&](TopicPartition partition, const std::optional<Offset>& offset) {
        if (offset && ++shown <= most)
            field(m_names.of(partition),
                  tr("%1, %2").arg(QString::number(*offset), ago(group.committedAt[partition])));
    });
    if (shown == 0 || shown > most)
        text(shown == 0 ? tr("None yet.") : tr("And %1 more.").arg(shown - most), m_theme.muted);
}

void Sheet::whyRebalancing(const Group& group) {
    const EventId began = lab::whyRebalancing(m_history, group.id);
    if (began == noEvent)
        return;
    heading(tr("Why is it still rebalancing?"));
    const std::vector<Wait> waits = waitsOf(m_world, group.id);
    constexpr std::size_t most = 3;
    for (const Wait& wait : std::span(waits).first(std::min(most, waits.size())))
        text(Situation::of(m_world, wait));
    QStringList awaited;
    EventId obstacle = noEvent;
    for (const Member& each : group.members) {
        const bool done = !group.classic()                                ? group.isReconciled(each)
                          : group.state == GroupState::PreparingRebalance ? each.heldJoin.has_value()
                                                                          : !each.syncDue;
        if (done)
            continue;
        awaited << m_names.of(each.address.consumer);
        const Consumer& consumer = m_world.consumers()[each.address.consumer];
        if (!consumer.process.stalls.empty())
            obstacle = consumer.process.stalls.front().cause;
        else if (const auto idle = lab::whyIdle(m_history, consumer.id);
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

void Sheet::timersOf(const Group& group) {
    const GroupConfig& config = group.config;
    field(qs(settingName(config.sessionSetBy, "session.timeout.ms")),
          QString::number(config.sessionTimeout / 1ms));
    field(qs(settingName(config.heartbeatSetBy, "heartbeat.interval.ms")),
          QString::number(config.heartbeatInterval / 1ms));
}

void Sheet::member(const Group& group, const Member& member) {
    const ConsumerId id = member.address.consumer;
    add({.kind = LineView::Heading, .label = m_names.of(id), .color = m_theme.member(id.index)}, {});
    field(tr("Member id"), qs(member.id()));
    if (member.isStatic())
        field(tr("Instance id"), qs(*member.joined.identity.instanceId));
    field(tr("Assignment"), all(member.assignment));
    if (!group.classic()) {
        field(tr("Target"), all(member.target()));
        field(tr("Epoch %1").arg(member.epoch()), qs(name(member.reconciliation.state)));
    }
    field(tr("Session ends"), member.heldJoin   ? tr("JoinGroup held")
                              : member.heldSync ? tr("SyncGroup held")
                                                : left(member.session.deadline));
    if (isSilent(m_world, member))
        text(tr("The coordinator cannot know it, but it is not hearing from this member any more."),
             m_theme.danger);
}

} // namespace lab
