#include "app/views/stage/consumer_presenter.h"

#include "app/words/captions.h"
#include "app/words/wording.h"

namespace lab {

qreal shareLeft(Time from, Time until, Time now) {
    constexpr int steps = 240;
    return until <= from ? 0
                         : static_cast<qreal>(
                               std::clamp<std::int64_t>((until - now) * steps / (until - from), 0, steps)) /
                               steps;
}

ConsumerPresenter::ConsumerPresenter(const Snapshot& snapshot, const Theme& theme)
    : m_snapshot(snapshot), m_theme(theme), m_names(snapshot.setup()) {
    m_members.resize(snapshot.consumers.size());
    m_ghosts.resize(snapshot.consumers.size());
    for (const GroupSnapshot& group : snapshot.groups) {
        if (group.mixed())
            m_mixed.insert(group.id);
        for (const MemberSnapshot& member : group.members())
            if (member.ghost)
                m_ghosts[member.consumer].push_back(&member);
            else
                m_members[member.consumer] = &member;
    }
}

ConsumerFields ConsumerPresenter::card(ConsumerId id) const {
    const ConsumerSnapshot& consumer = m_snapshot.consumers[id];
    const Holding& holding = m_snapshot.holding(id);
    const MemberSnapshot* member = m_members[id];
    const Time now = m_snapshot.now();
    ConsumerFields fields{.id = id.index, .name = m_names.of(id), .initials = m_names.initials(id)};
    fields.color = m_theme.member(consumer.running() ? id.index : -1);
    std::tie(fields.status, fields.statusColor) = status(consumer);
    const GroupSnapshot& group = m_snapshot.groups[consumer.group];
    if (id == group.leader && (group.coordinator ? member && member->leads : consumer.running()))
        fields.badge = tr("leader");
    else if (member && member->isNew)
        fields.badge = tr("new");
    else if (member && member->progress)
        fields.badge = tr("epoch %1").arg(member->progress->epoch);
    fields.share = group.share();
    fields.classic = member && member->classic;
    if (member && m_mixed.contains(group.id))
        fields.speaks = member->classic ? tr("classic") : "KIP-848";
    fields.memberId = Names::shortMemberId(member ? member->id : consumer.identity.memberId);
    addPartitions(fields, consumer);
    if (consumer.failure) {
        fields.problem = qs(name(*consumer.failure));
        fields.explanation = Captions::explain(*consumer.failure);
    }
    fields.cutOff = holding.cut == Cut::Everything;
    fields.cut = fields.cutOff                     ? tr("no network")
                 : holding.cut == Cut::Coordinator ? tr("cut off")
                                                   : QString();
    fields.linked = id != m_snapshot.setup().consumers()[id].processMembers.front();
    fields.tip = tip(consumer);
    fields.running = consumer.running();
    fields.inPod = consumer.pod.has_value();
    fields.stopping = consumer.stopping;
    fields.hung = holding.hung;
    fields.isStatic = m_snapshot.setup().consumers()[id].settings.config.contains("group.instance.id");
    fields.highlighted = consumer.client && consumer.client->awaited;

    // A held member's session does not run: the coordinator itself keeps it from heartbeating.
    fields.session = !member           ? -1
                     : member->session ? shareLeft(member->session->from, member->session->until, now)
                                       : 1;
    const auto& client = consumer.client;
    fields.poll = !client              ? -1
                  : !client->awaySince ? 1
                                       : shareLeft(*client->awaySince,
                                                   *client->awaySince + client->config->maxPollInterval, now);
    return fields;
}

void ConsumerPresenter::addPartitions(ConsumerFields& fields, const ConsumerSnapshot& consumer) const {
    const MemberSnapshot* member = m_members[consumer.id];
    const Partitions& held = m_snapshot.holding(consumer.id).held;
    fields.believed = member && !consumer.running();
    const Partitions& target = fields.believed              ? member->assignment
                               : member && member->progress ? member->progress->target
                                                            : held;
    const bool oneTopic =
        (consumer.client ? consumer.client->subscription : m_snapshot.metrics.group(consumer.group).topics)
            .size() == 1;
    const Partitions all = together(held, target);
    fields.untold = m_snapshot.source == Source::Log;
    constexpr std::size_t mostChips = 12;
    for (const TopicPartition partition : std::span(all).first(std::min(mostChips, all.size()))) {
        const QString name = oneTopic ? Names::numberOf(partition) : m_names.of(partition);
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
    const ConsumerSnapshot& consumer = m_snapshot.consumers[id];
    const QString label = m_names.initials(id);
    if (const auto& pod = consumer.pod; pod && pod->phase != PodSnapshot::Phase::Running)
        return {id.index, label,
                pod->phase == PodSnapshot::Phase::CrashLoopBackOff ? m_theme.danger : m_theme.rebalancing,
                Tile::Look::Trouble, qs(name(pod->phase))};
    if (consumer.status == ProcessStatus::Stopped)
        return {id.index, label, m_theme.outline, Tile::Look::Idle};
    const Holding& holding = m_snapshot.holding(id);
    if (!consumer.running() || holding.hung || consumer.retrying() || holding.cut != Cut::None)
        return {id.index, label, m_theme.danger, Tile::Look::Trouble,
                !consumer.running()        ? tr("dead")
                : holding.cut != Cut::None ? tr("cut off")
                                           : tr("stuck")};
    if (consumer.rejoining)
        return {id.index, label, m_theme.rebalancing, Tile::Look::Trouble, tr("joining")};
    return {id.index, label, m_theme.member(id.index),
            holding.held.empty() ? Tile::Look::Idle : Tile::Look::Working};
}

std::vector<GhostFields> ConsumerPresenter::ghosts(ConsumerId id) const {
    std::vector<GhostFields> result;
    for (const MemberSnapshot* member : m_ghosts[id]) {
        const auto& session = member->session;
        const QString memberId = Names::shortMemberId(member->id);
        result.push_back({!session
                              ? tr("old member %1 still counts").arg(memberId)
                              : tr("old member %1 ends in %2")
                                    .arg(memberId, Wording::countdown(session->until - m_snapshot.now())),
                          !session ? 1 : shareLeft(session->from, session->until, m_snapshot.now())});
    }
    return result;
}

std::pair<QString, QColor> ConsumerPresenter::status(const ConsumerSnapshot& consumer) const {
    const Time now = m_snapshot.now();
    if (const auto& pod = consumer.pod; pod && pod->phase != PodSnapshot::Phase::Running) {
        const QString phase = qs(name(pod->phase));
        const std::optional<Time> until = pod->until ? pod->until : consumer.startsAt;
        return {until ? phase + u' ' + Wording::countdown(*until - now) : phase,
                pod->phase == PodSnapshot::Phase::CrashLoopBackOff ? m_theme.danger : m_theme.rebalancing};
    }
    if (consumer.running())
        return runningStatus(consumer);
    if (consumer.startsAt == now)
        return {tr("About to start"), m_theme.muted};
    if (consumer.startsAt)
        return {(consumer.status == ProcessStatus::Failed ? tr("Failed · restart %1") : tr("Starts in %1"))
                    .arg(Wording::countdown(*consumer.startsAt - now)),
                consumer.status == ProcessStatus::Failed ? m_theme.danger : m_theme.muted};
    const bool stopped = consumer.status == ProcessStatus::Stopped;
    QString text = stopped                                    ? tr("Stopped")
                   : consumer.status == ProcessStatus::Killed ? tr("Killed")
                                                              : tr("Failed");
    if (const MemberSnapshot* member = m_members[consumer.id]; member && member->session)
        text = tr("%1 · session %2").arg(text, Wording::countdown(member->session->until - now));
    return {text, stopped ? m_theme.muted : m_theme.danger};
}

std::pair<QString, QColor> ConsumerPresenter::runningStatus(const ConsumerSnapshot& consumer) const {
    static const ClientSnapshot unknown;
    const ClientSnapshot& client = consumer.client ? *consumer.client : unknown;
    const Holding& holding = m_snapshot.holding(consumer.id);
    const bool evicted = client.unjoined && !holding.held.empty();
    switch (consumer.activity) {
    case Activity::Frozen:
        return {tr("Frozen"), m_theme.danger};
    case Activity::Paused:
        return {tr("Paused · queue %1").arg(Names::compactNumber(client.queued)), m_theme.rebalancing};
    case Activity::Hung:
        return {evicted ? tr("Hung, out of the group") : tr("Hung"), m_theme.danger};
    case Activity::Closing:
        return {tr("Closing"), m_theme.muted};
    case Activity::Retrying:
        return {tr("Retrying a poison record"), m_theme.danger};
    case Activity::BackingOff:
        return {
            tr("Backing off %1").arg(Wording::countdown(client.backOffUntil.value_or(0s) - m_snapshot.now())),
            m_theme.rebalancing};
    case Activity::Draining:
        return {tr("Draining %1").arg(Names::number(client.queued)), m_theme.muted};
    case Activity::StuckInCommit:
        return {tr("Stuck in a commit"), m_theme.danger};
    case Activity::Processing:
        if (client.config && client.config->rdkafka)
            return {consumer.stopping ? tr("Finishing its record") : tr("Processing a record"),
                    evicted ? m_theme.danger : m_theme.text};
        return {(consumer.stopping ? tr("Finishing %1 of %2") : tr("Processing %1 of %2"))
                    .arg(std::min(client.batchSize, client.batchDone + 1))
                    .arg(client.batchSize),
                evicted ? m_theme.danger : m_theme.text};
    case Activity::Unaware:
        return {holding.reads() ? tr("Out, but still reading") : tr("Out, and unaware"), m_theme.danger};
    case Activity::FindingCoordinator:
        return {tr("Finding the coordinator"), m_theme.rebalancing};
    case Activity::Joining:
        return {tr("Joining"), m_theme.rebalancing};
    case Activity::Revoking:
        return {tr("Revoking"), m_theme.rebalancing};
    case Activity::AwaitingPartitions:
        return {holding.held.empty() ? tr("Awaiting its share") : tr("Awaiting more"), m_theme.rebalancing};
    case Activity::SendingPlan:
    case Activity::AwaitingPlan:
        if (m_snapshot.groups[consumer.group].state == GroupState::Stable)
            return {tr("Awaiting its share"), m_theme.rebalancing};
        if (consumer.activity == Activity::SendingPlan)
            return {tr("Sending the plan"), m_theme.rebalancing};
        return {tr("Awaiting the plan"), m_theme.rebalancing};
    case Activity::JoinHeld:
        return {tr("Joined, waiting"), m_theme.rebalancing};
    case Activity::RejoiningWhileReading:
        return {tr("Rejoining, still reading"), m_theme.rebalancing};
    case Activity::CommittingToRejoin:
        return {tr("Committing to rejoin"), m_theme.rebalancing};
    case Activity::FeedingWorkers:
        return {tr("Workers: %1 · queue %2")
                    .arg(client.app.workers)
                    .arg(Names::compactNumber(std::max<std::int64_t>(client.queued - client.app.workers, 0))),
                m_theme.text};
    case Activity::AwaitingAnswers:
        return {tr("Waiting for answers"), m_theme.danger};
    case Activity::Idle:
        return {tr("Idle"), m_theme.muted};
    case Activity::FetchingOffsets:
        return {tr("Fetching offsets"), m_theme.text};
    case Activity::Running:
        return {tr("Running"), m_theme.text};
    case Activity::Consuming:
        break;
    }
    return {tr("Consuming"), m_theme.text};
}

QString ConsumerPresenter::tip(const ConsumerSnapshot& consumer) const {
    QStringList lines{m_names.of(consumer.id)};
    if (const auto& pod = consumer.pod)
        lines << tr("Pod %1: %2. Restarts: %3.")
                     .arg(qs(pod->name), qs(name(pod->phase)), QString::number(pod->restarts));
    if (const MemberSnapshot* member = m_members[consumer.id])
        lines << tr("Member id: %1").arg(qs(member->id))
              << tr("Outer ring: the session timeout, %1. Each heartbeat refills it.")
                     .arg(Wording::duration(member->sessionTimeout));
    if (consumer.client)
        lines << tr("Inner ring: max.poll.interval.ms, %1. Each poll() refills it.")
                     .arg(Wording::duration(consumer.client->config->maxPollInterval));
    if (const ConsumerSetup& setup = m_snapshot.setup().consumers()[consumer.id];
        setup.processMembers.size() > 1)
        lines << tr("One of %1 members in the process %2. They start and die together.")
                     .arg(setup.processMembers.size())
                     .arg(qs(setup.process));
    if (consumer.failure)
        lines << qs(name(*consumer.failure)) + ": " + Captions::explain(*consumer.failure);
    return lines.join(u'\n');
}

} // namespace lab
