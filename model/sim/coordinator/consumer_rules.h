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

    // What the coordinator asks of every protocol. This one answers and writes down everything at once.
    static bool holdsRequestOn(const Header& /*connection*/) { return false; }
    void onSessionDeadline(int serial);
    [[nodiscard]] ErrorCode checkCommit(const OffsetCommitRequest& request) const;
    static void onCommit(const Identity& /*identity*/) {}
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
    void renewSession(Member& member);
    void onLeave(const Header& header, const Identity& identity);
    void fence(Member& member, Removal reason, Time timeout = {});

    // reconciliation.cpp: epochs, targets, and each member's way there
    /// Returns whether the subscribed topics or their sizes have changed.
    bool refreshSubscribed();
    void bumpEpoch(Bump reason);
    void computeTarget(const Member* joining);
    void reconcile(Member& member, const std::optional<Partitions>& owned);
    void watchRevocation(Member& member);
    void release(const Partitions& partitions);
    void updateState();

    ConsumerGroup& m_own;
};

} // namespace lab
