#include "model/sim/consumer/client.h"

#include <algorithm>

namespace lab {
namespace {

/// How long close() waits for its last requests.
constexpr Time closeTimeout = 30s;

} // namespace

void Client::launch(const ConsumerConfig& config, const std::vector<TopicId>& subscription) {
    m_context.cancel(m_consumer.start);
    m_consumer.status = ProcessStatus::Running;
    m_consumer.failure.reset();
    ++m_consumer.incarnation;
    m_process = {.config = Shared(config), .subscription = subscription, .startedAt = m_context.now()};
    m_process.watchedTopics = subscription;
    m_process.identity.instanceId = config.instanceId;
    m_process.reconciler.interval = config.heartbeatInterval;
    if (!config.classic())
        m_process.identity.memberId = m_context.newClientMemberId();
    m_process.rejoinCause = m_context.record(
        event::ProcessStarted{m_consumer.id, m_consumer.incarnation == 1, config.instanceId.has_value()});
}

void Client::start(const ConsumerConfig& config, const std::vector<TopicId>& subscription) {
    launch(config, subscription);
    requestMetadata(false);
}

JoinGroupRequest Client::restore(const ConsumerConfig& config, const std::vector<TopicId>& subscription,
                                 const Shared<ClusterMetadata>& metadata, BrokerId coordinator, bool leader,
                                 const Partitions& assignment,
                                 const PerPartition<std::optional<Offset>>& committed) {
    launch(config, subscription);
    if (config.classic())
        m_process.identity.memberId = m_context.newMemberId(config.instanceId.value_or(config.clientId));
    JoinGroupRequest joined = joinRequest();
    onMetadata({metadata});
    m_process.coordinator = coordinator;
    m_process.leader = leader && config.classic();
    m_process.assignedWith = metadata;
    m_process.identity.generation = m_process.joinedGeneration = restoredGeneration(config.protocol);
    m_process.reconciler.everAssigned = true;
    m_process.reconciler.introduce = false;
    m_process.state = MemberState::Stable;
    m_process.rejoinNeeded = false;
    // Members that have run for a while do not heartbeat in step.
    startHeartbeats(std::chrono::milliseconds(1 + m_context.random().below(config.heartbeatInterval / 1ms)));
    takeAssignment(assignment);
    // Whichever assignor the group votes for has these owners to go by.
    for (const Assignor assignor : config.assignors)
        m_process.userData.remember(assignor, assignment, 1);
    for (AssignedPartition& each : m_process.assigned)
        each.position = each.fetchedTo = committed[each.partition].value_or(noOffset);
    drive();
    return joined;
}

void Client::stop(std::optional<Time> restartAfter, event::StopRequested::Change change) {
    m_consumer.restartAfter = restartAfter;
    m_process.stopRequested = true;
    bookWorkers();
    const Batch& batch = m_process.batch;
    m_process.stopCause = m_context.record(
        event::StopRequested{m_consumer.id, restartAfter.has_value(), change,
                             batch.size - batch.booked - m_consumer.unbooked(m_context.now()),
                             m_process.hung || m_process.retrying(), m_process.workers.size});
    drive();
}

void Client::abort() {
    if (!m_process.failing)
        end(ProcessStatus::Failed);
}

void Client::kill() {
    m_consumer.restartAfter.reset();
    end(ProcessStatus::Killed);
}

void Client::hang() {
    interruptStretch();
    if (m_process.inPoll())
        m_process.lastPoll = lastPassSince(m_process.waitingSince.value_or(m_context.now()));
    m_process.waitingSince.reset();
    m_process.hung = true;
    m_process.absenceCause = m_context.record(event::PollThreadHung{m_consumer.id, config().maxPollInterval});
}

void Client::resume() {
    m_process.hung = false;
    record(event::PollThreadResumed{m_consumer.id});
    drive();
}

void Client::setApp(const AppConfig& app) {
    interruptStretch();
    bookWorkers();
    m_consumer.app = app;
    recheckRecords();
}

bool Client::advanceClose() {
    switch (m_process.phase) {
    case PollPhase::Draining:
        if (m_process.workers.idle())
            m_process.phase = PollPhase::CloseCommit;
        return m_process.workers.idle();
    case PollPhase::CloseCommit:
        m_context.because(m_process.stopCause);
        setTimer(m_process.closeDeadline, std::min(closeTimeout, config().requestTimeout),
                 Alarm::Kind::CloseDeadline);
        m_process.phase = PollPhase::CloseRevoke;
        if (autoCommits())
            commit(CommitPurpose::AutoOnClose, positions());
        return true;
    case PollPhase::CloseRevoke:
        // Heartbeats end here.
        if (m_process.heartbeating()) {
            m_context.because(m_context.cause() == noEvent ? m_process.stopCause : m_context.cause());
            m_context.fallSilent(m_process.identity.memberId);
        }
        m_process.phase = PollPhase::CloseLeave;
        // A stop may overtake a rejoin whose callback has run already.
        if (m_process.preparation != JoinPreparation::Revoked)
            callRevoked(m_process.assignment(),
                        m_process.identity.generation <= joinEpoch || m_process.rebalancing());
        return true;
    case PollPhase::CloseLeave:
        m_process.phase = PollPhase::CloseWait;
        releasePartitions();
        leaveGroup();
        return true;
    default:
        if (m_process.pending.empty() || !m_context.isSet(m_process.closeDeadline))
            end(m_process.failing ? ProcessStatus::Failed : ProcessStatus::Stopped);
        return false;
    }
}

void Client::fail(Exception exception) {
    record(event::ExceptionThrown{m_consumer.id, exception, true});
    m_consumer.failure = exception;
    end(ProcessStatus::Failed);
}

void Client::failAtNextPoll(Exception exception) {
    m_process.fatal = m_process.fatal.value_or(exception);
    m_process.fatalCause = m_context.cause();
}

void Client::end(ProcessStatus status) {
    interruptStretch();
    abandon(m_process.batch.remaining);
    dropWorkers();
    // A static member is known by its instance id, even before its first JoinGroup is answered.
    const bool unknown = m_process.identity.memberId.empty() && !m_process.joinInFlight;
    const bool isStatic = config().instanceId.has_value();
    record(event::ProcessEnded{m_consumer.id, status, isStatic,
                               m_process.leftGroup ||
                                   (unknown && (!isStatic || m_process.assignedGeneration == noGeneration)),
                               config().sessionTimeout});
    m_context.fallSilent(m_process.identity.memberId);
    for (Timer* timer :
         {&m_process.stretch, &m_process.closeDeadline, &m_process.metadataStale, &m_process.heartbeat,
          &m_process.pollDeadline, &m_process.autoCommit, &m_process.requestTimeout, &m_process.backoff,
          &m_process.commitDeadline, &m_process.nextPass, &m_process.resetRetry})
        m_context.cancel(*timer);
    m_process = {};
    m_consumer.status = status;
}

} // namespace lab
