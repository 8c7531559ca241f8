#include "model/metrics/waits.h"

#include <algorithm>

namespace lab {
namespace {

std::optional<Wait> waitFor(const World& world, const Consumer& consumer) {
    const Process& process = consumer.process;
    const auto wait = [&](Wait::Kind kind, Time from, Time until) {
        return Wait{kind, consumer.group, consumer.id, from, until};
    };
    if (world.agenda().isSet(consumer.start))
        return wait(Wait::Kind::Start, consumer.start.startedAt, consumer.start.deadline);
    const bool working = process.phase == PollPhase::Processing;
    if (!consumer.running() || (!working && !process.hung))
        return std::nullopt;
    const Time pollDeadline = process.lastPoll + process.config->maxPollInterval;
    if (process.heartbeating() && (process.hung || process.stretch.deadline > pollDeadline))
        return wait(Wait::Kind::PollInterval, process.lastPoll, pollDeadline);
    const bool awaited = process.stopRequested || process.rejoinNeeded;
    if (working && awaited)
        return wait(Wait::Kind::Batch, process.lastPoll, process.stretch.deadline);
    return std::nullopt;
}

} // namespace

bool isSilent(const World& world, const Member& member) {
    const Consumer& consumer = world.consumers()[member.address.consumer];
    if (!consumer.running() || consumer.address() != member.address)
        return true;
    // A static member learns its id only from the JoinGroup response.
    const Process& process = consumer.process;
    return process.identity.memberId != member.id() && !process.leftGroup &&
           !(process.joinInFlight && process.identity.memberId.empty() && member.isStatic());
}

std::vector<Wait> waitsOf(const World& world, GroupId id) {
    const Group& group = world.groups()[id];
    std::vector<Wait> waits;
    if (group.inInitialDelay)
        waits.push_back(
            {Wait::Kind::InitialDelay, id, {}, group.joinDeadline.startedAt, group.joinDeadline.deadline});
    for (const Member& member : group.members)
        if (!member.heldJoin && !member.heldSync && isSilent(world, member))
            waits.push_back({Wait::Kind::Session, id, member.address.consumer, member.session.startedAt,
                             member.session.deadline});
    for (const ConsumerId consumer : world.setup().groups()[id].consumers)
        if (const auto wait = waitFor(world, world.consumers()[consumer]))
            waits.push_back(*wait);
    std::ranges::stable_sort(waits, {}, &Wait::until);
    return waits;
}

} // namespace lab
