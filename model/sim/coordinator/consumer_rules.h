#pragma once

#include "model/sim/coordinator/group_rules.h"

namespace lab {

/// The consumer protocol (KIP-848). The state follows from the epochs: Assigning while the target is older
/// than the group, and Reconciling while a member has not reached it.
class ConsumerRules : GroupRules {
public:
    ConsumerRules(const GroupRules& rules, ConsumerGroup& own) : GroupRules(rules), m_own(own) {}

    void onHeartbeat(Header header, const ConsumerGroupHeartbeatRequest& request);
    void onRevocationDeadline(int serial);

    // For its classic members.
    void adoptClassicMembers();
    void onJoinGroup(const Header& header, const JoinGroupRequest& request);
    void onSyncGroup(const Header& header, const SyncGroupRequest& request);
    void onHeartbeat(const Header& header, const HeartbeatRequest& request);
    void onLeaveGroup(const Header& header, const LeaveGroupRequest& request);
    void onSyncDeadline(int serial);

    // What the coordinator asks of every protocol. This one answers and writes down everything at once.
    static bool holdsRequestOn(const Header& /*connection*/) { return false; }
    void onSessionDeadline(int serial);
    [[nodiscard]] ErrorCode checkCommit(const OffsetCommitRequest& request) const;
    static void onCommit(const Identity& /*identity*/) {}
    void removeMember(const std::string& memberId) { fence(*m_group.member(memberId), Removal::ByAdmin); }
    void removeEveryone();
    void unload(ErrorCode error);
    void load();
    static bool unwritten() { return false; }
    static std::optional<Time> offsetsAgeFrom() { return std::nullopt; }
    static void dropAllPending() {}
    void forget();
    void restoreStable();

private:
    using Bump = event::GroupEpochBumped::Reason;
    static ConsumerMember& own(Member& member) { return std::get<ConsumerMember>(member.protocol); }
    static const ConsumerMember& own(const Member& member) {
        return std::get<ConsumerMember>(member.protocol);
    }

    // consumer_heartbeat.cpp: who is a member
    [[nodiscard]] ErrorCode checkHeartbeat(const ConsumerGroupHeartbeatRequest& request) const;
    /// Returns the member, and why the group epoch has to rise if it does.
    std::pair<Member*, std::optional<Bump>> enrol(const Header& header,
                                                  const ConsumerGroupHeartbeatRequest& request);
    /// A static one takes the place of its predecessor, if it has one.
    Member& admit(const Header& header, const Identity& identity);
    void renewSession(Member& member);
    void onLeave(const Header& header, const Identity& identity);
    /// It may convert the group, after which these rules are of no more use.
    void fence(Member& member, Removal reason, Time timeout = {});

    // reconciliation.cpp: epochs, targets, and each member's way there
    /// Raises the epoch for this reason, or else if the topics have changed. Returns whether it has.
    bool followEpoch(std::optional<Bump> bump);
    void bumpEpoch(Bump reason);
    void computeTarget(const Member* joining);
    void reconcile(Member& member, const std::optional<Partitions>& owned);
    void watchRevocation(Member& member);
    void stopDeadlines(Member& member);
    void release(const Partitions& partitions);
    void updateState();

    // classic_members.cpp
    [[nodiscard]] ErrorCode checkJoin(const JoinGroupRequest& request) const;
    [[nodiscard]] ErrorCode checkClassic(const Identity& identity) const;
    void askToRejoin(const Header& header, Member& member);

    // migration.cpp
    [[nodiscard]] bool mayDowngrade() const;
    /// The member that has just come, if any, goes `last`.
    void downgrade(bool rebalance, const std::string& last = {});

    // patterns.cpp
    void matchPatterns();
    void dropUnusedPatterns();

    ConsumerGroup& m_own;
};

} // namespace lab
