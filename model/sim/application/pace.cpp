#include "model/sim/application/pace.h"

#include "model/core/base/limits.h"

namespace lab::pace {
namespace {

constexpr Time endless = 2 * limits::duration;

/// The factors are primes, so that partitions do not meet their slow records together.
std::int64_t placeOf(const AppConfig& app, const Records& records) {
    return records.from + app.spreadPhase + std::int64_t{1'237} * records.partition.partition +
           std::int64_t{577} * records.partition.topic.index;
}

} // namespace

Time timeFor(const AppConfig& app, std::span<const Records> records, std::int64_t count) {
    if (!app.spread)
        return app.processing > 0s && count > endless / app.processing ? endless : app.processing * count;
    Time sum{};
    for (const Records& each : records) {
        const std::int64_t taken = std::min(count, each.count());
        sum = std::min(sum + app.spread->timeFor(placeOf(app, each), taken), endless);
        count -= taken;
    }
    return sum;
}

std::int64_t finishedWithin(const AppConfig& app, std::span<const Records> records, Time length,
                            std::int64_t most) {
    if (!app.spread)
        return app.processing == 0s ? most : std::min(most, length / app.processing);
    std::int64_t count = 0;
    for (const Records& each : records) {
        const std::int64_t reached = app.spread->finishedWithin(placeOf(app, each), length);
        if (reached < each.count())
            return std::min(most, count + reached);
        count += each.count();
        length -= app.spread->timeFor(placeOf(app, each), each.count());
    }
    return std::min(most, count);
}

} // namespace lab::pace
