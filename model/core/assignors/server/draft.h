#pragma once

#include "model/core/assignors/server/group_spec.h"
#include "model/core/assignors/server/hash_table.h"

namespace lab::server {

/// One member's target while `uniform` edits it. It follows the hash tables that a broker would keep it in.
class Draft {
public:
    Draft(const GroupSpec& group, const Partitions& previous) : m_group(&group), m_previous(&previous) {}

    /// The previous target, as the assignor visits it.
    [[nodiscard]] Partitions previousInOrder() const;

    /// `capacity` is that of the set which is made if the partition is the first of its topic.
    void add(TopicPartition partition, std::size_t capacity = 16);
    void remove(TopicPartition partition);

    /// The target, as its record would list it.
    Partitions record();

private:
    struct Topic {
        TopicId id;
        HashTable<int> partitions;
    };
    using Topics = HashTable<Topic>;

    static Partitions flattened(Topics& topics);
    [[nodiscard]] Topics stored() const;
    Topics& edited();

    const GroupSpec* m_group;
    const Partitions* m_previous;
    /// Made at the first edit, as most targets get none.
    std::optional<Topics> m_edited;
};

} // namespace lab::server
