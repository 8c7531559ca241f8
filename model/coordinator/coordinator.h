#pragma once

#include "model/config/configs.h"
#include "model/coordinator/group.h"
#include "model/engine/context.h"
#include "model/log/log.h"

namespace lab {

/// The classic protocol's rules, applied to one group for one step.
///
///   Empty                -> PreparingRebalance   a member is admitted (with the initial delay)
///   PreparingRebalance   -> CompletingRebalance  all have joined, or time is up; generation + 1
///   PreparingRebalance   -> Empty                the same, with nobody left
///   CompletingRebalance  -> Stable               the leader's SyncGroup
///   CompletingRebalance, Stable -> PreparingRebalance   a member comes, goes or changes
class Coordinator {
public:
    Coordinator(Group& group, const BrokerConfig& config, const Logs& logs, Context& context)
        : m_group(group), m_config(config), m_logs(logs), m_context(context) {}

    void receive(Message&& request);
    void onAlarm(const Alarm& alarm);

    // For runs that begin in mid-life.
    void restoreOffset(PartitionOffset offset);
    void restoreMember(Address address, const JoinGroupRequest& joined, const Partitions& assignment);
    void restoreStable();

private:
    using Removal = event::MemberRemoved::Reason;

    // coordinator.cpp
    void dispatch(const Message& request);
    void serveBacklog();
    void transition(GroupState to);
    void reject(const Header& header, ErrorCode error);
    void setTimer(Timer& timer, Time delay, Alarm::Kind kind, int serial = 0);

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

    // offsets.cpp
    void onOffsetCommit(const Header& header, const OffsetCommitRequest& request);
    void onOffsetFetch(const Header& header, const OffsetFetchRequest& request);

    Group& m_group;
    const BrokerConfig& m_config;
    /// Only to report lag.
    const Logs& m_logs;
    Context& m_context;
};

} // namespace lab
