#include "model/sim/coordinator/coordinator.h"
#include "model/sim/world/world.h"

/// What an administrator deletes and removes.
namespace lab {

Verdict World::checkAdmin(const std::string& name, bool needsEmpty) const {
    const Group& group = m_groups[setup().groupId(name)];
    if (!group.loaded)
        return Problem{Problem::Kind::NoCoordinator, "group", name};
    if (!group.exists)
        return Problem{Problem::Kind::GroupNotFound, "group", name};
    if (needsEmpty && group.state != GroupState::Empty)
        return Problem{Problem::Kind::GroupNotEmpty, "group", name, std::string(lab::name(group.state))};
    return std::nullopt;
}

Verdict World::checkAdmin(const action::DeleteOffsets& action) const {
    const GroupId group = setup().groupId(action.group);
    if (auto problem = checkAdmin(action.group, m_shares.contains(group)))
        return problem;
    for (const Member& member : m_groups[group].members)
        if (std::ranges::binary_search(member.topics(), setup().topicId(action.topic)))
            return Problem{Problem::Kind::SubscribedToTopic, "topic", action.topic, action.group};
    return std::nullopt;
}

Verdict World::checkAdmin(const action::RemoveMember& action) const {
    if (auto problem = checkAdmin(action.group, false))
        return problem;
    if (!m_groups[setup().groupId(action.group)].staticMember(action.instance))
        return Problem{Problem::Kind::UnknownInstance, "instance", action.instance, action.group};
    return std::nullopt;
}

void World::deleteOffsets(GroupId group, const Partitions& partitions, Context& context) {
    coordinatorOf(group, context).deleteOffsets(partitions);
    if (m_shares.contains(group))
        sharesOf(group, context).forget(partitions);
}

void World::administer(const action::DeleteOffsets& action, Context& context) {
    Partitions partitions = setup().partitionsOf({setup().topicId(action.topic)});
    std::erase_if(partitions, [&](TopicPartition each) {
        return !action.partitions.empty() && std::ranges::count(action.partitions, each.partition) == 0;
    });
    deleteOffsets(setup().groupId(action.group), partitions, context);
}

void World::administer(const action::DeleteGroup& action, Context& context) {
    const GroupId group = setup().groupId(action.group);
    deleteOffsets(group, setup().partitionsOf(metrics().group(group).topicsInUse()), context);
    coordinatorOf(group, context).deleteGroup();
}

void World::administer(const action::RemoveMember& action, Context& context) {
    coordinatorOf(setup().groupId(action.group), context).removeStaticMember(action.instance);
}

void World::administer(const action::DeleteTopic& action, Context& context) {
    const EventId cause = context.cause();
    const TopicId topic = setup().topicId(action.topic);
    m_kernel.metrics.topicDeleted(topic, setup().topics()[topic].partitions, now());
    for (ProducerId id{0}; id.index < m_producers.count(); ++id.index)
        if (setup().producers()[id].topic == action.topic)
            m_producers[id].setRate({setup().producers()[id].name, 0}, m_server, context);
    for (const Group& group : m_groups) {
        context.because(cause);
        deleteOffsets(group.id, setup().partitionsOf({topic}), context);
    }
}

} // namespace lab
