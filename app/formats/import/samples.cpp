#include "app/formats/import/samples.h"

#include "app/words/wording.h"

namespace lab::paste {
namespace {

Offsets offsetsOf(const GroupSample::Offsets& sampled) {
    const auto known = [](Offset offset) {
        return offset < 0 ? std::nullopt : std::optional<qint64>(offset);
    };
    return {known(sampled.committed), known(sampled.end)};
}

} // namespace

Group groupFrom(const QString& id, const GroupSample& earlier, const GroupSample& later) {
    Group group{.id = id,
                .state = qs(name(later.state)),
                .assignor = qs(later.assignor),
                .memberCount = std::ssize(later.members),
                .hasEpochs = later.protocol == GroupProtocol::Consumer,
                .listsMembers = true,
                .sampled = true};
    std::map<NamedPartition, QString> owners;
    for (const GroupSample::Member& member : later.members) {
        group.members.push_back(
            {qs(member.id), qs(member.instanceId), qs(member.clientId), qs(member.host), true});
        for (const NamedPartition& each : member.assignment)
            owners[each] = qs(member.id);
    }
    for (const auto& [topic, partitions] : later.topics) {
        const auto before = earlier.topics.find(topic);
        for (int number = 0; number < std::ssize(partitions); ++number) {
            Partition& partition =
                group.partitions.emplace_back(Partition{.topic = qs(topic),
                                                        .number = number,
                                                        .offsets = offsetsOf(partitions[number]),
                                                        .member = owners[{topic, number}]});
            // A topic that has been made anew in between has not shrunk.
            if (earlier.at < later.at && before != earlier.topics.end() &&
                number < std::ssize(before->second) && before->second[number].end <= partitions[number].end)
                partition.earlier = offsetsOf(before->second[number]);
        }
    }
    return group;
}

} // namespace lab::paste
