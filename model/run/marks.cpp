#include "model/run/marks.h"

#include <algorithm>

namespace lab {
namespace {

constexpr std::size_t mostOfAKind = 100'000;
constexpr std::ptrdiff_t eventsSearched = 500;

bool isError(const Event& event) {
    using namespace event;
    return std::visit(
        Overloaded{
            [](const OneOf<ActionRefused, ExceptionThrown, PollTimedOut, StopTimedOut, RecordFailed,
                           MessageDropped, CoordinatorLost, RecordsExpired, OffsetsExpired, RecordsArchived,
                           AcknowledgementFailed> auto&) { return true; },
            [](const MemberRemoved& e) {
                using Reason = event::MemberRemoved::Reason;
                return e.reason != Reason::Left && e.reason != Reason::ByAdmin;
            },
            [](const Reported& e) {
                using enum Report::What;
                const auto errors = {PollTimeout,       SessionTimeout,
                                     Exception,         Expired,
                                     RevocationTimeout, ResetRefused,
                                     JoinTimeout,       SyncTimeout,
                                     AdminRefused,      Report::What::AcknowledgementFailed};
                return std::ranges::count(errors, e.report->what) > 0 ||
                       (e.report->what == HeartbeatError &&
                        e.report->detail != name(ErrorCode::RebalanceInProgress));
            },
            [](const RecordsReleased& e) { return e.reason == RecordsReleased::Reason::LockExpired; },
            [](const PodChanged& e) { return e.change == PodChanged::Change::Unhealthy; },
            [](const MessageSent& e) { return isMishap(e.message->header.error); },
            [](const OneOf<ActionTaken, MessageArrived, MessageDelayed, CoordinatorRegained, LeadersMoved,
                           CoordinatorMoved, ProcessStarted, StopRequested, ProcessEnded, RestartScheduled,
                           PollThreadHung, PollThreadResumed, RejoinNeeded, AssignmentReceived, CommitStarted,
                           PartitionsRevoked, PartitionsReleased, JoinAccepted, AssignmentComputed,
                           PartitionsAssigned, PositionsSet, MemberAdded, MemberReplaced, RequestHeld,
                           InitialDelayStarted, GroupStateChanged, AssignmentStored, GroupEpochBumped,
                           TargetComputed, MemberReconciled, StaticMemberLeft, OffsetsReset, GroupDeleted,
                           OffsetsCommitted, RecordsAppended, BatchPolled, RecordsProcessed, DrainStarted,
                           Scaled, RolloutDone, GroupConverted, OffsetsDeleted, SharesComputed,
                           ShareMemberUpdated, RecordsAcquired, RecordsAcknowledged> auto&) { return false; },
        },
        event.data);
}

/// Duplicates follow from where a consumer began to read, and losses from one that ended or gave records up.
EventId explanationOf(Mark::Kind kind, GroupId group, const Setup& names, const std::deque<Event>& events) {
    const auto inGroup = [&](ConsumerId consumer) { return names.consumers()[consumer].group == group; };
    const auto explains = [&](const Event& event) {
        if (const auto* set = event.as<event::PositionsSet>())
            return kind == Mark::Kind::Duplicate && set->repeats > 0 && inGroup(set->consumer);
        if (const auto* acquired = event.as<event::RecordsAcquired>())
            return kind == Mark::Kind::Duplicate && acquired->group == group;
        if (const auto* archived = event.as<event::RecordsArchived>())
            return kind == Mark::Kind::Loss && archived->group == group;
        if (const auto* ended = event.as<event::ProcessEnded>())
            return kind == Mark::Kind::Loss && inGroup(ended->consumer);
        if (const auto* failed = event.as<event::RecordFailed>())
            return kind == Mark::Kind::Loss && failed->abandoned > 0 && inGroup(failed->consumer);
        return false;
    };
    const auto oldest = events.rbegin() + std::min(eventsSearched, std::ssize(events));
    const auto found = std::find_if(events.rbegin(), oldest, explains);
    return found == oldest ? noEvent : found->id;
}

} // namespace

bool isMishap(ErrorCode error) {
    return error != ErrorCode::None && error != ErrorCode::MemberIdRequired &&
           error != ErrorCode::RebalanceInProgress;
}

std::deque<Mark>& Marks::edit(Mark::Kind kind) {
    ++m_revision;
    return m_marks.at(static_cast<std::size_t>(kind));
}

void Marks::add(Mark::Kind kind, const Mark& mark) {
    std::deque<Mark>& marks = edit(kind);
    if (marks.size() == mostOfAKind)
        marks.pop_front();
    marks.push_back(mark);
}

void Marks::observe(Moment moment, std::span<const Event> step, const Metrics& metrics) {
    for (const Event& event : step) {
        if (event.as<event::ActionTaken>())
            add(Mark::Kind::Act, {Moment::of(event), event.id});
        else if (!event.routine() && isError(event))
            add(Mark::Kind::Error, {Moment::of(event), event.id});
    }
    m_seen.resize(metrics.groupCount());
    for (GroupId group{0}; group.index < metrics.groupCount(); ++group.index)
        followRebalances(group, moment, step, metrics);
}

/// The metrics say what counts as a rebalance, under any protocol.
void Marks::followRebalances(GroupId group, Moment moment, std::span<const Event> step,
                             const Metrics& metrics) {
    const auto& rebalances = metrics.group(group).rebalances;
    Seen& seen = m_seen[group];
    if (seen.open && rebalances[seen.rebalances - 1].end) {
        std::deque<Mark>& marks = edit(Mark::Kind::Rebalance);
        const auto open =
            std::find_if(marks.rbegin(), marks.rend(), [&](const Mark& mark) { return mark.group == group; });
        if (open != marks.rend())
            open->end = moment;
        seen.open = false;
    }
    for (; seen.rebalances < rebalances.size(); ++seen.rebalances) {
        auto began = std::ranges::find_if(step, [](const Event& e) {
            return e.as<event::GroupStateChanged>() || e.as<event::GroupEpochBumped>();
        });
        if (began == step.end())
            began = std::ranges::find_if_not(step, &Event::routine);
        seen.open = !rebalances[seen.rebalances].end;
        add(Mark::Kind::Rebalance,
            {moment, began == step.end() ? noEvent : began->id, group,
             static_cast<std::int64_t>(seen.rebalances), seen.open ? std::nullopt : std::optional(moment)});
    }
}

void Marks::observe(GroupId group, std::span<const Tally> samples, const Setup& names,
                    const std::deque<Event>& events) {
    const Tally& now = samples.back();
    const Tally before = samples.size() > 1 ? samples[samples.size() - 2] : Tally{};
    for (const auto& [kind, count] : {std::pair(Mark::Kind::Duplicate, now.duplicates - before.duplicates),
                                      std::pair(Mark::Kind::Loss, now.lost - before.lost)})
        if (count > 0)
            add(kind, {Moment::endOf(now.time), explanationOf(kind, group, names, events), group, count});
}

void Marks::forgetAfter(Moment moment, const Metrics& metrics) {
    for (std::deque<Mark>& marks : m_marks)
        marks.erase(std::ranges::upper_bound(marks, moment, {}, &Mark::moment), marks.end());
    for (Mark& rebalance : edit(Mark::Kind::Rebalance))
        if (rebalance.end > moment)
            rebalance.end.reset();
    m_seen.clear();
    for (GroupId group{0}; group.index < metrics.groupCount(); ++group.index) {
        const auto& rebalances = metrics.group(group).rebalances;
        m_seen.push_back({rebalances.size(), !rebalances.empty() && !rebalances.back().end});
    }
}

} // namespace lab
