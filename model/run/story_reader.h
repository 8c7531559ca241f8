#pragma once

#include "model/run/rebalance_story.h"

#include <set>

namespace lab {

/// Sorts the stored events of one rebalance into its phases.
class StoryReader {
public:
    /// The mark's event must still be kept.
    static RebalanceStory read(const Run& run, const Mark& mark);
    /// Where its trigger lies.
    static Moment beginningOf(const Run& run, const Mark& mark);
    /// Whether `mark` is the round that hands out what the plan of `earlier` withheld.
    static bool continues(const Run& run, const Mark& mark, const Mark& earlier);

private:
    using Kind = RebalanceStory::Phase::Kind;

    StoryReader(const Run& run, const Mark& mark);
    /// What led to the mark, earliest first.
    static std::vector<const Event*> triggerOf(const Run& run, const Mark& mark);

    void see(const Event& event);
    void seeState(const event::GroupStateChanged& change, const Event& event);
    void seeMessage(const Message& message, const Event& event);
    void seeEarlierEnd(const Event& removal);
    void seeHeld(const Event& held);
    void seeHeartbeat(const Message& message, const Event& event);
    void seePlan(const event::AssignmentComputed& plan, const Event& event);
    void seeTarget(const event::TargetComputed& target, const Event& event);
    void seeAssigned(const event::PartitionsAssigned& assigned, const Event& event);
    void release(const Partitions& partitions, const Event& event);

    /// The last phase of this kind, or -1.
    [[nodiscard]] int find(Kind kind) const;
    void begin(Kind kind, Moment start);
    /// Before Resume.
    void plan(Kind kind);
    /// To the phase of this kind in the first round, and otherwise to the one under way.
    void add(const Event& event, std::optional<Kind> kind = {});
    [[nodiscard]] bool concerns(ConsumerId consumer) const {
        return !m_settled || m_resuming.contains(consumer);
    }

    const Run& m_run;
    RebalanceStory m_story;
    std::int64_t m_firstStep = 0;
    /// The last phase to have begun.
    int m_current = 0;
    int m_round = 1;
    ConsumerId m_leader;
    /// The coordinator has finished, and no further round is due.
    bool m_settled = false;
    bool m_roundDue = false;
    /// Those that are yet to take up their share.
    std::set<ConsumerId> m_resuming;
    /// Under the consumer protocol: what is yet to be given up, and by whom.
    std::map<TopicPartition, ConsumerId> m_unreleased;
    std::set<ConsumerId> m_removed;
    /// Those whose request to join is among the beats.
    std::set<ConsumerId> m_asked;
    std::map<ConsumerId, const Event*> m_assigned;
    /// Those that have revoked something and not said so yet, and those whose saying so awaits its answer.
    std::set<ConsumerId> m_revoked;
    std::set<ConsumerId> m_reporting;
};

} // namespace lab
