#pragma once

#include "model/core/config/configs.h"
#include "model/sim/cluster/log_server.h"
#include "model/sim/coordinator/group.h"
#include "model/sim/kernel/context.h"

namespace lab {

/// The group coordinator's rules, applied to one group for one step. Under the classic protocol:
///
///   Empty                -> PreparingRebalance   a member is admitted (with the initial delay)
///   PreparingRebalance   -> CompletingRebalance  all have joined, or time is up; generation + 1
///   PreparingRebalance   -> Empty                the same, with nobody left
///   CompletingRebalance  -> Stable               the leader's SyncGroup
///   CompletingRebalance, Stable -> PreparingRebalance   a member comes, goes or changes
///
/// Under the consumer protocol the state follows from the epochs: Assigning while the target is older than
/// the group, and Reconciling while a member has not reached it.
class Coordinator {
public:
    Coordinator(Group& group, const BrokerConfig& config, const LogServer& server, Context& context)
        : m_group(group), m_config(config), m_server(server), m_context(context) {}

    void receive(Message&& request);
    void onAlarm(const Alarm& alarm);

    // failover.cpp
    /// Answers all that it holds with this error, and stops its timers.
    void unload(ErrorCode error);
    void moveTo(BrokerId broker, bool running);
    void load();

    // offsets.cpp, and what an administrator does
    void expireOffsets();
    void resetOffsets(const std::vector<PartitionOffset>& offsets);
    void removeEveryone();

    // For runs that begin in mid-life.
    void restoreOffset(PartitionOffset offset);
    void restoreMember(Address address, const JoinGroupRequest& joined, const ConsumerConfig& config,
                       const Partitions& assignment);
    void restoreStable();

private:
    using Removal = event::MemberRemoved::Reason;
    using Bump = event::GroupEpochBumped::Reason;
    using Written = OffsetsLog::Record::Kind;

    // coordinator.cpp
    void dispatch(const Message& request);
    void serveBacklog();
    void transition(GroupState to);
    void enter(GroupState state);
    void reject(const Header& header, ErrorCode error);
    void setTimer(Timer& timer, Time delay, Alarm::Kind kind, int serial = 0);
    void write(OffsetsLog::Record::Kind kind, std::optional<std::int64_t> value, ConsumerId consumer = {});
    /// Creates the group, in place of an empty one of the other protocol if need be. False if that has
    /// members.
    bool becomeOfType(GroupProtocol type);
    void forget();
    void store();

    // admission.cpp: who becomes a member
    void onJoinGroup(const Header& header, const JoinGroupRequest& request);
    [[nodiscard]] bool hasRoomFor(const std::string& memberId) const;
    void joinWithoutId(const Header& header, JoinGroupRequest request);
    void joinWithId(const Header& header, const JoinGroupRequest& request);
    void admit(const Header& header, const JoinGroupRequest& request);
    void replaceStatic(const std::string& oldId, const Header& header, const JoinGroupRequest& request);
    void holdJoin(Member& member, const Header& header);
    bool dropPending(const std::string& memberId);
    [[nodiscard]] JoinGroupResponse joinResponse(const Member& member) const;

    // rebalance.cpp: the join barrier and SyncGroup
    void rebalanceOrCompleteJoin();
    void prepareRebalance();
    void startInitialDelay(Time delay, bool extended);
    void onJoinDeadline();
    void completeJoinIfAllCame();
    void completeJoin();
    bool electJoinedLeader();
    void onSyncGroup(const Header& header, const SyncGroupRequest& request);
    void storeAssignment(const std::vector<MemberAssignment>& plan);
    void reportAssignment();
    void answerSync(Member& member, ErrorCode error);
    void onSyncDeadline();

    // liveness.cpp: who stops being a member
    void onHeartbeat(const Header& header, const HeartbeatRequest& request);
    void onLeaveGroup(const Header& header, const LeaveGroupRequest& request);
    void restartSession(Member& member);
    void onSessionDeadline(int serial);
    void remove(const std::string& memberId, Removal reason, Time timeout = {});
    template <class Predicate>
    void removeAll(Predicate doomed, Removal reason, Time timeout) {
        std::vector<std::string> ids;
        for (const Member& member : m_group.members)
            if (doomed(member))
                ids.push_back(member.id());
        for (const std::string& id : ids)
            remove(id, reason, timeout);
    }

    // consumer_heartbeat.cpp: membership under the consumer protocol
    void onConsumerHeartbeat(Header header, const ConsumerGroupHeartbeatRequest& request);
    [[nodiscard]] ErrorCode checkHeartbeat(const ConsumerGroupHeartbeatRequest& request) const;
    /// Returns the member, and why the group epoch has to rise if it does.
    std::pair<Member*, std::optional<Bump>> enrol(const Header& header,
                                                  const ConsumerGroupHeartbeatRequest& request);
    void onConsumerLeave(const Header& header, const Identity& identity);
    void fence(const std::string& memberId, Removal reason, Time timeout = {});

    // reconciliation.cpp: epochs, targets, and each member's way there
    /// Returns whether the subscribed topics or their sizes have changed.
    bool refreshSubscribed();
    void bumpEpoch(Bump reason);
    void computeTarget(const Member* joining);
    void reconcile(Member& member, const std::optional<Partitions>& owned);
    void release(const Partitions& partitions);
    void updateState();

    // offsets.cpp
    [[nodiscard]] ErrorCode checkCommit(const OffsetCommitRequest& request) const;
    void onOffsetCommit(const Header& header, const OffsetCommitRequest& request);
    void onOffsetFetch(const Header& header, const OffsetFetchRequest& request);

    Group& m_group;
    const BrokerConfig& m_config;
    /// For the metadata, and to report lag.
    const LogServer& m_server;
    Context& m_context;
};

} // namespace lab
