#include "model/core/base/limits.h"
#include "model/sim/cluster/log_server.h"

#include <algorithm>

namespace lab {

void LogServer::configureRetention(TopicId topic, const TopicConfig& config, Time checkInterval,
                                   Context& context) {
    Retention& retention = m_retention[topic];
    retention.keep = config.retention;
    // A checkpoint copies every segment, so there are never more than about a thousand.
    const Time every = std::max<Time>(checkInterval, 100ms);
    retention.rolling = {config.segment, config.segmentBytes,
                         (config.retention ? *config.retention + every : limits::duration) / 1000};
    if (!retention.keep)
        context.cancel(retention.check);
    else if (every != retention.checkEvery || !context.isSet(retention.check))
        context.set(retention.check, every, WorldAlarm::RetentionCheck, topic.index);
    retention.checkEvery = every;
}

void LogServer::onRetentionCheck(TopicId topic, Context& context) {
    Retention& retention = m_retention[topic];
    const Time keep = retention.keep.value();
    context.set(retention.check, retention.checkEvery, WorldAlarm::RetentionCheck, topic.index);
    std::vector<Records> deleted;
    for (TopicPartition each{topic, 0}; each.partition < (*m_metadata)[topic].partitions();
         ++each.partition) {
        PartitionLog& log = m_logs.at(each);
        const auto kept = std::ranges::find_if(log.segments, [&](const Segment& segment) {
            return context.now() - segment.lastAppend <= keep || segment.end > log.end;
        });
        if (kept == log.segments.begin())
            continue;
        deleted.push_back({each, log.start, std::prev(kept)->end});
        log.start = deleted.back().to;
        log.segments.erase(log.segments.begin(), kept);
    }
    if (deleted.empty())
        return;
    std::vector<GroupId> overtaken;
    for (const auto& [group, unread] : context.metrics().unreadAmong(deleted)) {
        overtaken.push_back(group);
        if (std::ranges::count(retention.overtaken, group) == 0)
            context.record(event::RecordsExpired{topic, group, unread, keep});
    }
    retention.overtaken = std::move(overtaken);
}

} // namespace lab
