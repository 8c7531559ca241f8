#pragma once

#include "model/incident/fact.h"

namespace lab::incident {

/// The root of some trouble. A member that leaves because its poll timed out is a PollTimeout.
LAB_ENUM(Cause, Dashed, FencedInstance, InconsistentProtocol, PollTimeout, SessionTimeout, OffsetReset,
         CoordinatorMoved, MetadataChanged, MemberLeft, MemberJoined, Unknown);

/// Something that the lab says happened, with the facts that show it.
struct Claim {
    enum class Kind {
        Untold,
        Joined,
        /// It joined again after being put out.
        Returned,
        Left,
        PollTimeout,
        MissedRebalance,
        /// The coordinator heard nothing from it.
        Expired,
        /// It heard nothing from the coordinator.
        Unanswered,
        /// It still sent heartbeats, and the coordinator no longer knew it.
        Forgotten,
        /// It was out of the group, and nothing tells why.
        Dropped,
        Fenced,
        Inconsistent,
        MetadataChanged,
        SecondRound,
        Enforced,
        Rejoined,
        CoordinatorMoved,
        CoordinatorLost,
        OutOfRange,
        NoOffset,
    };

    Kind kind = Kind::Untold;
    Cause cause = Cause::Unknown;
    int member = -1;
    Time at{};
    /// Places among the incident's facts. There is always one.
    std::vector<std::size_t> facts{};
};

/// The way to one generation or epoch.
struct Round {
    /// Who began it, and why.
    Claim claim;
    std::optional<std::int64_t> generation{};
    std::optional<Time> end{};
    bool leftEmpty = false;
};

struct Member {
    std::string name;
    bool isStatic = false;
    /// Its own log is among the inputs.
    bool speaks = false;
};

/// What the logs tell of one group.
struct Incident {
    /// Empty if they never name it.
    std::string group{};
    /// In the order of time.
    Facts facts{};
    std::vector<Member> members{};
    std::vector<Round> rebalances{};
    /// Generations between those, of which the logs show nothing.
    std::int64_t unseen = 0;
    /// Trouble, whether or not it began a rebalance.
    std::vector<Claim> findings{};
    Cause cause = Cause::Unknown;
    /// The best that any line has. Without one, the facts' times only give their order.
    Fact::Clock clock = Fact::Clock::None;
    bool kip848 = false;

    [[nodiscard]] bool hasBroker() const { return std::ranges::any_of(facts, &Fact::byBroker); }
    [[nodiscard]] bool timed() const { return clock != Fact::Clock::None; }
    /// Its consumers started, and nothing more happened.
    [[nodiscard]] bool isOnlyAStart() const {
        return rebalances.size() <= 1 &&
               std::ranges::count(findings, Claim::Kind::NoOffset, &Claim::kind) == std::ssize(findings);
    }
    /// All that speak for a cause: the findings, or else the rebalances.
    [[nodiscard]] std::vector<const Claim*> claimsOf(Cause sought) const;
    /// What its consumers last logged, under Kafka's names.
    [[nodiscard]] ConfigMap settings() const;
};

/// One for each group to which anything happened, the gravest first. The facts come in the order of their
/// lines.
std::vector<Incident> explain(Facts facts);

} // namespace lab::incident
