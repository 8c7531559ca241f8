#include "model/sim/client/kafka_client.h"

#include "model/core/assignors/sticky.h"

#include <utility>

namespace lab {

std::optional<Exception> ClassicJoiner::fatalAtJoin(ErrorCode error) {
    constexpr std::array fatal{
        std::pair(ErrorCode::FencedInstanceId, Exception::FencedInstanceId),
        std::pair(ErrorCode::InconsistentGroupProtocol, Exception::InconsistentGroupProtocol),
        std::pair(ErrorCode::InvalidSessionTimeout, Exception::InvalidSessionTimeout),
        std::pair(ErrorCode::GroupMaxSizeReached, Exception::GroupMaxSizeReached),
    };

    const auto found = std::ranges::find(fatal, error, &std::pair<ErrorCode, Exception>::first);
    return found == fatal.end() ? std::nullopt : std::optional(found->second);
}

void ClassicJoiner::sendJoin() {
    m_member.state = MemberState::PreparingRebalance;
    m_state.joinInFlight = true;
    m_member.leftGroup = false;
    const Subscription subscription{client().subscription, held(), m_member.identity.generation,
                                    m_state.userData};
    network().sendToCoordinator(Api::JoinGroup, false,
                                JoinGroupRequest{m_member.identity, config().clientId,
                                                 config().sessionTimeout, config().maxPollInterval,
                                                 config().assignors, subscription, !config().rdkafka});
}

void ClassicJoiner::acceptJoin(const JoinGroupResponse& joined) {
    m_member.state = MemberState::CompletingRebalance;
    m_member.identity.memberId = joined.memberId;
    m_member.identity.generation = m_state.joinedGeneration = joined.generation;
    m_state.assignor = joined.protocol;
    m_state.leader = joined.leader == joined.memberId;
    record(event::JoinAccepted{host().id, joined.generation, m_state.leader, joined.skipAssignment});
}

void ClassicJoiner::restore(bool leader, const Partitions& assignment) {
    m_member.identity.memberId = m_context.newMemberId(config().instanceId.value_or(config().clientId));
    m_state.leader = leader;
    m_state.assignedWith = client().network.metadata;
    m_state.joinedGeneration = restoredGeneration(GroupProtocol::Classic);
    settle(m_state.joinedGeneration);
    takeAssignment(assignment, m_state.joinedGeneration);
    // Whichever assignor the group votes for has these owners to go by.
    for (const Assignor assignor : config().assignors)
        m_state.userData.remember(assignor, assignment, m_state.joinedGeneration);
}

void ClassicJoiner::sync(const JoinGroupResponse& joined) {
    // The leader assigns topics that only others subscribe to as well, so it has to learn their sizes.
    std::vector<TopicId>& watched = m_state.watchedTopics;
    bool stale = false;
    for (const MemberSubscription& member : joined.members) {
        for (const TopicId topic : member.subscription.topics) {
            const auto place = std::ranges::lower_bound(watched, topic);
            const bool known = place != watched.end() && *place == topic;
            stale = stale || !known || topic.index >= client().network.metadata->count();
            if (!known)
                watched.insert(place, topic);
        }
    }
    if (stale) {
        m_state.awaitingMetadata = Shared(joined);
        return network().requestMetadata(false);
    }
    SyncGroupRequest request{m_member.identity, {}};
    m_state.assignedWith = client().network.metadata;
    if (m_state.leader && !joined.skipAssignment) {
        request.assignments = config().rdkafka && joined.protocol == Assignor::CooperativeSticky
                                  ? sticky::assignAsRdKafka(joined.members, *client().network.metadata)
                                  : assign(joined.protocol, joined.members, *client().network.metadata);
        record(event::AssignmentComputed{
            host().id, joined.protocol, request.assignments,
            leftOut(request.assignments, joined.members, *client().network.metadata)});
    }
    network().sendToCoordinator(Api::SyncGroup, false, std::move(request));
}

void ClassicJoiner::onMetadata() {
    if (const auto joined = std::exchange(m_state.awaitingMetadata, {}))
        sync(*joined);
}

bool ClassicJoiner::subscribesTo(const Partitions& partitions) const {
    return std::ranges::all_of(partitions, [&](TopicPartition each) {
        return std::ranges::binary_search(client().subscription, each.topic);
    });
}

/// Nobody tells a classic group of new partitions. Its leader finds them when it refreshes its metadata.
void ClassicJoiner::watchPartitionCounts() {
    if (!m_state.leader || !m_state.assignedWith || m_state.assignedWith == client().network.metadata)
        return;
    const Shared<ClusterMetadata> before = std::exchange(m_state.assignedWith, client().network.metadata);
    const auto grew = [&](TopicId topic) {
        return topic.index < before->count() &&
               (*before)[topic].partitions() != (*client().network.metadata)[topic].partitions();
    };
    if (std::ranges::any_of(m_state.watchedTopics, grew)) {
        m_context.because(client().network.metadataCause);
        requestRejoin(Api::Metadata, ErrorCode::None);
    }
}

bool ClassicJoiner::readsThroughRebalance() const {
    return config().cooperative();
}

} // namespace lab
