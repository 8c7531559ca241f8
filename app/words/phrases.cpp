#include "app/words/phrases.h"

#include "app/words/action_words.h"
#include "app/words/removal_words.h"
#include "app/words/report_words.h"
#include "app/words/wording.h"
#include "model/core/scenario/fields.h"
#include "model/run/causes.h"

namespace lab {

QString Phrases::of(const Header& header) const {
    const QString text = (header.isResponse ? tr("The answer to %1's %2") : tr("%1's %2"))
                             .arg(m_names.of(header.client.consumer), qs(name(header.api)));
    return header.error == ErrorCode::None ? text
                                           : QStringLiteral("%1 (%2)").arg(text, qs(name(header.error)));
}

Phrase Phrases::of(const Event& event) const {
    const Names& n = m_names;
    const QString who = subjectOf(event).valid() ? n.of(subjectOf(event)) : QString();
    const QString group = groupOf(event).valid() ? n.of(groupOf(event)) : QString();
    return std::visit<Phrase>(
        Overloaded{
            [&](const event::ActionTaken& e) { return ActionWords::of(*e.action).phrase; },
            [&](const event::ActionRefused& e) {
                return tr("An action was refused: %1").arg(Wording::problem(e.problem));
            },
            [&](const event::MessageSent& e) { return tr("%1 was sent").arg(of(e.message->header)); },
            [&](const event::MessageArrived& e) {
                return (e.delivered ? tr("%1 arrived") : tr("%1 found nobody there")).arg(of(e.header));
            },
            [&](const event::MessageDropped& e) { return tr("%1 was dropped").arg(of(e.header)); },
            [&](const event::MessageDelayed& e) {
                return tr("%1 was held up for %2").arg(of(e.header), Wording::duration(e.delay));
            },
            [&](const event::CoordinatorLost& e) {
                return e.timeout ? tr("%1 gave up waiting for its coordinator after %2")
                                       .arg(who, Wording::duration(*e.timeout))
                                 : tr("%1 lost touch with its coordinator").arg(who);
            },
            [&](const event::CoordinatorRegained&) {
                return tr("%1 reached its coordinator again").arg(who);
            },
            [&](const event::LeadersMoved& e) {
                return e.reason == event::LeadersMoved::Reason::BrokerFenced
                           ? Phrase(tr("The controller gave broker %1 up").arg(e.from),
                                    "broker.session.timeout.ms")
                           : tr("Broker %1 got its partitions back").arg(e.to);
            },
            [&](const event::CoordinatorMoved& e) {
                return e.to == noBroker ? tr("%1 was left without a coordinator").arg(group)
                                        : tr("%1 was handed to broker %2").arg(group, QString::number(e.to));
            },
            [&](const event::RecordsExpired& e) {
                return Phrase(tr("Retention deleted records that %1 had not read").arg(group),
                              retentionSetting(e.topic, event.time));
            },
            [&](const event::ProcessStarted& e) {
                return (e.first ? tr("%1 started") : tr("%1 started as a new process")).arg(who);
            },
            [&](const event::StopRequested&) { return tr("%1 was asked to stop").arg(who); },
            [&](const event::ProcessEnded& e) {
                return (e.status == ProcessStatus::Stopped ? tr("%1's process ended")
                                                           : tr("%1's process died"))
                    .arg(who);
            },
            [&](const event::RestartScheduled&) {
                return Phrase(tr("The supervisor set out to restart %1").arg(who), "restart-after");
            },
            [&](const event::RecordFailed& e) {
                const bool sentOn = e.handling && !e.handling->deadLetters.empty();
                return Phrase((sentOn ? tr("Record %1 of %2 threw in %3, and became a dead letter")
                                      : tr("Record %1 of %2 threw in %3"))
                                  .arg(QString::number(e.record.offset), n.of(e.record.partition), who),
                              e.handling ? "retries" : "on-error: " + qs(name(e.reaction)));
            },
            [&](const event::PollThreadHung& e) {
                return (e.frozenFor ? tr("%1's process froze") : tr("%1's poll thread stuck")).arg(who);
            },
            [&](const event::PollThreadResumed&) { return tr("%1's poll thread came free").arg(who); },
            [&](const event::DrainStarted&) {
                return Phrase(tr("%1 waited for its workers").arg(who), "drain-on-revoke");
            },
            [&](const event::PodChanged& e) {
                using enum event::PodChanged::Change;
                return (e.change == Created       ? tr("Kubernetes created a pod for %1")
                        : e.change == Ready       ? tr("The pod of %1 became ready")
                        : e.change == Terminating ? tr("Kubernetes began to end the pod of %1")
                        : e.change == Unhealthy   ? tr("%1 failed its liveness probe")
                        : e.change == Restarting  ? tr("Kubernetes set out to restart %1")
                                                  : tr("The pod of %1 was gone"))
                    .arg(who);
            },
            [&](const event::Scaled& e) {
                return Phrase((e.lag ? tr("The autoscaler went from %1 pods to %2")
                                     : tr("The pods were scaled from %1 to %2"))
                                  .arg(e.from)
                                  .arg(e.to),
                              e.lag ? "lagThreshold" : "");
            },
            [&](const event::RolloutDone&) { return tr("The rollout ended"); },
            [&](const event::StopTimedOut& e) {
                return Phrase(tr("%1 did not close within %2").arg(who, Wording::duration(e.timeout)),
                              e.sigkill ? "terminationGracePeriodSeconds" : "shutdown-timeout");
            },
            [&](const event::PollTimedOut& e) {
                return Phrase(
                    tr("%1 did not call poll() for %2").arg(who, Wording::duration(e.maxPollInterval)),
                    "max.poll.interval.ms");
            },
            [&](const event::ExceptionThrown& e) {
                return Phrase(tr("%1 met %2").arg(who, qs(name(e.exception))), settingBehind(e, event.time));
            },
            [&](const event::RejoinNeeded& e) { return rejoins(e); },
            [&](const event::AssignmentReceived&) { return tr("%1 heard of its new assignment").arg(who); },
            [&](const event::CommitStarted&) { return tr("%1 began a commit").arg(who); },
            [&](const event::PartitionsRevoked& e) {
                return (e.lost ? tr("%1 reported %2 lost") : tr("%1 gave up %2"))
                    .arg(who, n.of(e.partitions));
            },
            [&](const event::PartitionsReleased&) { return tr("%1 let go of everything").arg(who); },
            [&](const event::JoinAccepted& e) {
                return (e.leader ? tr("%1 became the leader of generation %2")
                                 : tr("%1 became a follower in generation %2"))
                    .arg(who, QString::number(e.generation));
            },
            [&](const event::AssignmentComputed& e) {
                return tr("%1 ran the %2 assignor").arg(who, qs(name(e.assignor)));
            },
            [&](const event::PartitionsAssigned& e) { return assigned(e, event.id); },
            [&](const event::PositionsSet& e) {
                return e.reset
                           ? Phrase(
                                 tr("%1 had no usable offset, and began with %2").arg(who, n.of(e.positions)),
                                 "auto.offset.reset=" + qs(name(e.policy)))
                           : tr("%1 resumed from the last commit: %2").arg(who, n.of(e.positions));
            },
            [&](const event::MemberAdded&) { return tr("%1 joined the group").arg(who); },
            [&](const event::MemberReplaced&) {
                return tr("%1 took the place of the member with its instance id").arg(who);
            },
            [&](const event::MemberRemoved& e) {
                const RemovalWords words = RemovalWords::of(e, who);
                return Phrase(words.phrase, words.setting);
            },
            [&](const event::RequestHeld& e) {
                return tr("The coordinator held %1's %2").arg(who, qs(name(e.api)));
            },
            [&](const event::InitialDelayStarted& e) {
                return Phrase((e.extended ? tr("More members had come, so it waited another %1")
                                          : tr("The coordinator waited %1 for more members"))
                                  .arg(Wording::duration(e.delay)),
                              "group.initial.rebalance.delay.ms");
            },
            [&](const event::GroupStateChanged& e) { return changed(e); },
            [&](const event::AssignmentStored& e) {
                return tr("The plan of generation %1 was stored").arg(e.generation);
            },
            [&](const event::GroupEpochBumped& e) { return tr("The group epoch rose to %1").arg(e.epoch); },
            [&](const event::TargetComputed& e) {
                return tr("The coordinator computed the target of epoch %1").arg(e.epoch);
            },
            [&](const event::MemberReconciled& e) { return reconciled(e); },
            [&](const event::GroupConverted& e) {
                return Phrase((e.to == GroupProtocol::Classic ? tr("%1 became a classic group again")
                                                              : tr("%1 was converted to KIP-848"))
                                  .arg(group),
                              "group.consumer.migration.policy");
            },
            [&](const event::OffsetsDeleted&) { return tr("Offsets of %1 were deleted").arg(group); },
            [&](const event::SharesComputed& e) {
                return tr("The coordinator computed the target of epoch %1").arg(e.epoch);
            },
            [&](const event::ShareMemberUpdated& e) {
                return tr("%1 moved up to epoch %2").arg(who, QString::number(e.epoch));
            },
            [&](const event::RecordsAcquired& e) {
                return tr("%1 acquired %2 for delivery %3")
                    .arg(who, n.of(e.records), QString::number(e.delivery));
            },
            [&](const event::RecordsAcknowledged& e) {
                return tr("%1 acknowledged %2").arg(who, n.of(e.records));
            },
            [&](const event::RecordsReleased& e) {
                return e.reason == event::RecordsReleased::Reason::LockExpired
                           ? Phrase(tr("%1's lock on %2 expired").arg(who, n.of(e.records)),
                                    "share.record.lock.duration.ms")
                           : tr("The broker made %1 available again").arg(n.of(e.records));
            },
            [&](const event::RecordsArchived& e) {
                return e.rejected ? tr("%1 rejected %2").arg(who, n.of(e.records))
                                  : Phrase(tr("The broker gave up on %1").arg(n.of(e.records)),
                                           "share.delivery.count.limit");
            },
            [&](const event::AcknowledgementFailed& e) {
                return tr("The broker refused %1's acknowledgement of %2").arg(who, n.of(e.records));
            },
            [&](const event::StaticMemberLeft&) {
                return tr("%1 left for now, and kept its place").arg(who);
            },
            [&](const event::OffsetsReset& e) {
                return e.offsets.empty() ? tr("The reset found no offset to change")
                                         : tr("The offsets were reset: %1").arg(n.of(e.offsets));
            },
            [&](const event::Reported& e) { return ReportWords::of(*e.report, Names(m_run.names())); },
            [&](const event::OffsetsExpired&) {
                return Phrase(tr("The offsets of %1 expired").arg(group), "offsets.retention.minutes");
            },
            [&](const event::GroupDeleted&) { return tr("The empty group %1 was deleted").arg(group); },
            [&](const event::OffsetsCommitted& e) { return tr("%1 committed %2").arg(who, n.of(e.offsets)); },
            [&](const event::RecordsAppended& e) { return tr("Records were appended: %1").arg(e.count); },
            [&](const event::BatchPolled&) { return tr("poll() handed %1 a batch").arg(who); },
            [&](const event::RecordsProcessed& e) {
                return tr("%1 processed records of %2").arg(who, n.of(e.records.partition));
            },
        },
        event.data);
}

QString Phrases::assigned(const event::PartitionsAssigned& e, EventId id) const {
    const QString who = m_names.of(e.consumer);
    const Event* earlier = lastEvent<event::PartitionsAssigned>(
        m_run, id,
        [&](const event::PartitionsAssigned& other, const Event&) { return other.consumer == e.consumer; });
    const Event* before = m_run.event(id) ? m_run.event(m_run.event(id)->cause) : nullptr;
    if (const auto* revoked = before ? before->as<event::PartitionsRevoked>() : nullptr;
        revoked && e.partitions.empty())
        return tr("%1 gave up %2").arg(who, m_names.of(revoked->partitions));
    if (e.partitions.empty())
        return e.held.empty() ? tr("%1 was given no partition").arg(who)
                              : tr("%1 kept %2").arg(who, m_names.of(e.held));
    const Partitions gained =
        earlier ? without(e.partitions, earlier->as<event::PartitionsAssigned>()->held) : e.partitions;
    if (gained.empty())
        return tr("%1 got %2 back").arg(who, m_names.of(e.partitions));
    return (earlier ? tr("%2 moved to %1") : tr("%1 was given %2")).arg(who, m_names.of(gained));
}

Phrase Phrases::rejoins(const event::RejoinNeeded& e) const {
    const QString who = m_names.of(e.consumer);
    if (e.api == Api::Metadata && e.error == ErrorCode::None)
        return {tr("%1 saw that the partitions had changed").arg(who), "metadata.max.age.ms"};
    if (e.api == Api::Metadata)
        return tr("%1, the leader, dropped its metadata, as no broker could be reached").arg(who);
    if (e.error == ErrorCode::None)
        return tr("%1 asked for a second round").arg(who);
    return e.error == ErrorCode::RebalanceInProgress
               ? tr("%1 heard of the rebalance").arg(who)
               : tr("%1 learnt that the group had gone on without it").arg(who);
}

QString Phrases::changed(const event::GroupStateChanged& e) const {
    if (e.to == GroupState::CompletingRebalance)
        return tr("Generation %1 began").arg(e.generation);
    const bool begins = e.to == GroupState::PreparingRebalance || e.to == GroupState::Assigning;
    return begins ? tr("%1 began to rebalance").arg(m_names.of(e.group))
                  : tr("%1 became %2").arg(m_names.of(e.group), qs(name(e.to)));
}

QString Phrases::reconciled(const event::MemberReconciled& e) const {
    const QString who = m_names.of(e.consumer);
    if (!e.revoking.empty())
        return tr("%1 was told to give up %2").arg(who, m_names.of(e.revoking));
    if (!e.released.empty())
        return tr("%1 confirmed that it had let go of %2").arg(who, m_names.of(e.released));
    return e.granted.empty() ? tr("%1 moved up to epoch %2").arg(who, QString::number(e.epoch))
                             : tr("%1 was granted %2").arg(who, m_names.of(e.granted));
}

/// The topic's own setting, or else the one of the brokers that held at the time.
QString Phrases::retentionSetting(TopicId topic, Time time) const {
    const Setup setup = setupAt(m_run.scenario(), time);
    ConfigMap own;
    applyPatch(own, setup.topics()[topic].config);
    for (const std::string& key : brokerSynonyms("retention.ms"))
        if (!own.contains("retention.ms") && setup.brokerConfig().contains(key))
            return qs(key);
    return "retention.ms";
}

QString Phrases::settingBehind(const event::ExceptionThrown& e, Time time) const {
    if (e.exception == Exception::InvalidSessionTimeout)
        return "session.timeout.ms";
    if (e.exception == Exception::GroupIdNotFound)
        return "group.consumer.migration.policy";
    if (e.exception != Exception::GroupMaxSizeReached)
        return {};
    const GroupProtocol protocol = setupAt(m_run.scenario(), time).consumerConfig(e.consumer).protocol;
    return protocol == GroupProtocol::Classic ? "group.max.size"
                                              : "group." + qs(name(protocol)) + ".max.size";
}

} // namespace lab
