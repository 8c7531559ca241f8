#include "model/run/story_reader.h"

#include "model/core/scenario/fields.h"

#include <algorithm>

namespace lab {
namespace {

constexpr int mostLinks = 40;

Moment justAfter(const Event& event) {
    return {event.time + Time(1), 0};
}

/// A turn in a process's life that can set off a rebalance, or hold one up.
bool isMishapOrAct(const Event& event) {
    const auto* thrown = event.as<event::ExceptionThrown>();
    return event.as<event::ProcessStarted>() || event.as<event::StopRequested>() ||
           event.as<event::ProcessEnded>() || event.as<event::PollThreadHung>() ||
           event.as<event::PollThreadResumed>() || event.as<event::PollTimedOut>() ||
           event.as<event::StopTimedOut>() || (thrown && !thrown->onlyLogged);
}

} // namespace

std::vector<const Event*> StoryReader::triggerOf(const Run& run, const Mark& mark) {
    std::vector<const Event*> trigger;
    const Event* event = run.event(mark.event);
    for (int link = 0; link < mostLinks && (event = run.event(event->cause)); ++link) {
        const auto* sent = event->as<event::MessageSent>();
        if (sent && trigger.empty() && !sent->message->header.isResponse &&
            isForCoordinator(sent->message->header.api))
            trigger.push_back(event);
        if (isMishapOrAct(*event) || event->as<event::ActionTaken>() || event->as<event::RejoinNeeded>()) {
            trigger.insert(trigger.begin(), event);
            break;
        }
    }
    return trigger;
}

Moment StoryReader::beginningOf(const Run& run, const Mark& mark) {
    const std::vector<const Event*> trigger = triggerOf(run, mark);
    return trigger.empty() ? mark.moment : Moment::of(*trigger.front());
}

bool StoryReader::continues(const Run& run, const Mark& mark, const Mark& earlier) {
    for (EventId id = mark.event; id > earlier.event; --id) {
        const Event& event = *run.event(id);
        if (const auto* plan = event.as<event::AssignmentComputed>();
            plan && run.names().consumers()[plan->consumer].group == mark.group)
            return !plan->withheld.empty();
    }
    return false;
}

StoryReader::StoryReader(const Run& run, const Mark& mark) : m_run(run), m_firstStep(mark.moment.steps) {
    const bool classic = std::ranges::none_of(run.eventsOfStep(m_firstStep), [&](const Event& event) {
        return event.as<event::GroupEpochBumped>() && groupOf(event) == mark.group;
    });
    m_story = {mark.group, classic ? RebalanceStyle::Eager : RebalanceStyle::Consumer};
    m_story.phases = RebalanceStory::usualPhases(m_story.style);
    begin(Kind::Trigger, beginningOf(run, mark));
    for (const Event* event : triggerOf(run, mark)) {
        if (event->step >= m_firstStep)
            continue;
        // What else befell it on the way, such as a commit that failed.
        const EventId from = m_story.beats.empty() ? event->id : m_story.beats.back().event + 1;
        for (EventId id = std::max(from, event->id - mostLinks); id < event->id; ++id)
            if (const Event& between = *run.event(id);
                between.as<event::ExceptionThrown>() && subjectOf(between) == subjectOf(*event))
                add(between);
        add(*event);
        if (event->as<event::MessageSent>())
            m_asked.insert(subjectOf(*event));
    }
    begin(classic ? Kind::Join : Kind::Target, mark.moment);
}

RebalanceStory StoryReader::read(const Run& run, const Mark& mark) {
    StoryReader reader(run, mark);
    RebalanceStory& story = reader.m_story;
    const auto& events = run.events();
    for (auto each = std::ranges::lower_bound(events, mark.moment.steps, {}, &Event::step);
         each != events.end() && !story.end; ++each) {
        const ConsumerId subject = subjectOf(*each);
        if ((subject.valid() ? run.names().consumers()[subject].group : groupOf(*each)) != story.group)
            continue;
        reader.see(*each);
        if (!story.end && reader.m_settled && reader.m_resuming.empty())
            story.end = Moment::of(*each);
    }
    return std::move(story);
}

void StoryReader::see(const Event& event) {
    const ConsumerId who = subjectOf(event);
    const bool first = event.step == m_firstStep;
    const std::optional<Kind> home = first ? std::optional(Kind::Trigger) : std::nullopt;
    if (const auto* change = event.as<event::GroupStateChanged>()) {
        seeState(*change, event);
    } else if (m_settled && event.as<event::GroupEpochBumped>()) {
        m_story.end = Moment::of(event);
    } else if (const auto* target = event.as<event::TargetComputed>()) {
        seeTarget(*target, event);
    } else if (const auto* stored = event.as<event::AssignmentStored>()) {
        for (const auto& [owner, partitions] : stored->owners)
            m_resuming.insert(owner);
    } else if (event.as<event::InitialDelayStarted>()) {
        add(event);
    } else if (!who.valid() || !concerns(who)) {
        return;
    } else if (const auto* sent = event.as<event::MessageSent>()) {
        seeMessage(*sent->message, event);
    } else if (const auto* plan = event.as<event::AssignmentComputed>()) {
        seePlan(*plan, event);
    } else if (const auto* assigned = event.as<event::PartitionsAssigned>()) {
        seeAssigned(*assigned, event);
    } else if (const auto* revoked = event.as<event::PartitionsRevoked>()) {
        if (m_roundDue && m_round > m_story.phases[m_current].round)
            begin(Kind::Revoke, Moment::of(event));
        m_revoked.insert(who);
        if (!revoked->partitions.empty())
            add(event);
    } else if (const auto* reconciled = event.as<event::MemberReconciled>()) {
        release(reconciled->released, event);
        if (!reconciled->granted.empty())
            m_resuming.insert(who);
    } else if (event.as<event::MemberRemoved>()) {
        if (!first)
            seeEarlierEnd(event);
        add(event, home);
        m_removed.insert(who);
        m_resuming.erase(who);
        std::erase_if(m_unreleased, [&](const auto& entry) { return entry.second == who; });
        release({}, event);
    } else if (event.as<event::RequestHeld>()) {
        seeHeld(event);
    } else if (const auto* set = event.as<event::PositionsSet>(); set && m_resuming.erase(who) > 0) {
        // Where several brokers are asked, their answers come one by one.
        const Event* given = m_assigned[who];
        add(given && given->as<event::PartitionsAssigned>()->partitions.size() > set->positions.size()
                ? *given
                : event);
    } else if (const auto* rejoin = event.as<event::RejoinNeeded>();
               isMishapOrAct(event) || (rejoin && rejoin->busy)) {
        add(event, home);
        if (event.as<event::ProcessEnded>())
            m_resuming.erase(who);
    }
}

void StoryReader::seeState(const event::GroupStateChanged& change, const Event& event) {
    const bool first = event.step == m_firstStep;
    if (m_settled) {
        m_story.end = Moment::of(event);
        return;
    }
    if (change.to == GroupState::PreparingRebalance && !first) {
        if (!std::exchange(m_roundDue, false))
            plan(Kind::Round);
        begin(Kind::Round, Moment::of(event));
    } else if (change.to == GroupState::CompletingRebalance) {
        m_leader = change.leader;
        if (m_round == 1)
            begin(Kind::Plan, Moment::of(event));
    } else if (change.to == GroupState::Empty) {
        m_story.phases.resize(static_cast<std::size_t>(m_current) + 1);
        m_resuming.clear();
        m_settled = true;
    } else if (change.to == GroupState::Stable) {
        m_settled = !m_roundDue;
    }
    // The epoch and the target say more than these two states.
    if (change.to != GroupState::Assigning && change.to != GroupState::Reconciling)
        add(event, first && change.to == GroupState::PreparingRebalance ? std::optional(Kind::Trigger)
                                                                        : std::nullopt);
    if (change.to == GroupState::Stable && m_story.style == RebalanceStyle::Consumer)
        begin(Kind::Resume, justAfter(event));
}

void StoryReader::seeMessage(const Message& message, const Event& event) {
    const Header& header = message.header;
    // Retries, and the detour for a member id, would hide the exchange itself.
    if (isRetriable(header.error) || header.error == ErrorCode::MemberIdRequired)
        return;
    if (header.api == Api::ConsumerGroupHeartbeat) {
        seeHeartbeat(message, event);
    } else if (header.api == Api::SyncGroup) {
        add(event, m_story.phases[m_current].kind == Kind::Resume ? std::nullopt : std::optional(Kind::Sync));
        if (!header.isResponse && header.client.consumer == m_leader &&
            m_story.phases[m_current].kind == Kind::Plan)
            begin(Kind::Sync, justAfter(event));
    } else if (header.api == Api::JoinGroup || (header.api == Api::LeaveGroup && !header.isResponse) ||
               (header.api == Api::Heartbeat && header.error != ErrorCode::None)) {
        const auto* join = std::get_if<JoinGroupRequest>(&message.body);
        if (join && !join->subscription.owned.empty())
            m_story.style = RebalanceStyle::Cooperative;
        if (join)
            m_asked.insert(header.client.consumer);
        add(event);
    }
}

/// A member's process may have ended before the rebalance began, which then had to wait for its session.
void StoryReader::seeEarlierEnd(const Event& removal) {
    constexpr EventId mostSearched = 2'000;
    const auto& removed = *removal.as<event::MemberRemoved>();
    const Event* event = &removal;
    while ((event = m_run.event(event->id - 1)) && removal.id - event->id < mostSearched &&
           removal.time - event->time <= removed.timeout)
        if (const auto* ended = event->as<event::ProcessEnded>();
            ended && ended->consumer == removed.consumer && event->step < m_firstStep)
            return add(*event, Kind::Trigger);
}

/// A JoinGroup may have been on its way when the rebalance began.
void StoryReader::seeHeld(const Event& held) {
    const Event* event = m_asked.insert(subjectOf(held)).second ? &held : nullptr;
    for (int link = 0; event && link < mostLinks; ++link, event = m_run.event(event->cause))
        if (event->as<event::MessageSent>())
            return add(*event);
}

/// Only those that carry news. The others acknowledge.
void StoryReader::seeHeartbeat(const Message& message, const Event& event) {
    const ConsumerId who = message.header.client.consumer;
    const auto* request = std::get_if<ConsumerGroupHeartbeatRequest>(&message.body);
    const auto* answer = std::get_if<ConsumerGroupHeartbeatResponse>(&message.body);
    if (request && request->identity.generation > joinEpoch) {
        m_reporting.insert(who);
        if (m_revoked.erase(who) > 0)
            add(event);
    } else if (const bool acknowledges = m_reporting.erase(who) > 0;
               !answer || answer->assignment || (!acknowledges && answer->memberEpoch > joinEpoch)) {
        add(event, event.step == m_firstStep ? std::optional(Kind::Target) : std::nullopt);
    }
}

void StoryReader::seePlan(const event::AssignmentComputed& plan, const Event& event) {
    add(event, Kind::Plan);
    if (plan.withheld.empty() || std::exchange(m_roundDue, true))
        return;
    m_story.style = RebalanceStyle::Cooperative;
    this->plan(Kind::Revoke);
    this->plan(Kind::Round);
}

void StoryReader::seeTarget(const event::TargetComputed& target, const Event& event) {
    const bool again = m_story.phases[m_current].kind != Kind::Target;
    if (again) {
        plan(Kind::Round);
        begin(Kind::Round, Moment::of(event));
    }
    add(event);
    if (again)
        return;
    for (const TopicPartition partition : target.moving) {
        const auto spells = m_run.ownership().of(m_story.group, partition);
        const auto next =
            std::ranges::upper_bound(spells, Moment::of(event), {}, &OwnershipLog::Spell::moment);
        if (const ConsumerId holder = next == spells.begin() ? ConsumerId{} : std::prev(next)->holder();
            holder.valid() && !m_removed.contains(holder))
            m_unreleased[partition] = holder;
    }
    if (m_unreleased.empty())
        m_story.phases.erase(m_story.phases.begin() + find(Kind::Revoke));
    begin(m_unreleased.empty() ? Kind::Assign : Kind::Revoke, justAfter(event));
}

void StoryReader::release(const Partitions& partitions, const Event& event) {
    for (const TopicPartition partition : partitions)
        m_unreleased.erase(partition);
    if (m_story.style == RebalanceStyle::Consumer && m_unreleased.empty() &&
        m_story.phases[m_current].kind == Kind::Revoke)
        begin(Kind::Assign, Moment::of(event));
}

void StoryReader::seeAssigned(const event::PartitionsAssigned& assigned, const Event& event) {
    m_assigned[assigned.consumer] = &event;
    if (m_story.style == RebalanceStyle::Consumer)
        return;
    if (m_settled)
        begin(Kind::Resume, Moment::of(event));
    // One that gains something is told of when it knows where to start.
    if (assigned.partitions.empty()) {
        m_resuming.erase(assigned.consumer);
        if (m_settled)
            add(event);
    }
}

int StoryReader::find(Kind kind) const {
    const auto& phases = m_story.phases;
    const auto found =
        std::find_if(phases.rbegin(), phases.rend(), [&](const auto& p) { return p.kind == kind; });
    return static_cast<int>(phases.rend() - found) - 1;
}

void StoryReader::begin(Kind kind, Moment start) {
    if (const int index = find(kind); index >= m_current && !m_story.phases[index].start) {
        m_story.phases[index].start = start;
        m_current = index;
    }
}

void StoryReader::plan(Kind kind) {
    m_round += kind == Kind::Round ? 1 : 0;
    m_story.phases.insert(std::prev(m_story.phases.end()), {kind, {}, m_round});
}

void StoryReader::add(const Event& event, std::optional<Kind> kind) {
    const bool inFirstRound = m_story.phases[m_current].round == 1;
    m_story.beats.push_back({event.id, kind && inFirstRound && find(*kind) >= 0 ? find(*kind) : m_current});
}

} // namespace lab
