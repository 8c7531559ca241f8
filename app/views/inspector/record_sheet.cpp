#include "app/views/inspector/sheet.h"
#include "app/words/wording.h"
#include "model/run/causes.h"

#include <algorithm>

namespace lab {
namespace {

bool concerns(const Event& event, TopicPartition partition, GroupId group, const Snapshot& snapshot) {
    const auto among = [&](const std::vector<PartitionOffset>& offsets) {
        return std::ranges::count(offsets, partition, &PartitionOffset::partition) > 0;
    };
    const auto ours = [&](ConsumerId id) { return snapshot.consumers[id].group == group; };
    using namespace event;
    return std::visit(
        Overloaded{
            [&](const PartitionsAssigned& e) {
                return ours(e.consumer) && std::ranges::binary_search(e.partitions, partition);
            },
            [&](const PartitionsRevoked& e) {
                return ours(e.consumer) && std::ranges::binary_search(e.partitions, partition);
            },
            [&](const PositionsSet& e) { return ours(e.consumer) && e.reset && among(e.positions); },
            [&](const RecordFailed& e) { return ours(e.consumer) && e.record.partition == partition; },
            [&](const OffsetsReset& e) { return e.group == group && among(e.offsets); },
            [&](const OneOf<RecordsAcquired, RecordsReleased, RecordsArchived> auto& e) {
                return e.group == group && e.records.partition == partition;
            },
            [&](const AcknowledgementFailed& e) {
                return ours(e.consumer) && e.records.partition == partition;
            },
            [&](const OneOf<OffsetsExpired, OffsetsDeleted> auto& e) {
                return e.group == group && std::ranges::binary_search(e.partitions, partition);
            },
            [&](const RecordsExpired& e) { return e.group == group && e.topic == partition.topic; },
            [](const OneOf<ActionTaken, ActionRefused, MessageSent, MessageArrived, MessageDropped,
                           MessageDelayed, CoordinatorLost, CoordinatorRegained, LeadersMoved,
                           CoordinatorMoved, ProcessStarted, StopRequested, ProcessEnded, RestartScheduled,
                           PollThreadHung, PollThreadResumed, PollTimedOut, StopTimedOut, DrainStarted,
                           PodChanged, Scaled, RolloutDone, ExceptionThrown, RejoinNeeded, AssignmentReceived,
                           CommitStarted, PartitionsReleased, JoinAccepted, AssignmentComputed, MemberAdded,
                           MemberReplaced, MemberRemoved, RequestHeld, InitialDelayStarted, GroupStateChanged,
                           AssignmentStored, GroupEpochBumped, TargetComputed, MemberReconciled,
                           StaticMemberLeft, GroupDeleted, GroupConverted, SharesComputed, ShareMemberUpdated,
                           RecordsAcknowledged, OffsetsCommitted, RecordsAppended, BatchPolled,
                           RecordsProcessed, Reported> auto&) { return false; },
        },
        event.data);
}

std::vector<Pass> covering(const std::vector<Pass>& passes, Offset offset) {
    std::vector<Pass> found;
    for (const Pass& pass : passes)
        if (pass.from <= offset && offset < pass.to)
            found.push_back(clipped(pass, offset, offset + 1));
    return found;
}

} // namespace

void Sheet::show(TopicPartition partition) {
    title = qs(m_snapshot.setup().nameOf(partition));
    const LogSnapshot* log = m_snapshot.log(partition);
    if (!log)
        return;
    field(tr("Leader"), log->leader == noBroker ? tr("none") : tr("broker %1").arg(log->leader));
    field(tr("Log start"), QString::number(log->start));
    field(tr("Log end"), QString::number(log->end));
    const GroupId group = m_snapshot.readerOf(partition.topic, m_focus);
    if (!group.valid())
        return text(tr("No group subscribes to this topic."), m_theme.muted);

    heading(tr("In %1").arg(m_names.of(group)));
    const std::optional<Offset> committed = m_snapshot.committed(group, partition);
    const bool share = m_snapshot.groups[group].share();
    field(share ? tr("Stored start offset") : tr("Committed"),
          committed ? QString::number(*committed) : tr("none"));
    field(tr("Lag"), committed ? Names::number(*m_snapshot.lag(group, partition)) : "–");
    for (const ConsumerId id : m_snapshot.setup().groups()[group].consumers)
        for (const ClientSnapshot::Position& each : m_snapshot.consumers[id].positions())
            if (each.partition == partition && !share)
                field(tr("Position of %1").arg(m_names.of(id)),
                      each.next == noOffset ? tr("none") : QString::number(each.next),
                      m_theme.member(id.index));
    const Fates::OfPartition fates = m_snapshot.fates(group)->of(partition);
    const auto offer = [&](const RangeSet& records, const QString& question) {
        constexpr std::size_t most = 3;
        for (const RangeSet::Range range :
             std::span(records.ranges()).last(std::min(most, records.ranges().size())))
            button(question.arg(range.from), {PartitionOffset{partition, range.from}});
    };
    offer(fates.duplicated, tr("Why was %1 processed twice?"));
    offer(fates.lost, tr("Why was %1 lost?"));
    offer(fates.skipped, tr("Why was %1 skipped?"));

    heading(tr("History, newest first"));
    constexpr int most = 16;
    int shown = 0;
    for (std::size_t at = m_run.eventsSoFar(); at > 0 && shown < most; --at)
        if (const Event& event = m_run.events()[at - 1]; concerns(event, partition, group, m_snapshot)) {
            link(event, event.id, false);
            ++shown;
        }
    if (shown == 0)
        text(tr("Nobody has been given it yet."), m_theme.muted);
}

void Sheet::shareState(const GroupSnapshot& group, PartitionOffset record) {
    const auto window = group.windows.find(record.partition);
    if (window == group.windows.end() || record.offset >= window->second.end)
        return field(tr("State"), Names::of(RecordState::Available));
    const auto found = std::ranges::upper_bound(window->second.records, record.offset, {}, &InFlight::to);
    if (record.offset < window->second.start)
        return field(tr("State"), tr("before the start offset"));
    field(tr("State"), Names::of(found->state));
    field(tr("Deliveries"), QString::number(found->deliveries));
    if (found->state == RecordState::Acquired)
        field(tr("%1's lock ends").arg(m_names.of(found->holder.consumer)), left(found->lockedUntil));
}

void Sheet::show(PartitionOffset record) {
    const TopicPartition partition = record.partition;
    const Offset offset = record.offset;
    title = tr("Record %1 of %2").arg(QString::number(offset), qs(m_snapshot.setup().nameOf(partition)));
    if (!m_snapshot.cluster)
        return;
    const LogSnapshot& log = *m_snapshot.log(partition);
    const GroupId group = m_snapshot.readerOf(partition.topic, m_focus);
    const bool poison = log.poison.contains(offset);
    if (const std::string label = m_snapshot.labels.of(record, m_snapshot.setup());
        !label.empty() && offset < log.end)
        add({LineView::Quote, qs(label)}, {});
    if (offset >= log.end || offset < log.start)
        text(m_snapshot.setup().topics()[partition.topic].deleted ? tr("Its topic has been deleted.")
             : offset < log.start                                 ? tr("Retention has deleted it.")
                                                                  : tr("It has not been written yet."),
             m_theme.muted);
    if (poison)
        text(tr("It is poison: processing it always throws."), m_theme.danger);
    if (group.valid() && offset < log.end) {
        const Fates all = *m_snapshot.fates(group);
        const Fates::OfPartition fates = all.of(partition);
        const PartitionLedger ledger = all.ledger(partition);
        const std::vector<Pass> repeats = covering(ledger.repeats, offset);
        const std::vector<Pass> drops = covering(ledger.abandoned, offset);
        const auto hasWorkers = [&](ConsumerId id) { return m_snapshot.setup().appConfig(id).workers > 0; };
        const bool lost = fates.lost.contains(offset);
        const bool skipped = fates.skipped.contains(offset);
        const bool twice = fates.duplicated.contains(offset);
        heading(tr("In %1").arg(m_names.of(group)));
        field(tr("Fate"),
              twice                              ? tr("duplicated")
              : lost                             ? tr("lost")
              : skipped                          ? tr("skipped")
              : fates.processed.contains(offset) ? tr("processed")
                                                 : tr("pending"),
              twice  ? m_theme.duplicate
              : lost ? m_theme.danger
                     : QColor());
        const bool share = m_snapshot.groups[group].share();
        if (share)
            shareState(m_snapshot.groups[group], record);
        else
            field(tr("Behind the commit"), offset < ledger.committed ? tr("yes") : tr("no"));
        const auto list = [&](const QString& what, const std::vector<Pass>& passes) {
            for (const Pass& pass : passes)
                field(what.arg(m_names.of(pass.consumer)),
                      tr("about %1")
                          .arg(Wording::countdown(std::chrono::floor<std::chrono::seconds>(pass.firstAt))));
        };
        list(tr("Processed by %1"), covering(ledger.firsts, offset));
        list(tr("Dropped by %1"), drops);
        list(tr("Again by %1"), repeats);
        if (twice) {
            const std::vector<Pass> earlier = repeats.size() > 1
                                                  ? std::vector(repeats.begin(), repeats.end() - 1)
                                                  : covering(ledger.firsts, offset);
            heading(tr("Why was it processed twice?"));
            text(share ? tr("The broker delivers a record again unless it is accepted while its lock lasts.")
                       : tr("A consumer starts from the committed offset, and knows nothing of what was "
                            "processed "
                            "beyond it."));
            chain(repeats.empty() ? noEvent
                                  : whyRepeated(m_run, partition, repeats.back(),
                                                earlier.empty() ? 0s : earlier.back().firstAt));
        } else if (lost && share) {
            heading(tr("Why was it lost?"));
            const EventId archived = whyArchived(m_run, group, record);
            text(archived == noEvent
                     ? tr("It was accepted with the rest of its batch, though it was never processed.")
                     : tr("It was archived unprocessed, and no dead-letter topic took it."));
            chain(archived != noEvent || drops.empty() ? archived : whyDropped(m_run, drops.back()));
        } else if (lost) {
            heading(tr("Why was it lost?"));
            text(tr("It was dropped unprocessed, and the group went on from an offset beyond it. A commit "
                    "sends the position, not what is done."));
            if (!drops.empty() && hasWorkers(drops.back().consumer))
                text(tr("%1 has workers. Once a record is in their queue, the poll thread takes it for done "
                        "and commits past it.")
                         .arg(m_names.of(drops.back().consumer)));
            chain(drops.empty() ? noEvent : whyDropped(m_run, drops.back()));
        } else if (skipped) {
            heading(tr("Why was it skipped?"));
            const EventId skip = whySkipped(m_run, group, record);
            chain(skip);
            const Event* state = lastEvent<event::GroupStateChanged>(
                m_run, skip,
                [&](const event::GroupStateChanged& e, const Event&) { return e.group == group; });
            if (state && state->as<event::GroupStateChanged>()->to == GroupState::Empty &&
                m_run.event(skip)->as<event::RecordsExpired>()) {
                heading(tr("Why was nobody reading?"));
                chain(state->id);
            }
        }
    }
    if (!poison && offset >= log.start)
        button(tr("Poison this record"),
               {.action = action::Poison{
                    {m_snapshot.setup().topics()[partition.topic].name, partition.partition}, offset}});
    button(tr("Its partition"), {partition});
}

} // namespace lab
