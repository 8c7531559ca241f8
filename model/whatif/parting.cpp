#include "model/whatif/parting.h"

#include "model/sim/world/snapshots.h"

namespace lab::whatif {
namespace {

struct Watched {
    const World& world;
    GroupId group;
};

std::optional<Parting> differenceBetween(const Watched& one, const Watched& other, bool records) {
    using Kind = Parting::Kind;
    const Time now = one.world.now();
    if (!one.group.valid() || !other.group.valid())
        return one.group.valid() == other.group.valid() ? std::nullopt : std::optional(Parting{now});
    const auto& ours = one.world.setup().groups()[one.group].consumers;
    const auto& theirs = other.world.setup().groups()[other.group].consumers;
    const auto partitions = [](const Watched& run) {
        int count = 0;
        for (const TopicId topic : run.world.metrics().group(run.group).topics)
            count += run.world.metadata()[topic].partitions();
        return count;
    };
    if (ours.size() != theirs.size() || partitions(one) != partitions(other))
        return Parting{now, Kind::Size};
    if (one.world.groups()[one.group].state != other.world.groups()[other.group].state)
        return Parting{now, Kind::State};
    for (std::size_t at = 0; at < ours.size(); ++at) {
        const Consumer& a = one.world.consumers()[ours[at]];
        const Consumer& b = other.world.consumers()[theirs[at]];
        const std::string& name = one.world.setup().consumers()[a.id].name;
        if (a.status != b.status || a.hung != b.hung || a.cut != b.cut)
            return Parting{now, Kind::Process, 1, name};
        if (one.world.metrics().consumer(a.id).held != other.world.metrics().consumer(b.id).held)
            return Parting{now, Kind::Ownership, 1, name};
    }
    if (records && fatesOf(one.world, one.group).tally() != fatesOf(other.world, other.group, now).tally())
        return Parting{now, Kind::Records};
    return std::nullopt;
}

} // namespace

Task<std::optional<Parting>> partingOf(const std::vector<Subject>& runs, Time until) {
    EventSink sink;
    std::vector<World> worlds;
    worlds.reserve(runs.size());
    for (const Subject& run : runs)
        worlds.emplace_back(run.scenario, sink);
    const auto watched = [&](std::size_t at) {
        return Watched{worlds[at], worlds[at].setup().groupId(runs[at].group)};
    };
    Time sample{};
    for (Time now{}; now <= until;) {
        co_yield now;
        const bool sampled = now == sample;
        if (sampled)
            sample += Stretch{0s, until}.sampleEvery();
        Time next = sample;
        for (std::size_t at = 0; at < runs.size(); ++at) {
            worlds[at].runUntil(now, runs[at].scenario.timeline, sink);
            next = std::min(next, worlds[at].nextTime(runs[at].scenario.timeline));
        }
        for (std::size_t at = 1; at < runs.size() && (sampled || !sink.events.empty()); ++at) {
            if (auto parting = differenceBetween(watched(0), watched(at), sampled)) {
                parting->run = static_cast<int>(at);
                co_return parting;
            }
        }
        sink.events.clear();
        now = next;
    }
    co_return std::nullopt;
}

} // namespace lab::whatif
