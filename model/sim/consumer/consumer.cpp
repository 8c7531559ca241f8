#include "model/sim/consumer/consumer.h"

#include <algorithm>

namespace lab {

Partitions Process::assignment() const {
    Partitions partitions;
    partitions.reserve(assigned.size());
    for (const AssignedPartition& each : assigned)
        partitions.push_back(each.partition);
    return partitions;
}

bool Process::subscribesTo(const Partitions& partitions) const {
    return std::ranges::all_of(partitions, [&](TopicPartition each) {
        return std::ranges::binary_search(subscription, each.topic);
    });
}

std::int64_t Consumer::unbooked(Time now) const {
    if (process.phase != PollPhase::Processing)
        return 0;
    const Batch& batch = process.batch;
    return app.processing == 0s ? batch.stretch
                                : std::min(batch.stretch, (now - batch.recordStartedAt) / app.processing);
}

} // namespace lab
