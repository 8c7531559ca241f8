#include "model/sim/application/worker_pool.h"

#include "model/core/base/limits.h"

#include <algorithm>

namespace lab {

Time WorkerPool::doneAt(std::int64_t place, Time each) const {
    const std::int64_t rounds = place / std::ssize(finishing);
    // Longer than any run is as good as for ever, and does not overflow.
    const bool endless = each > 0s && rounds > 2 * limits::duration / each;
    return finishing[static_cast<std::size_t>(place) % finishing.size()] +
           (endless ? 2 * limits::duration : each * rounds);
}

std::int64_t WorkerPool::finishedBy(Time now, Time each) const {
    std::int64_t count = 0;
    for (const Time first : finishing)
        if (first <= now)
            count = std::min(size, count + (each == 0s ? size : (now - first) / each + 1));
    return count;
}

void WorkerPool::push(const Records& records) {
    size += records.count();
    // Far back in a long queue, a partition's records stay together, so that it has few entries.
    const auto far = queue.begin() + std::min<std::ptrdiff_t>(std::ssize(queue), limits::workers);
    const auto same = std::find_if(queue.rbegin(), std::reverse_iterator(far),
                                   [&](const Records& each) { return each.partition == records.partition; });
    if (same.base() != far && same->to == records.from)
        same->to = records.to;
    else
        queue.push_back(records);
}

Records WorkerPool::takeFirst() {
    --size;
    finishing.erase(finishing.begin());
    return takeFirstRecord(queue);
}

} // namespace lab
