#include "app/views/inspector/sheet.h"
#include "app/words/wording.h"
#include "model/run/causes.h"

#include <algorithm>

namespace lab {
namespace {

constexpr std::size_t mostMembers = 30;

} // namespace

void Sheet::assignor(const event::AssignmentComputed& computed, EventId id) {
    const GroupId group = m_run.names().consumers()[computed.consumer].group;
    const Event* answer =
        lastEvent<event::MessageSent>(m_run, id, [&](const event::MessageSent& e, const Event&) {
            return e.message->header.client.consumer == computed.consumer &&
                   std::holds_alternative<JoinGroupResponse>(e.message->body);
        });
    if (!answer || m_run.events().front().id > 1)
        return text(tr("What the assignor worked from is older than the events that are kept."),
                    m_theme.muted);
    const auto& inputs = std::get<JoinGroupResponse>(answer->as<event::MessageSent>()->message->body).members;
    const bool sticky =
        computed.assignor == Assignor::Sticky || computed.assignor == Assignor::CooperativeSticky;

    heading(tr("1. What %1, the leader, was told").arg(m_names.of(computed.consumer)));
    for (const MemberSubscription& each : std::views::take(inputs, mostMembers)) {
        const Partitions& claimed = computed.assignor == Assignor::Sticky
                                        ? each.subscription.userData.stickyPartitions
                                        : each.subscription.owned;
        const QString reads = topics(each.subscription.topics);
        field(m_names.of(consumerBehind(m_run, each.memberId, group, id)),
              sticky ? tr("%1; had %2").arg(reads, all(claimed)) : reads);
    }
    heading(tr("2. The order of %1").arg(qs(name(computed.assignor))));
    text(computed.assignor == Assignor::Range
             ? tr("Static members by instance id, then the others by member id. Each topic is cut into "
                  "blocks in that order, and the first get the remainder.")
         : computed.assignor == Assignor::RoundRobin
             ? tr("Static members by instance id, then the others by member id. All partitions are dealt in "
                  "that order, one at a time.")
             : tr("Each keeps what it had, up to its fair share. The rest goes to those with the least, by "
                  "member id."),
         m_theme.muted);
    Shares shares;
    for (const MemberAssignment& share : computed.result)
        shares.emplace_back(consumerBehind(m_run, share.memberId, group, id), share.partitions);
    int place = 0;
    for (const MemberAssignment& share : std::views::take(computed.result, mostMembers)) {
        const auto& instanceId =
            std::ranges::find(inputs, share.memberId, &MemberSubscription::memberId)->instanceId;
        const QString who = m_names.of(shares[place].first);
        field(QStringLiteral("%1. %2").arg(QString::number(++place), who),
              instanceId && !sticky ? tr("instance %1").arg(qs(*instanceId))
                                    : Names::shortMemberId(share.memberId));
    }
    result(group, shares, id);
    if (!computed.withheld.empty())
        text(tr("Withheld until its owner has let go: %1.").arg(all(computed.withheld)), m_theme.rebalancing);
}

void Sheet::assignor(const event::TargetComputed& computed, EventId id) {
    heading(tr("The coordinator runs %1").arg(qs(name(computed.assignor))));
    text(computed.assignor == ServerAssignor::Range
             ? tr("Static members by instance id, then the others by member id. Each topic is cut into "
                  "blocks in that order.")
             : tr("It goes by the members' subscriptions and the last target. Each keeps its target up to "
                  "its fair share, and the rest fills those with too little."),
         m_theme.muted);
    result(computed.group, computed.targets, id);
}

void Sheet::result(GroupId group, const Shares& shares, EventId id) {
    // What cooperative-sticky withheld has its last owner two plans back.
    std::map<TopicPartition, ConsumerId> owners;
    int plans = 0;
    const auto& events = m_run.events();
    for (auto each = std::ranges::lower_bound(events, id, {}, &Event::id);
         each != events.begin() && plans < 2;) {
        const auto* stored = (--each)->as<event::AssignmentStored>();
        const auto* target = each->as<event::TargetComputed>();
        if (!(stored && stored->group == group) && !(target && target->group == group))
            continue;
        ++plans;
        for (const auto& [owner, partitions] : stored ? stored->owners : target->targets)
            for (const TopicPartition partition : partitions)
                owners.try_emplace(partition, owner);
    }
    std::map<std::pair<ConsumerId, ConsumerId>, Partitions> moves;
    const bool numbered = m_run.event(id)->as<event::AssignmentComputed>() != nullptr;
    heading(numbered ? tr("3. The result") : tr("The target"));
    std::size_t shown = 0;
    for (const auto& [owner, partitions] : shares) {
        LineFields line{
            .kind = LineView::Share, .label = m_names.of(owner), .color = m_theme.member(owner.index)};
        for (const TopicPartition partition : partitions) {
            const auto before = owners.find(partition);
            line.chips << m_names.of(partition);
            if (before == owners.end() || before->second != owner)
                line.marked << line.chips.last();
            if (before != owners.end() && before->second != owner)
                moves[{before->second, owner}].push_back(partition);
        }
        line.value = partitions.empty()       ? tr("none")
                     : line.chips.size() > 24 ? QStringLiteral("+%1").arg(line.chips.size() - 24)
                                              : QString();
        line.chips = line.chips.mid(0, 24);
        if (++shown <= mostMembers)
            add(line, {});
    }
    text(shown > mostMembers ? tr("And %1 more members.").arg(shown - mostMembers)
                             : tr("Solid ones are new to their member."),
         m_theme.muted);
    heading(numbered ? tr("4. What moved") : tr("What moves"));
    shown = 0;
    for (const auto& [pair, partitions] : moves)
        if (++shown <= mostMembers)
            field(m_names.of(pair.first) + " → " + m_names.of(pair.second), all(partitions));
    if (moves.empty() || shown > mostMembers)
        text(moves.empty() ? tr("Nothing went from one member to another.")
                           : tr("And %1 more.").arg(shown - mostMembers),
             m_theme.muted);
}

} // namespace lab
