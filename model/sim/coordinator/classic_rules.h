#pragma once

#include "model/sim/coordinator/group_rules.h"

namespace lab {

/// The classic protocol:
///
///   Empty                -> PreparingRebalance   a member is admitted (with the initial delay)
///   PreparingRebalance   -> CompletingRebalance  all have joined, or time is up; generation + 1
///   PreparingRebalance   -> Empty                the same, with nobody left
///   CompletingRebalance  -> Stable               the leader's SyncGroup
///   CompletingRebalance, Stable -> PreparingRebalance   a member comes, goes or changes
class ClassicRules : GroupRules {
public:
    ClassicRules(const GroupRules& rules, ClassicGroup& own) : GroupRules(rules), m_own(own) {}

    void onJoinGroup(const Header& header, const JoinGroupRequest& request);
    void onSyncGroup(const Header& header, const SyncGroupRequest& request);
    void onHeartbeat(const Header& header, const HeartbeatRequest& request);
    void onLeaveGroup(const Header& header, const LeaveGroupRequest& request);
    void onJoinDeadline();
    void onSyncDeadline();

    // What the coordinator asks of every protocol.
    [[nodiscard]] bool holdsRequestOn(const Header& connection) const;
    void onSessionDeadline(int serial);
    [[nodiscard]] ErrorCode checkCommit(const OffsetCommitRequest& request) const;
    void onCommit(const Identity& identity);
    void removeMember(const std::string& memberId);
    void removeEveryone();
    void unload(ErrorCode error);
    void load();
    /// Whether it is in a rebalance that is not written down.
    [[nodiscard]] bool unwritten() const {
        return m_group.state != GroupState::Stable && m_group.state != GroupState::Empty;
    }
    /// From when all its offsets count their age, if not each from its commit.
    [[nodiscard]] std::optional<Time> offsetsAgeFrom() const {
        return m_group.state == GroupState::Empty ? m_own.emptySince : std::nullopt;
    }
    void dropAllPending();
    void forget();
    void restoreStable();

    // migration.cpp
    /// Sends back all who wait. Returns why the group cannot be converted, if it cannot.
    ErrorCode prepareUpgrade();
    /// From a group of the consumer protocol.
    void takeOver(bool rebalance);

private:
    static ClassicMember& own(Member& member) { return std::get<ClassicMember>(member.protocol); }
    static const ClassicMember& own(const Member& member) { return std::get<ClassicMember>(member.protocol); }

    // admission.cpp: who becomes a member
    [[nodiscard]] bool hasRoomFor(const std::string& memberId) const;
    [[nodiscard]] bool everyoneLists(Assignor assignor) const;
    [[nodiscard]] Assignor vote() const;
    void joinWithoutId(const Header& header, JoinGroupRequest request);
    void joinWithId(const Header& header, const JoinGroupRequest& request);
    static void update(Member& member, const JoinGroupRequest& request);
    void admit(const Header& header, const JoinGroupRequest& request);
    void replaceStatic(const Member& old, const Header& header, const JoinGroupRequest& request);
    void holdJoin(Member& member, const Header& header);
    bool dropPending(const std::string& memberId);
    [[nodiscard]] JoinGroupResponse joinResponse(const Member& member) const;

    // rebalance.cpp: the join barrier and SyncGroup
    void transition(GroupState to);
    void enter(GroupState state);
    [[nodiscard]] int joinedCount() const;
    /// The largest among the members.
    [[nodiscard]] Time rebalanceTimeout() const;
    void rebalanceOrCompleteJoin();
    void prepareRebalance();
    void startInitialDelay(Time delay, bool extended);
    void completeJoinIfAllCame();
    void completeJoin();
    bool electJoinedLeader();
    void storeAssignment(const std::vector<MemberAssignment>& plan);
    void answerSync(Member& member, ErrorCode error);

    // liveness.cpp: who stops being a member
    /// What Group::checkMember() says, and then ILLEGAL_GENERATION.
    [[nodiscard]] ErrorCode checkGeneration(const Identity& identity) const;
    void failHeld(Member& member, ErrorCode error);
    void remove(const std::string& memberId, Removal reason, Time timeout = {});
    void removeAll(bool (*doomed)(const Member&), Removal reason, Time timeout);

    // failover.cpp
    void store();

    ClassicGroup& m_own;
};

} // namespace lab
