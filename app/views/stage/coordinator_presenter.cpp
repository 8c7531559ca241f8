#include "app/views/stage/coordinator_presenter.h"

#include "app/views/stage/consumer_presenter.h"
#include "app/words/wording.h"

namespace lab {

void CoordinatorPresenter::fill(GroupFields& fields) const {
    fields.attendance = attendance();
    addMembers(fields);
    addCommits(fields);
    addWait(fields);
}

QString CoordinatorPresenter::attendance() const {
    const auto come = std::ranges::count_if(m_group.members(), &MemberSnapshot::done);
    const auto all = std::ssize(m_group.members());
    if (m_group.state == GroupState::PreparingRebalance)
        return tr("%1 of %2 have joined").arg(come).arg(all);
    if (m_group.state == GroupState::CompletingRebalance)
        return tr("%1 of %2 have synced").arg(come).arg(all);
    if (m_group.state == GroupState::Reconciling)
        return tr("%1 of %2 at target").arg(come).arg(all);
    return all == 0 ? tr("No members") : all == 1 ? tr("1 member") : tr("%1 members").arg(all);
}

bool CoordinatorPresenter::isOverdue(const MemberSnapshot& member) const {
    return member.silent && member.session &&
           m_snapshot.now() - member.session->from > member.sessionTimeout / 5;
}

QString CoordinatorPresenter::progressOf(const MemberSnapshot& member) const {
    const QString share = member.assignment.empty() ? tr("no partitions")
                          : member.assignment.size() > 3
                              ? Names::partitionCount(static_cast<int>(member.assignment.size()))
                              : m_names.of(member.assignment);
    if (!member.progress) {
        const QString part = m_group.state == GroupState::PreparingRebalance
                                 ? (member.done ? tr("has joined") : tr("has yet to join"))
                             : m_group.state == GroupState::CompletingRebalance
                                 ? (member.leads  ? tr("owes the plan")
                                    : member.done ? tr("awaits the plan")
                                                  : tr("has yet to sync"))
                                 : share;
        return member.leads ? tr("leader · %1").arg(part) : part;
    }
    const MemberSnapshot::Progress& progress = *member.progress;
    if (progress.epoch == staticLeaveEpoch)
        return tr("away");
    if (!progress.revoking.empty())
        return progress.revoking.size() == 1 ? tr("revokes %1").arg(m_names.of(progress.revoking))
                                             : tr("revokes %1").arg(progress.revoking.size());
    if (const Partitions awaited = without(progress.target, member.assignment);
        progress.state == ReconciliationState::UnreleasedPartitions && !awaited.empty())
        return awaited.size() == 1 ? tr("awaits %1").arg(m_names.of(awaited))
                                   : tr("awaits %1").arg(awaited.size());
    if (m_group.state == GroupState::Assigning)
        return tr("target is due");
    return !member.done ? tr("not told yet") : m_group.state == GroupState::Stable ? share : tr("at target");
}

MemberFields CoordinatorPresenter::describe(const MemberSnapshot& member) const {
    const auto& session = member.session;
    return {m_names.initials(member.consumer),
            m_theme.member(member.consumer.index),
            member.done,
            Names::shortMemberId(member.id),
            session              ? tr("%1 left").arg(Wording::countdown(session->until - m_snapshot.now()))
            : member.heldRequest ? tr("held")
                                 : QString(),
            session ? shareLeft(session->from, session->until, m_snapshot.now()) : 1,
            isOverdue(member),
            progressOf(member),
            !member.progress ? QString()
            : member.classic ? tr("classic")
                             : tr("epoch %1").arg(member.progress->epoch)};
}

void CoordinatorPresenter::addMembers(GroupFields& fields) const {
    constexpr std::size_t most = 10;
    // So many always fit, and keep the order of their cards. Of more, those in trouble come first.
    constexpr std::size_t few = 5;
    std::vector<const MemberSnapshot*> sorted;
    for (const MemberSnapshot& member : m_group.members())
        sorted.push_back(&member);
    const auto shown = std::min(most, sorted.size());
    std::ranges::partial_sort(sorted, sorted.begin() + static_cast<std::ptrdiff_t>(shown), {},
                              [&](const MemberSnapshot* member) {
                                  const bool many = sorted.size() > few;
                                  return std::tuple(many && !isOverdue(*member), many && member->done,
                                                    member->consumer, !member->ghost);
                              });
    fields.memberCount = static_cast<int>(sorted.size());
    for (const MemberSnapshot* member : std::span(sorted).first(shown))
        fields.memberRows.push_back(describe(*member));
}

void CoordinatorPresenter::addCommits(GroupFields& fields) const {
    constexpr std::size_t most = 16;
    fields.offsetsPartition =
        m_group.share()
            ? "__share_group_state"
            : QStringLiteral("__consumer_offsets-%1").arg(m_snapshot.setup().offsetsPartition(m_group.id));
    const GroupMetrics& metrics = m_snapshot.metrics.group(m_group.id);
    for (const auto& [topic, commits] : metrics.committedOn) {
        fields.commitCount += commits;
        const int partitions = m_snapshot.setup().topics()[topic].partitions;
        for (TopicPartition each{topic, 0}; each.partition < partitions && fields.commitRows.size() < most;
             ++each.partition)
            if (const auto offset = m_snapshot.committed(m_group.id, each)) {
                const Time at = m_group.coordinator.value().committedAt[each];
                fields.commitRows.push_back(
                    {m_names.of(each), m_names.of(m_group.id) + ", " + qs(m_snapshot.setup().nameOf(each)),
                     QString::number(*offset), at > 0s && m_snapshot.now() - at < 700ms});
            }
    }
    fields.shortCommits = std::ranges::all_of(fields.commitRows, [](const CommitFields& row) {
        return row.partition.size() + row.offset.size() <= 9;
    });
}

void CoordinatorPresenter::addWait(GroupFields& fields) const {
    const auto show = [&](const QString& text, const QString& setting, Time from, Time until) {
        fields.waitText = text;
        fields.waitSetting = setting;
        fields.waitLeft = shareLeft(from, until, m_snapshot.now());
    };
    const auto left = [&](Time until) { return Wording::countdown(until - m_snapshot.now()); };
    const CoordinatorSnapshot& coordinator = m_group.coordinator.value();
    const auto& join = coordinator.join;
    for (const Wait& wait : m_group.waits)
        if (wait.kind == Wait::Kind::InitialDelay || wait.kind == Wait::Kind::Failover)
            return show((wait.kind == Wait::Kind::Failover ? tr("Fails over in %1") : tr("Initial delay %1"))
                            .arg(left(wait.until)),
                        "", wait.from, wait.until);
    for (const Wait& wait : m_group.waits)
        if (wait.kind == Wait::Kind::Session && (!join || wait.until < join->until))
            return show((m_snapshot.consumers[wait.consumer].running() &&
                                 m_snapshot.holding(wait.consumer).cut == Cut::None
                             ? tr("Old %1 expires in %2")
                             : tr("%1 expires in %2"))
                            .arg(m_names.initials(wait.consumer), left(wait.until)),
                        qs(settingName(coordinator.sessionSetBy, "session.timeout.ms")), wait.from,
                        wait.until);
    if (join)
        show(tr("Gives up in %1").arg(left(join->until)), "max.poll.interval.ms", join->from, join->until);
    if (m_group.state != GroupState::Empty || !m_group.classic() || !coordinator.emptySince ||
        !m_snapshot.cluster)
        return;
    if (const Time expiry = *coordinator.emptySince + m_snapshot.cluster->config.offsetsRetention;
        expiry - m_snapshot.now() < 1h)
        show(tr("Offsets last %1").arg(left(expiry)), "", *coordinator.emptySince, expiry);
}

} // namespace lab
