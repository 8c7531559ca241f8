#include "model/run/rebalance_story.h"

#include "model/run/story_reader.h"

#include <algorithm>

namespace lab {

std::vector<RebalanceStory::Phase> RebalanceStory::usualPhases(RebalanceStyle style) {
    using enum Phase::Kind;
    if (style == RebalanceStyle::Consumer)
        return {{Trigger}, {Target}, {Revoke}, {Assign}, {Resume}};
    return {{Trigger}, {Join}, {Plan}, {Sync}, {Resume}};
}

std::optional<RebalanceStory> RebalanceStory::at(const Run& run, GroupId group) {
    const auto& marks = run.marks().of(Mark::Kind::Rebalance);
    const auto isOurs = [&](const Mark& mark) { return mark.group == group && run.event(mark.event); };
    const auto later = std::ranges::upper_bound(marks, run.moment(), {}, &Mark::moment);

    std::optional<RebalanceStory> story;
    auto first = std::find_if(std::make_reverse_iterator(later), marks.rend(), isOurs);
    if (first != marks.rend()) {
        constexpr int mostRounds = 8;
        for (int round = 1; round < mostRounds; ++round) {
            const auto earlier = std::find_if(std::next(first), marks.rend(), isOurs);
            if (earlier == marks.rend() || !StoryReader::continues(run, *first, *earlier))
                break;
            first = earlier;
        }
        story = StoryReader::read(run, *first);
    }
    // What sets one off comes before the coordinator knows of it.
    if (const auto next = std::find_if(later, marks.end(), isOurs);
        next != marks.end() && (!story || story->overAt(run.moment())) &&
        StoryReader::beginningOf(run, *next) <= run.moment())
        return StoryReader::read(run, *next);
    return story;
}

int RebalanceStory::phaseAt(Moment moment) const {
    for (auto index = std::ssize(phases); index-- > 0;)
        if (const auto& start = phases[static_cast<std::size_t>(index)].start; start && *start <= moment)
            return static_cast<int>(index);
    return -1;
}

Moment momentIn(const RebalanceStory::Phase& phase) {
    const Moment start = phase.start.value_or(Moment{});
    return start.steps == 0 ? Moment::endOf(start.time) : start;
}

std::vector<ConsumerId> awaitedIn(RebalanceStory::Phase::Kind kind, const Snapshot& snapshot, GroupId id) {
    using enum RebalanceStory::Phase::Kind;
    const GroupSnapshot& group = snapshot.groups[id];
    const auto holdsUp = [&](const MemberSnapshot& member) {
        const ConsumerSnapshot& consumer = snapshot.consumers[member.consumer];
        if (kind == Trigger)
            return member.silent;
        if (kind == Resume)
            return consumer.activity == Activity::FetchingOffsets ||
                   (!member.progress && !member.silent && consumer.rejoining);
        if (member.progress)
            return kind == Revoke ? !without(member.held(), member.progress->target).empty() : !member.done;
        if (group.state == GroupState::Stable)
            return kind == Revoke && !without(snapshot.holding(consumer.id).held, member.assignment).empty();
        // The plan is all that the coordinator needs to answer everybody.
        return group.state == GroupState::CompletingRebalance ? member.leads : !member.done;
    };
    std::vector<ConsumerId> awaited;
    for (const MemberSnapshot& member : group.members())
        if (holdsUp(member))
            awaited.push_back(member.consumer);
    std::ranges::sort(awaited);
    awaited.erase(std::ranges::unique(awaited).begin(), awaited.end());
    return awaited;
}

std::optional<Moment> findPhase(Run& run, GroupId group, RebalanceStory::Phase::Kind kind, int round) {
    // The longest that a member can hold up a rebalance by default, with time to spare.
    constexpr Time patience = 31min;
    constexpr std::int64_t mostSteps = 400'000;
    const StepFilter turns{[](std::span<const Event> step) {
        return std::ranges::any_of(step, [](const Event& e) {
            return e.as<event::GroupStateChanged>() || e.as<event::AssignmentComputed>() ||
                   e.as<event::PartitionsAssigned>() || e.as<event::MemberReconciled>();
        });
    }};
    const Moment origin = run.moment();
    const Moment horizon = Moment::endOf(std::min(origin.time + patience, run.end()));
    std::optional<Moment> found;
    for (bool goesOn = true; goesOn && !found;) {
        const auto story = RebalanceStory::at(run, group);
        if (!story)
            break;
        for (const RebalanceStory::Phase& phase : story->phases)
            if (phase.kind == kind && phase.round == round && phase.start)
                found = momentIn(phase);
        const std::int64_t budget = origin.steps + mostSteps - run.moment().steps;
        goesOn =
            !found && !story->end && budget > 0 && run.advance(horizon, turns, budget) == Run::Halt::Accepted;
    }
    if (run.moment() != origin)
        run.seek(origin);
    return found;
}

const std::optional<RebalanceStory>& StoryCache::of(const Run& run, GroupId group, int revision) {
    const EventId last = run.events().empty() ? noEvent : run.events().back().id;
    if (const std::tuple key(revision, group, last, run.eventsSoFar()); std::exchange(m_key, key) != key)
        m_story = group.valid() ? RebalanceStory::at(run, group) : std::nullopt;
    return m_story;
}

} // namespace lab
