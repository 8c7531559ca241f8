#include "model/core/assignors/server/draft.h"

#include "model/core/base/invariant.h"

#include <algorithm>

namespace lab::server {

Partitions Draft::previousInOrder() const {
    Topics topics = stored();
    return flattened(topics);
}

void Draft::add(TopicPartition partition, std::size_t capacity) {
    const auto matches = [&](const Topic& topic) { return topic.id == partition.topic; };
    edited()
        .findOrPrepend(m_group->hash(partition.topic), matches, {partition.topic, HashTable<int>(capacity)})
        .partitions.append(partition.partition, partition.partition);
}

void Draft::remove(TopicPartition partition) {
    const auto matches = [&](const Topic& topic) { return topic.id == partition.topic; };
    Topic* topic = edited().find(matches);
    invariant(topic != nullptr, "a partition is taken from a target that lacks it");
    topic->partitions.erase([&](int each) { return each == partition.partition; });
    if (topic->partitions.size() == 0)
        edited().erase(matches);
}

Partitions Draft::record() {
    return m_edited ? flattened(*m_edited) : *m_previous;
}

Partitions Draft::flattened(Topics& topics) {
    Partitions partitions;
    for (auto& topic : topics.inOrder())
        for (const auto& partition : topic.value.partitions.inOrder())
            partitions.push_back({topic.value.id, partition.value});
    return partitions;
}

Draft::Topics Draft::stored() const {
    Topics topics;
    for (auto at = m_previous->begin(); at != m_previous->end();) {
        const TopicId id = at->topic;
        const auto end = std::find_if(at, m_previous->end(), [&](auto each) { return each.topic != id; });
        auto partitions = HashTable<int>::forCopyOf(static_cast<std::size_t>(end - at));
        for (; at != end; ++at)
            partitions.append(at->partition, at->partition);
        topics.append(m_group->hash(id), {id, std::move(partitions)});
    }
    return topics;
}

Draft::Topics& Draft::edited() {
    if (m_edited)
        return *m_edited;
    // The broker edits a copy, whose tables have other capacities than the stored ones.
    Topics topics = stored();
    Topics copy(topics.size());
    for (auto& [hash, topic] : topics.inOrder()) {
        auto partitions = HashTable<int>::forCopyOf(topic.partitions.size());
        for (const auto& partition : topic.partitions.inOrder())
            partitions.append(partition.hash, partition.value);
        copy.append(hash, {topic.id, std::move(partitions)});
    }
    return m_edited.emplace(std::move(copy));
}

} // namespace lab::server
