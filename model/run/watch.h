#pragma once

#include "model/run/recording.h"

namespace lab {

/// How a real group stood when its cluster was asked.
struct GroupSample {
    struct Member {
        std::string id;
        std::string instanceId{};
        std::string clientId{};
        std::string host{};
        std::vector<NamedPartition> assignment{};

        bool operator==(const Member&) const = default;
    };
    struct Offsets {
        Offset committed = noOffset;
        Offset end = noOffset;
    };

    Time at{};
    GroupState state = GroupState::Empty;
    GroupProtocol protocol = GroupProtocol::Classic;
    std::string assignor{};
    std::vector<Member> members{};
    /// By topic, for every partition of it.
    std::map<std::string, std::vector<Offsets>> topics{};
};

/// A live group, as a run that grows with each sample. It knows nothing of what happened between two.
class Watch final : public Recording {
public:
    explicit Watch(const std::string& group);

    /// Takes the next sample, or says which of the lab's limits it would break.
    Verdict add(GroupSample sample);
    /// The last one up to that time, or else the first. There must be one.
    [[nodiscard]] const GroupSample& sampleAt(Time time) const;
    [[nodiscard]] bool empty() const { return m_samples.empty(); }

    [[nodiscard]] Snapshot snapshotAt(Moment moment) const override;

private:
    /// Adds the topics, partitions and members that are new, and gives each member's id its place.
    Verdict makeRoom(const GroupSample& sample, Scenario& scenario,
                     std::map<std::string, ConsumerId>& places) const;
    [[nodiscard]] std::vector<TimedReport> changes(const GroupSample& sample,
                                                   const std::map<std::string, ConsumerId>& places) const;
    void thin();

    std::deque<GroupSample> m_samples;
    /// Of the last sample, by member id.
    std::map<std::string, ConsumerId> m_places;
};

} // namespace lab
