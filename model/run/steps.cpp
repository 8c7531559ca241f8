#include "model/run/steps.h"

#include <algorithm>

namespace lab {
namespace {

/// Of the events in one step, the highest rank makes the headline.
struct Rating {
    Weight weight = Weight::None;
    int rank = 0;
};

Rating rateMessage(const Message& message) {
    const Header& header = message.header;
    if (header.routine) {
        const bool shown =
            header.api == Api::Heartbeat || isGroupHeartbeat(header.api) || isAboutRecords(header.api);
        return shown ? Rating{Weight::Traffic, 2} : Rating{};
    }
    const auto* join = std::get_if<JoinGroupRequest>(&message.body);
    if (header.error == ErrorCode::MemberIdRequired || (join && !join->subscription.owned.empty()))
        return {Weight::Key, 40};
    const bool membership =
        header.api == Api::FindCoordinator || header.api == Api::JoinGroup || header.api == Api::SyncGroup ||
        ((header.api == Api::LeaveGroup || isGroupHeartbeat(header.api)) && !header.isResponse);
    return membership || header.error != ErrorCode::None ? Rating{Weight::Detail, 20} : Rating{};
}

Rating rate(const Event& event) {
    const auto key = [](int rank) { return Rating{Weight::Key, rank}; };
    const auto detail = [](int rank) { return Rating{Weight::Detail, rank}; };
    return std::visit(
        Overloaded{
            [&](const event::Reported& e) {
                using enum Report::What;
                const auto minor = {Join, MemberIdRequired, Joined, Admitted, Reset, Reconciled, Delivered};
                return std::ranges::count(minor, e.report->what) > 0 ? detail(100) : key(100);
            },
            [&](const event::ActionRefused&) { return key(99); },
            [&](const event::ExceptionThrown& e) {
                return e.fatal ? key(98) : e.onlyLogged ? detail(33) : key(71);
            },
            [&](const OneOf<event::PollTimedOut, event::StopTimedOut> auto&) { return key(95); },
            [&](const event::RecordFailed&) { return key(97); },
            [&](const event::Scaled&) { return key(96); },
            [&](const event::DrainStarted&) { return key(76); },
            [&](const event::RolloutDone&) { return key(63); },
            [&](const event::PodChanged& e) {
                using enum event::PodChanged::Change;
                return e.change == Gone      ? detail(30)
                       : e.change == Ready   ? key(50)
                       : e.change == Created ? key(81)
                                             : key(91);
            },
            [&](const event::CoordinatorMoved&) { return key(94); },
            [&](const event::LeadersMoved&) { return key(93); },
            [&](const event::OffsetsExpired&) { return key(92); },
            [&](const event::MemberRemoved&) { return key(90); },
            [&](const event::StaticMemberLeft&) { return key(79); },
            [&](const event::GroupConverted&) { return key(91); },
            [&](const event::OffsetsDeleted&) { return key(44); },
            [&](const event::GroupEpochBumped& e) { return e.share ? detail(58) : key(78); },
            [&](const event::SharesComputed&) { return key(77); },
            [&](const event::ShareMemberUpdated&) { return detail(21); },
            [&](const event::RecordsArchived&) { return key(87); },
            [&](const event::RecordsReleased&) { return key(82); },
            [&](const event::AcknowledgementFailed&) { return key(81); },
            [&](const event::RecordsAcquired&) {
                return event.routine() ? Rating{Weight::Traffic, 5} : key(65);
            },
            [&](const event::RecordsAcknowledged&) {
                return Rating{Weight::Commit, 10};
            },
            [&](const event::TargetComputed&) { return key(77); },
            [&](const event::MemberReconciled& e) {
                return e.granted.empty() && e.revoking.empty() && e.released.empty() ? detail(74) : key(74);
            },
            [&](const event::AssignmentReceived& e) {
                return e.busy || !e.removed.empty() ? key(67) : detail(67);
            },
            [&](const event::CoordinatorLost&) { return key(73); },
            [&](const event::RecordsExpired&) { return key(62); },
            [&](const event::OffsetsReset&) { return key(61); },
            [&](const event::GroupDeleted&) { return detail(43); },
            [&](const event::CoordinatorRegained&) { return key(48); },
            [&](const event::MessageDelayed&) { return key(47); },
            [&](const event::MessageDropped&) {
                return event.routine() ? Rating{Weight::Traffic, 4} : key(46);
            },
            [&](const event::MemberReplaced&) { return key(89); },
            [&](const event::StopRequested&) { return key(88); },
            [&](const event::ProcessEnded& e) {
                return e.status == ProcessStatus::Stopped && e.leftGroup ? detail(86) : key(86);
            },
            [&](const event::ProcessStarted&) { return key(85); },
            [&](const event::PollThreadHung&) { return key(84); },
            [&](const event::PollThreadResumed&) { return key(83); },
            [&](const event::MemberAdded&) { return key(80); },
            [&](const event::GroupStateChanged& e) {
                return e.to > GroupState::Stable ? detail(44) : key(75);
            },
            [&](const event::AssignmentComputed&) { return key(72); },
            [&](const event::PartitionsAssigned&) { return key(70); },
            [&](const event::PartitionsRevoked& e) { return e.partitions.empty() ? Rating{} : key(68); },
            [&](const event::RejoinNeeded&) { return key(66); },
            [&](const event::JoinAccepted& e) { return e.skipAssignment ? key(55) : detail(55); },
            [&](const event::RequestHeld&) { return detail(52); },
            [&](const event::InitialDelayStarted&) { return key(51); },
            [&](const event::PositionsSet& e) { return e.repeats > 0 || e.reset ? key(50) : detail(50); },
            [&](const event::ActionTaken& e) {
                // It stops everybody, and none of them is the news.
                return key(std::holds_alternative<action::SwitchProtocol>(*e.action) ? 96 : 45);
            },
            [&](const event::OffsetsCommitted&) {
                return event.routine() ? Rating{Weight::Commit, 10} : detail(32);
            },
            [&](const event::CommitStarted&) { return event.routine() ? Rating{} : detail(30); },
            [&](const event::MessageSent& e) { return rateMessage(*e.message); },
            [&](const event::BatchPolled&) {
                return Rating{Weight::Traffic, 3};
            },
            [](const OneOf<event::MessageArrived, event::RestartScheduled, event::PartitionsReleased,
                           event::AssignmentStored, event::RecordsAppended, event::RecordsProcessed> auto&) {
                return Rating{};
            },
        },
        event.data);
}

} // namespace

Headline headlineOf(std::span<const Event> step) {
    Headline headline;
    int highest = 0;
    for (const Event& event : step) {
        if (const Rating rating = rate(event); rating.rank > highest) {
            highest = rating.rank;
            headline = {&event, rating.weight};
        }
    }
    return headline;
}

StepFilter stepsOf(Weight least) {
    return {[least](std::span<const Event> step) { return headlineOf(step).weight >= least; },
            least < Weight::Detail};
}

std::vector<std::vector<Event>> recentSteps(const Run& run, Weight least, std::size_t count) {
    const auto& events = run.events();
    std::vector<std::vector<Event>> steps;
    // Step 0 only sets up a run that begins in mid-life.
    for (auto end = events.begin() + static_cast<std::ptrdiff_t>(run.eventsSoFar());
         end != events.begin() && std::prev(end)->step > 0 && steps.size() < count;) {
        const auto begin =
            std::ranges::lower_bound(events.begin(), end, std::prev(end)->step, {}, &Event::step);
        if (std::vector step(begin, end); headlineOf(step).weight >= least)
            steps.push_back(std::move(step));
        end = begin;
    }
    return steps;
}

} // namespace lab
