#include "app/views/sequence/sequence.h"

#include "app/views/sequence/sequence_words.h"
#include "model/run/steps.h"

#include <algorithm>

namespace lab {
namespace {

using Kind = SequenceRow::Kind;

/// A shorter gap gets no row, and once it is unfolded only a long silence keeps one.
constexpr Time shortestFold = 1s;
constexpr Time shortestSilence = 10s;
/// A few milliseconds of replay.
constexpr std::int64_t stepsAtOnce = 10'000;
/// No request is answered later than this.
constexpr Time longestWait = 1h;
constexpr std::size_t mostRoutineRows = 200'000;

std::int64_t stepOf(const SequenceRow& row) {
    return row.moment.steps;
}

GroupId diagramOf(const Event& event, const Setup& names) {
    const ConsumerId consumer = subjectOf(event);
    return consumer.valid() ? names.consumers()[consumer].group : groupOf(event);
}

} // namespace

Sequence::MessageKey Sequence::keyOf(const Header& header) {
    return {header.askedAt, header.client.consumer, header.client.incarnation, header.correlationId,
            header.isResponse};
}

void Sequence::follow(const Run& run) {
    if (m_lives.empty())
        if (const Snapshot start = run.snapshotAt({}); m_filter.group.index < start.groups.count())
            change({}, {}).state = start.groups[m_filter.group].state;
    const auto& events = run.events();
    const std::size_t stored = m_stored.size();
    const std::size_t rows = m_rows.size();
    const std::int64_t firstNew = m_lastEvent == noEvent ? 0 : m_frontier.steps + 1;
    for (auto event = std::ranges::upper_bound(events, m_lastEvent, {}, &Event::id); event != events.end();
         ++event) {
        take(*event, run.names());
        m_lastEvent = event->id;
    }
    m_frontier = run.frontier();
    merge(firstNew);
    if (m_stored.size() != stored || m_rows.size() != rows)
        ++m_revision;
    if (!events.empty() && events.front().id > 1)
        dropBefore(events.front());
}

bool Sequence::shows(const Header& header) {
    if (m_filter.hiddenApis.contains(header.api) || m_filter.hiddenMembers.contains(header.client.consumer))
        return false;
    m_reachesBrokers = m_reachesBrokers || !isForCoordinator(header.api);
    return true;
}

void Sequence::take(const Event& event, const Setup& names) {
    const GroupId group = diagramOf(event, names);
    if (group.valid() && group != m_filter.group)
        return;
    followLives(event);
    if (const auto* assigned = event.as<event::PartitionsAssigned>())
        for (const TopicPartition partition : assigned->partitions)
            m_topics.insert(partition.topic);
    if (const auto* sent = event.as<event::MessageSent>()) {
        const Header& header = sent->message->header;
        if (!header.isResponse)
            m_lastRequests[{header.client.consumer, header.api}] = {{event.step, event.id}, keyOf(header)};
        if (shows(header))
            m_stored.push_back({Kind::Message, Moment::of(event), event.id, sent->message});
    } else if (const auto* held = event.as<event::RequestHeld>()) {
        // The wait is drawn from the request's own row.
        const Request request = m_lastRequests[{held->consumer, held->api}];
        m_fates[request.message].held = *held;
        change(held->consumer, request.row).waiting = true;
    } else if (!followFate(event) && m_filter.notes &&
               SequenceWords::isNoted(event, names, m_filter.group, m_topics) &&
               (!m_filter.hiddenMembers.contains(subjectOf(event)) || groupOf(event).valid())) {
        m_stored.push_back({Kind::Note, Moment::of(event), event.id});
    }
}

bool Sequence::followFate(const Event& event) {
    const auto fate = [&](const Header& header) -> MessageFate& {
        ++m_revision;
        return m_fates[keyOf(header)];
    };
    if (const auto* dropped = event.as<event::MessageDropped>())
        fate(dropped->header).undelivered = true;
    else if (const auto* delayed = event.as<event::MessageDelayed>())
        fate(delayed->header).delay = delayed->delay;
    else if (const auto* arrived = event.as<event::MessageArrived>(); !arrived)
        return false;
    else if (!arrived->delivered)
        fate(arrived->header).undelivered = true;
    return true;
}

Life& Sequence::change(ConsumerId consumer, SequenceRow::Key key) {
    ++m_revision;
    auto& changes = m_lives[consumer];
    changes.push_back(changes.empty() ? Change{key, {}}
                                      : Change{std::max(key, changes.back().key), changes.back().life});
    return changes.back().life;
}

void Sequence::followLives(const Event& event) {
    const SequenceRow::Key key{event.step, event.id};
    using namespace event;
    std::visit(
        Overloaded{
            [&](const ProcessStarted& e) { change(e.consumer, key) = {.running = true}; },
            [&](const ProcessEnded& e) { change(e.consumer, key) = {}; },
            [&](const PollThreadHung& e) { change(e.consumer, key).hung = true; },
            [&](const PollThreadResumed& e) { change(e.consumer, key).hung = false; },
            [&](const GroupStateChanged& e) { change({}, key).state = e.to; },
            [&](const CoordinatorLost& e) { change(e.consumer, key).waiting = false; },
            [&](const MessageSent& e) {
                const Header& header = e.message->header;
                // Its start may be among the events that a long run has dropped.
                if (!header.isResponse && !m_lives.contains(header.client.consumer))
                    change(header.client.consumer, key).running = true;
                if (header.isResponse && (header.api == Api::JoinGroup || header.api == Api::SyncGroup))
                    change(header.client.consumer, key).waiting = false;
            },
            [](const OneOf<ActionTaken, ActionRefused, MessageArrived, MessageDropped, MessageDelayed,
                           CoordinatorRegained, LeadersMoved, CoordinatorMoved, RecordsExpired, StopRequested,
                           RestartScheduled, RecordFailed, PollTimedOut, StopTimedOut, DrainStarted,
                           PodChanged, Scaled, RolloutDone, ExceptionThrown, RejoinNeeded, AssignmentReceived,
                           CommitStarted, PartitionsRevoked, PartitionsReleased, JoinAccepted,
                           AssignmentComputed, PartitionsAssigned, PositionsSet, MemberAdded, MemberReplaced,
                           MemberRemoved, RequestHeld, InitialDelayStarted, AssignmentStored,
                           GroupEpochBumped, TargetComputed, MemberReconciled, StaticMemberLeft, OffsetsReset,
                           OffsetsExpired, OffsetsDeleted, GroupDeleted, GroupConverted, SharesComputed,
                           ShareMemberUpdated, RecordsAcquired, RecordsAcknowledged, RecordsReleased,
                           RecordsArchived, AcknowledgementFailed, OffsetsCommitted, RecordsAppended,
                           BatchPolled, RecordsProcessed, Reported> auto&) {},
        },
        event.data);
}

void Sequence::dropBefore(const Event& oldest) {
    const std::size_t before = m_rows.size();
    for (auto* rows : {&m_stored, &m_routine, &m_rows})
        while (!rows->empty() && rows->front().moment.steps <= oldest.step)
            rows->pop_front();
    if (m_rows.size() == before)
        return;
    ++m_revision;
    m_fates.erase(m_fates.begin(), m_fates.lower_bound({oldest.time - longestWait, {}, 0, 0, false}));
    for (auto& entry : m_lives)
        while (entry.second.size() > 1 && entry.second[1].key.second < oldest.id)
            entry.second.pop_front();
}

void Sequence::merge(std::int64_t step) {
    while (!m_rows.empty() && (stepOf(m_rows.back()) >= step || m_rows.back().kind == Kind::Fold))
        m_rows.pop_back();
    auto stored = std::ranges::lower_bound(m_stored, step, {}, stepOf);
    auto routine = std::ranges::lower_bound(m_routine, step, {}, stepOf);
    while (stored != m_stored.end() || routine != m_routine.end()) {
        const bool routineFirst =
            stored == m_stored.end() || (routine != m_routine.end() && stepOf(*routine) <= stepOf(*stored));
        const SequenceRow& row = routineFirst ? *routine++ : *stored++;
        foldUntil(row.moment);
        m_rows.push_back(row);
    }
    foldUntil({m_frontier.time, m_frontier.steps + 1});
}

void Sequence::foldUntil(Moment next) {
    const Moment last = m_rows.empty() ? Moment{} : m_rows.back().moment;
    // It begins just after the last row, which so stays the current one at its own moment.
    const SequenceRow fold{
        .kind = Kind::Fold, .moment = {last.time + Time(1), last.steps + 1}, .until = next};
    if (next.time - last.time >= shortestFold &&
        (next.time - last.time >= shortestSilence || !isUnfolded(fold)))
        m_rows.push_back(fold);
}

bool Sequence::isUnfolded(const SequenceRow& fold) const {
    return m_unfolded.countIn(fold.moment.steps, fold.until.steps) == fold.until.steps - fold.moment.steps;
}

bool Sequence::unfold(const Run& run, std::int64_t first, std::int64_t end, std::int64_t focus) {
    if (m_routine.size() > mostRoutineRows) {
        m_routine.clear();
        m_unfolded = {};
        merge(0);
        ++m_revision;
    }
    first = std::max<std::int64_t>(first, 1);
    end = std::min(end, m_frontier.steps + 1);
    std::optional<RangeSet::Range> gap;
    const auto distance = [&](RangeSet::Range range) {
        return std::max({range.from - focus, focus - range.to, std::int64_t{}});
    };
    const auto consider = [&](RangeSet::Range range) {
        if (range.from < range.to && (!gap || distance(range) < distance(*gap)))
            gap = range;
    };
    for (const RangeSet::Range done : m_unfolded.ranges()) {
        consider({first, std::min(end, done.from)});
        first = std::max(first, done.to);
    }
    consider({first, end});
    if (!gap)
        return false;
    first = std::clamp(focus - stepsAtOnce / 2, gap->from, std::max(gap->from, gap->to - stepsAtOnce));
    end = std::min(gap->to, first + stepsAtOnce);

    std::vector<SequenceRow> found;
    run.replay(first, end, [&](const Event& event) {
        if (!event.routine() || diagramOf(event, run.names()) != m_filter.group || followFate(event))
            return;
        const auto* sent = event.as<event::MessageSent>();
        if (sent && shows(sent->message->header))
            found.push_back({Kind::Message, Moment::of(event), noEvent, sent->message});
    });
    m_routine.insert(std::ranges::lower_bound(m_routine, first, {}, stepOf), found.begin(), found.end());
    m_unfolded.add(first, end);
    const std::size_t rows = m_rows.size();
    merge(first);
    if (!found.empty() || m_rows.size() != rows)
        ++m_revision;
    return true;
}

int Sequence::rowsUpTo(Moment moment) const {
    const auto after = std::ranges::partition_point(m_rows, [&](const SequenceRow& row) {
        return row.kind == Kind::Fold ? row.moment.time <= moment.time && row.moment.steps - 1 <= moment.steps
                                      : row.moment <= moment;
    });
    return static_cast<int>(after - m_rows.begin());
}

Life Sequence::lifeBefore(ConsumerId consumer, SequenceRow::Key key) const {
    const auto changes = m_lives.find(consumer);
    if (changes == m_lives.end())
        return {};
    const auto next = std::ranges::lower_bound(changes->second, key, {}, &Change::key);
    return next == changes->second.begin() ? Life{} : std::prev(next)->life;
}

MessageFate Sequence::fateOf(const SequenceRow& row) const {
    const auto fate = row.message ? m_fates.find(keyOf(row.message->header)) : m_fates.end();
    return fate == m_fates.end() ? MessageFate{} : fate->second;
}

} // namespace lab
