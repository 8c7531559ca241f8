#pragma once

#include "model/sim/cluster/log_server.h"
#include "model/sim/coordinator/group.h"

namespace lab {

/// What the coordinator does to one group in one step, under any protocol.
class GroupRules {
public:
    GroupRules(Group& group, const BrokerConfig& config, const LogServer& server, Context& context)
        : m_group(group), m_config(config), m_server(server), m_context(context) {}

protected:
    using Removal = event::MemberRemoved::Reason;
    using Written = OffsetsLog::Record::Kind;

    void reject(const Header& header, ErrorCode error);
    void setTimer(Timer& timer, Time delay, GroupAlarm kind, int serial = 0) {
        m_context.set(timer, delay, kind, m_group.id.index, serial);
    }
    void write(Written kind, std::optional<std::int64_t> value, ConsumerId consumer = {}) {
        m_group.log.append({kind, m_context.now(), value, {}, consumer});
    }
    void enter(GroupState state, ConsumerId leader = {}, std::optional<Assignor> assignor = {});
    void restartSession(Member& member) {
        setTimer(member.session, member.sessionTimeout, GroupAlarm::SessionDeadline, member.serial);
    }
    Member& memberOf(int serial) { return *std::ranges::find(m_group.members, serial, &Member::serial); }
    /// Hands a static member's place to its successor.
    Member& replace(const Member& old, const Header& header, const Identity& successor);
    /// Returns what it was.
    Member expel(const std::string& memberId, Removal reason, Time timeout, SetBy sessionSetBy);
    void reportAssignment();

    // Where the coordinator runs the assignor.
    /// Returns whether the subscribed topics or their sizes have changed.
    bool refreshSubscribed(Targets& own);
    [[nodiscard]] bool mayComputeTarget(const Targets& own) const;
    [[nodiscard]] std::vector<ServerMember> serverMembers(const Member* joining) const;

    Group& m_group;
    const BrokerConfig& m_config;
    /// For the metadata, and to report lag.
    const LogServer& m_server;
    Context& m_context;
};

} // namespace lab
