#pragma once

#include "model/sim/coordinator/group_rules.h"

namespace lab {

/// The membership of a share group (KIP-932). A member takes its target at once and gives nothing up first,
/// so the group is Stable whenever it has members.
class ShareRules : GroupRules {
public:
    ShareRules(const GroupRules& rules, ShareGroup& own) : GroupRules(rules), m_own(own) {}

    void onHeartbeat(Header header, const ConsumerGroupHeartbeatRequest& request);

    // What the coordinator asks of every protocol.
    static bool holdsRequestOn(const Header& /*connection*/) { return false; }
    void onSessionDeadline(int serial);
    static ErrorCode checkCommit(const OffsetCommitRequest& /*request*/) {
        return ErrorCode::GroupIdNotFound;
    }
    static void onCommit(const Identity& /*identity*/) {}
    void removeMember(const std::string& memberId) { fence(memberId, Removal::ByAdmin); }
    void removeEveryone();
    static void unload(ErrorCode /*error*/) {}
    void load();
    static bool unwritten() { return false; }
    static std::optional<Time> offsetsAgeFrom() { return std::nullopt; }
    static void dropAllPending() {}
    void forget() { m_own = {}; }
    void restoreStable();

private:
    using Bump = event::GroupEpochBumped::Reason;

    static ConsumerMember& own(Member& member) { return std::get<ConsumerMember>(member.protocol); }
    static const ConsumerMember& own(const Member& member) {
        return std::get<ConsumerMember>(member.protocol);
    }

    [[nodiscard]] ErrorCode checkHeartbeat(const Identity& identity) const;
    /// Whether the target lacks partitions that have their state by now.
    [[nodiscard]] bool hasUnassigned() const;
    void bumpEpoch(Bump reason);
    void initialize(TopicId topic, int partitions);
    void computeTarget(const Member* joining);
    void fence(const std::string& memberId, Removal reason, Time timeout = {});

    ShareGroup& m_own;
};

} // namespace lab
