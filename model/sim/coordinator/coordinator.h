#pragma once

#include "model/sim/coordinator/classic_rules.h"
#include "model/sim/coordinator/consumer_rules.h"
#include "model/sim/coordinator/share_rules.h"

namespace lab {

/// The group coordinator. It keeps the offsets, and leaves membership to the rules of the group's protocol.
class Coordinator : GroupRules {
public:
    using GroupRules::GroupRules;

    void receive(Message&& request);
    void onAlarm(GroupAlarm alarm, int serial);

    /// Answers all that it holds with this error, and stops its timers.
    void unload(ErrorCode error);
    void moveTo(BrokerId broker, bool running);
    void load();

    // What an administrator does, and offsets.cpp
    void removeEveryone();
    void removeStaticMember(const std::string& instanceId);
    void deleteGroup();
    void deleteOffsets(const Partitions& partitions);
    void expireOffsets();
    void resetOffsets(const std::vector<PartitionOffset>& offsets);

    // For runs that begin in mid-life.
    void restoreOffset(PartitionOffset offset);
    void restoreMember(Address address, const Identity& identity, const ConsumerConfig& config,
                       const std::vector<TopicId>& topics, const Partitions& assignment);
    void restoreStable();

private:
    /// Calls `act` with the rules of the group's protocol.
    template <class Act>
    auto byProtocol(Act act) {
        return std::visit(Overloaded{[&](ClassicGroup& own) { return act(ClassicRules(*this, own)); },
                                     [&](ConsumerGroup& own) { return act(ConsumerRules(*this, own)); },
                                     [&](ShareGroup& own) { return act(ShareRules(*this, own)); }},
                          m_group.protocol);
    }
    ClassicRules classic() { return {*this, std::get<ClassicGroup>(m_group.protocol)}; }
    ConsumerRules consumer() { return {*this, std::get<ConsumerGroup>(m_group.protocol)}; }
    /// Creates the group, in place of an empty one of another protocol if need be. False if that has members.
    template <class Protocol>
    bool become();
    /// Converts a classic group with members for this one, or says why not.
    ErrorCode upgrade(const Identity& newcomer);
    void forget();
    void dispatch(const Message& request);
    void onJoinGroup(const Header& header, const JoinGroupRequest& request);
    void onConsumerHeartbeat(const Header& header, const ConsumerGroupHeartbeatRequest& request);
    bool isHeldUp(const Message& request);
    void serveBacklog();

    // offsets.cpp
    void dropOffsets(const Partitions& partitions);
    void onOffsetCommit(const Header& header, const OffsetCommitRequest& request);
    void onOffsetFetch(const Header& header, const OffsetFetchRequest& request);
};

} // namespace lab
