#include "app/views/stage/consumer_presenter.h"

#include "app/words/captions.h"
#include "app/words/wording.h"
#include "model/run/waits.h"

namespace lab {
namespace {

/// A card stands for the running process's member, or for the one that this process is about to replace.
bool standsFor(const Consumer& consumer, const Member& member) {
    return !consumer.running() || member.address == consumer.address() ||
           (member.isStatic() && member.joined.identity.instanceId == consumer.process.config->instanceId);
}

} // namespace

qreal shareLeft(Time from, Time until, Time now) {
    constexpr int steps = 240;
    return until <= from ? 0
                         : static_cast<qreal>(
                               std::clamp<std::int64_t>((until - now) * steps / (until - from), 0, steps)) /
                               steps;
}

ConsumerPresenter::ConsumerPresenter(const World& world, const Theme& theme)
    : m_world(world), m_theme(theme), m_names(world.setup()) {
    m_members.resize(world.consumers().size());
    m_ghosts.resize(world.consumers().size());
    for (const Group& group : world.groups()) {
        for (const Member& member : group.members) {
            const ConsumerId id = member.address.consumer;
            // Of several that a card could stand for, the latest wins.
            const bool onCard = standsFor(world.consumers()[id], member);
            if (const Member* ghost = onCard ? std::exchange(m_members[id], &member) : &member)
                m_ghosts[id].push_back(ghost);
        }
    }
}

ConsumerFields ConsumerPresenter::card(ConsumerId id) const {
    const Consumer& consumer = m_world.consumers()[id];
    const Process& process = consumer.process;
    const Member* member = m_members[id];
    const Time now = m_world.now();
    ConsumerFields fields{.id = id.index, .name = m_names.of(id), .initials = m_names.initials(id)};
    fields.color = m_theme.member(consumer.running() ? id.index : -1);
    std::tie(fields.status, fields.statusColor) = status(consumer);
    if (member && member->id() == m_world.groups()[consumer.group].leader)
        fields.badge = tr("leader");
    else if (member && member->isNew)
        fields.badge = tr("new");
    else if (member && !m_world.groups()[consumer.group].classic())
        fields.badge = tr("epoch %1").arg(member->epoch());
    fields.memberId = Names::shortMemberId(member ? member->id() : process.identity.memberId);
    addPartitions(fields, consumer);
    if (consumer.failure) {
        fields.problem = qs(name(*consumer.failure));
        fields.explanation = Captions::explain(*consumer.failure);
    }
    fields.cutOff = consumer.cut == Cut::Everything;
    fields.cut = fields.cutOff                      ? tr("no network")
                 : consumer.cut == Cut::Coordinator ? tr("cut off")
                                                    : QString();
    fields.linked = id != m_world.setup().consumers()[id].processMembers.front();
    fields.tip = tip(consumer);
    fields.running = consumer.running();
    fields.stopping = process.stopRequested;
    fields.hung = process.hung;
    fields.isStatic = m_world.setup().consumers()[id].settings.config.contains("group.instance.id");
    fields.highlighted = (process.rejoinNeeded || process.reconciler.target) && !process.joinInFlight &&
                         consumer.running() && !process.inPoll();

    // A held member's session does not run: the coordinator itself keeps it from heartbeating.
    fields.session = !member ? -1
                     : member->heldJoin || member->heldSync || !m_world.groups()[consumer.group].loaded
                         ? 1
                         : shareLeft(member->session.startedAt, member->session.deadline, now);
    fields.poll = !consumer.running() ? -1
                  : process.inPoll()
                      ? 1
                      : shareLeft(process.lastPoll, process.lastPoll + process.config->maxPollInterval, now);
    return fields;
}

void ConsumerPresenter::addPartitions(ConsumerFields& fields, const Consumer& consumer) const {
    const Process& process = consumer.process;
    const Member* member = consumer.running() ? m_members[consumer.id] : nullptr;
    const bool targeted = member && !m_world.groups()[consumer.group].classic();
    const Partitions held = process.assignment();
    const Partitions target = targeted ? member->target() : held;
    const Partitions all = together(held, target);
    constexpr std::size_t mostChips = 12;
    for (const TopicPartition partition : std::span(all).first(std::min(mostChips, all.size()))) {
        const QString name =
            process.subscription.size() == 1 ? Names::numberOf(partition) : m_names.of(partition);
        fields.partitions << name;
        fields.longestPartition = std::max(fields.longestPartition, static_cast<int>(name.size()));
        if (!std::ranges::binary_search(target, partition))
            fields.leaving << name;
        if (!std::ranges::binary_search(held, partition))
            fields.coming << name;
    }
    fields.partitionCount = static_cast<int>(all.size());
}

Tile ConsumerPresenter::tile(ConsumerId id) const {
    const Consumer& consumer = m_world.consumers()[id];
    const QString label = m_names.initials(id);
    if (consumer.status == ProcessStatus::Stopped)
        return {id.index, label, m_theme.outline, Tile::Look::Idle};
    if (!consumer.running() || consumer.process.hung || consumer.process.retrying() ||
        consumer.cut != Cut::None)
        return {id.index, label, m_theme.danger, Tile::Look::Trouble};
    if (consumer.process.rejoinNeeded)
        return {id.index, label, m_theme.rebalancing, Tile::Look::Trouble};
    return {id.index, label, m_theme.member(id.index),
            consumer.process.assigned.empty() ? Tile::Look::Idle : Tile::Look::Working};
}

std::vector<GhostFields> ConsumerPresenter::ghosts(ConsumerId id) const {
    std::vector<GhostFields> result;
    for (const Member* member : m_ghosts[id]) {
        const bool held = member->heldJoin || member->heldSync || member->session.deadline == never;
        const QString memberId = Names::shortMemberId(member->id());
        result.push_back(
            {held ? tr("old member %1 still counts").arg(memberId)
                  : tr("old member %1 ends in %2")
                        .arg(memberId, Wording::countdown(member->session.deadline - m_world.now())),
             held ? 1 : shareLeft(member->session.startedAt, member->session.deadline, m_world.now())});
    }
    return result;
}

std::pair<QString, QColor> ConsumerPresenter::status(const Consumer& consumer) const {
    if (consumer.running())
        return runningStatus(consumer);
    const Time now = m_world.now();
    if (m_world.agenda().isSet(consumer.start) && consumer.start.deadline == now)
        return {tr("About to start"), m_theme.muted};
    if (m_world.agenda().isSet(consumer.start))
        return {(consumer.status == ProcessStatus::Failed ? tr("Failed · restart %1") : tr("Starts in %1"))
                    .arg(Wording::countdown(consumer.start.deadline - now)),
                consumer.status == ProcessStatus::Failed ? m_theme.danger : m_theme.muted};
    const bool stopped = consumer.status == ProcessStatus::Stopped;
    QString text = stopped                                    ? tr("Stopped")
                   : consumer.status == ProcessStatus::Killed ? tr("Killed")
                                                              : tr("Failed");
    if (const Member* member = m_members[consumer.id];
        member && !member->heldJoin && member->session.deadline != never)
        text = tr("%1 · session %2").arg(text, Wording::countdown(member->session.deadline - now));
    return {text, stopped ? m_theme.muted : m_theme.danger};
}

std::pair<QString, QColor> ConsumerPresenter::runningStatus(const Consumer& consumer) const {
    const Process& process = consumer.process;
    const Member* member = m_members[consumer.id];
    const bool evicted = process.state == MemberState::Unjoined && !process.assigned.empty();
    if (process.hung)
        return {evicted ? tr("Hung, out of the group") : tr("Hung"), m_theme.danger};
    if (process.phase >= PollPhase::CloseCommit)
        return {tr("Closing"), m_theme.muted};
    if (process.retrying() || !process.workers.stuck.empty())
        return {tr("Retrying a poison record"), m_theme.danger};
    const std::int64_t queued =
        process.workers.size - process.workers.finishedBy(m_world.now(), consumer.app.processing);
    if (process.phase == PollPhase::Draining)
        return {tr("Draining %1").arg(Names::number(queued)), m_theme.muted};
    if (process.awaitedCommit && (process.trouble != noEvent || consumer.cut != Cut::None))
        return {tr("Stuck in a commit"), m_theme.danger};
    if (process.phase != PollPhase::Polling && process.batch.size > 0) {
        const Batch& batch = process.batch;
        // A short batch would only make the card flicker.
        const bool brief = batch.size == 1 || consumer.app.processing < 400ms / batch.size;
        if (!brief || consumer.app.processing >= 400ms || process.rejoinNeeded || process.stopRequested) {
            const std::int64_t current =
                std::min(batch.size, batch.booked + consumer.unbooked(m_world.now()) + 1);
            return {(process.stopRequested ? tr("Finishing %1 of %2") : tr("Processing %1 of %2"))
                        .arg(current)
                        .arg(batch.size),
                    evicted ? m_theme.danger : m_theme.text};
        }
    }
    if (consumer.cut != Cut::None && !member && !process.assigned.empty())
        return {consumer.cut == Cut::Coordinator ? tr("Out, but still reading") : tr("Out, and unaware"),
                m_theme.danger};
    if (process.coordinator == noBroker || process.trouble != noEvent)
        return {tr("Finding the coordinator"), m_theme.rebalancing};
    if (process.reconciler.joining)
        return {tr("Joining"), m_theme.rebalancing};
    if (member && !member->reconciliation.revoking.empty() &&
        (process.reconciler.target || process.reconciler.current))
        return {tr("Revoking"), m_theme.rebalancing};
    if (member && member->reconciliation.state == ReconciliationState::UnreleasedPartitions)
        return {process.assigned.empty() ? tr("Awaiting its share") : tr("Awaiting more"),
                m_theme.rebalancing};
    if (process.joinInFlight && !process.assigned.empty())
        return {tr("Rejoining, still reading"), m_theme.rebalancing};
    if (process.state == MemberState::CompletingRebalance)
        return {process.leader ? tr("Sending the plan") : tr("Awaiting the plan"), m_theme.rebalancing};
    if (process.joinInFlight)
        return {member && member->heldJoin ? tr("Joined, waiting") : tr("Joining"), m_theme.rebalancing};
    if (process.rejoinNeeded)
        return {tr("Committing to rejoin"), m_theme.rebalancing};
    if (consumer.app.workers > 0 || queued > 0) {
        const std::int64_t waiting = std::max<std::int64_t>(queued - consumer.app.workers, 0);
        if (waiting > 0 || !process.assigned.empty())
            return {tr("Workers: %1 · queue %2").arg(consumer.app.workers).arg(Names::compactNumber(waiting)),
                    m_theme.text};
    }
    if (consumer.cut == Cut::Everything)
        return {tr("Waiting for answers"), m_theme.danger};
    if (process.assigned.empty())
        return {tr("Idle"), m_theme.muted};
    return {process.positionsKnown ? tr("Consuming") : tr("Fetching offsets"), m_theme.text};
}

QString ConsumerPresenter::tip(const Consumer& consumer) const {
    QStringList lines{m_names.of(consumer.id)};
    if (const Member* member = m_members[consumer.id])
        lines << tr("Member id: %1").arg(qs(member->id()))
              << tr("Outer ring: the session timeout, %1. Each heartbeat refills it.")
                     .arg(Wording::duration(member->joined.sessionTimeout));
    if (consumer.running())
        lines << tr("Inner ring: max.poll.interval.ms, %1. Each poll() refills it.")
                     .arg(Wording::duration(consumer.process.config->maxPollInterval));
    if (const ConsumerSetup& setup = m_world.setup().consumers()[consumer.id];
        setup.processMembers.size() > 1)
        lines << tr("One of %1 members in the process %2. They start and die together.")
                     .arg(setup.processMembers.size())
                     .arg(qs(setup.process));
    if (consumer.failure)
        lines << qs(name(*consumer.failure)) + ": " + Captions::explain(*consumer.failure);
    return lines.join(u'\n');
}

} // namespace lab
