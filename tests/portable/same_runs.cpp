// Prints a digest of random runs, which must be the same on every platform and with every compiler. Each run
// is also held to the invariants. This needs no Qt, so that CI can run it under Wine.
#include "model/sim/world/snapshots.h"
#include "model/whatif/score.h"
#include "tests/portable/checker.h"

#include <iostream>

using namespace lab;

namespace {

/// FNV-1a, over whole numbers.
struct Digest {
    void add(auto... numbers) {
        ((value = (value ^ static_cast<std::uint64_t>(numbers)) * 0x100000001b3), ...);
    }
    std::uint64_t value = 0xcbf29ce484222325;
};

void addRun(Digest& digest, const Scenario& scenario) {
    const World world = test::runChecked(scenario, [&](const Event& event, const World&) {
        digest.add(event.time.count(), event.step, event.cause, event.data.index());
    });
    for (const Group& group : world.groups()) {
        const RecordTotals totals = fatesOf(world, group.id).totals();
        digest.add(group.generation, totals.processed, totals.duplicates, totals.lost, totals.skipped);
        for (const Member& member : group.members)
            for (const TopicPartition each : member.held())
                digest.add(each.partition, group.committed[each].value_or(noOffset));
    }
}

} // namespace

int main() try {
    constexpr int seedsInALine = 20;
    std::vector<int> firsts{test::migrationSeeds, test::migrationSeeds + seedsInALine, test::shareSeeds,
                            test::shareSeeds + seedsInALine};
    for (int first = 1; first <= 300; first += seedsInALine)
        firsts.push_back(first);
    for (const int first : firsts) {
        Digest digest;
        for (int seed = first; seed < first + seedsInALine; ++seed)
            addRun(digest, test::randomScenario(seed));
        const Scenario scenario = test::randomScenario(first);
        const whatif::Score score =
            whatif::scoreOf(scenario, scenario.groups.front().id, {10s, 50s}).finish();
        for (const std::int64_t value : score.values)
            digest.add(value);
        std::cout << "seeds from " << std::dec << first << ": " << std::hex << digest.value << '\n';
    }
    return 0;
} catch (const std::exception& breach) {
    std::cerr << breach.what() << '\n';
    return 1;
}
