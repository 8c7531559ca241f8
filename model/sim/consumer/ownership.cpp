#include "model/sim/consumer/client.h"

#include "model/core/base/java.h"

#include <algorithm>
#include <utility>

namespace lab {

/// The member holds on until the callback has returned, so that the callback can still commit.
bool Client::revokeWhatMoves(JoinOutcome& outcome) {
    if (outcome.error != ErrorCode::None || m_process.state != MemberState::Stable ||
        !m_process.subscribesTo(outcome.assignment))
        return true;
    const Partitions moving = without(m_process.assignment(), outcome.assignment);
    if (moving.empty())
        return true;
    outcome.revoked = true;
    m_context.because(outcome.cause);
    callRevoked(moving, false);
    outcome.cause = m_context.cause();
    return !m_process.awaitedCommit;
}

/// What it already held keeps its position and its fetched records.
void Client::takeAssignment(const Partitions& partitions) {
    Partitions added;
    std::vector<AssignedPartition> next;
    for (const TopicPartition partition : partitions) {
        if (const AssignedPartition* kept = findAssigned(partition)) {
            next.push_back(*kept);
            continue;
        }
        next.push_back({partition, leaderIn(*m_process.metadata, partition)});
        next.back().hash =
            java::topicPartitionHash((*m_process.metadata)[partition.topic].name, partition.partition);
        if (next.back().leader == noBroker)
            requestMetadata(true);
        added.push_back(partition);
    }
    const auto before = std::exchange(m_process.assigned, std::move(next));
    for (const std::size_t place : std::exchange(m_process.buffered, {}))
        if (const AssignedPartition* kept = findAssigned(before[place].partition))
            m_process.buffered.push_back(static_cast<std::size_t>(kept - m_process.assigned.data()));

    m_process.positionsKnown =
        std::ranges::count(m_process.assigned, noOffset, &AssignedPartition::position) == 0;
    m_process.assignedGeneration = m_process.joinedGeneration;
    m_process.userData.remember(m_process.protocol, partitions, m_process.assignedGeneration);
    record(event::PartitionsAssigned{m_consumer.id, std::move(added), m_process.assignedGeneration,
                                     partitions, config().style()});
    restartAutoCommit();
}

void Client::callRevoked(const Partitions& partitions, bool lost) {
    if (partitions.empty())
        return;
    record(
        event::PartitionsRevoked{m_consumer.id, partitions, lost, config().style() != RebalanceStyle::Eager});
    if (!lost && m_consumer.app.commitOnRevoke)
        commit(CommitPurpose::OnRevoke, positions());
}

void Client::releasePartitions() {
    if (m_process.assigned.empty())
        return;
    m_process.assigned.clear();
    m_process.buffered.clear();
    record(event::PartitionsReleased{m_consumer.id});
}

} // namespace lab
