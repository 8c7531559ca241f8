#include "app/words/phrases.h"

#include "app/words/report_words.h"
#include "app/words/wording.h"
#include "model/run/causes.h"

#include <array>

namespace lab {
namespace {

template <class Enum, class... Texts>
QString pick(Enum value, const Texts&... texts) {
    return std::array{texts...}.at(static_cast<std::size_t>(value));
}

} // namespace

QString Phrases::of(const action::Process& action) {
    return pick(action.verb, tr("%1 was stopped"), tr("%1 was killed"), tr("%1 was started"),
                tr("%1 was restarted"), tr("%1's poll thread was hung"), tr("%1's poll thread was freed"),
                tr("A record was made to throw in %1"),
                action.fromCoordinator ? tr("%1 was cut off from its coordinator")
                                       : tr("%1 was cut off from the network"),
                tr("%1 was reconnected"))
        .arg(qs(action.consumer));
}

QString Phrases::of(const Action& action) {
    return std::visit(
        Overloaded{
            [](const action::Process& a) { return of(a); },
            [](const action::Add& a) { return tr("%1 was added to %2").arg(qs(a.consumer), qs(a.group)); },
            [](const action::Set& a) {
                return tr("The settings of %1 were changed").arg(qs(a.consumer + a.group));
            },
            [](const action::Produce& a) { return tr("Records were written to %1").arg(qs(a.topic)); },
            [](const action::SetRate& a) { return tr("The rate of %1 was changed").arg(qs(a.producer)); },
            [](const action::AddTopic& a) { return tr("The topic %1 was created").arg(qs(a.topic.name)); },
            [](const action::AddProducer& a) {
                return tr("The producer %1 was added").arg(qs(a.producer.name));
            },
            [](const action::AddGroup& a) { return tr("The group %1 was added").arg(qs(a.group)); },
            [](const action::SetCluster&) { return tr("The brokers' settings were changed"); },
            [](const action::SetTopic& a) { return tr("The settings of %1 were changed").arg(qs(a.topic)); },
            [](const action::AddPartitions& a) {
                return tr("%1 was grown to %2").arg(qs(a.topic), Names::partitionCount(a.total));
            },
            [](const action::Poison& a) { return tr("Record %1 was poisoned").arg(a.offset); },
            [](const action::RollingRestart& a) {
                return tr("A rolling restart of %1 was begun").arg(qs(a.group));
            },
            [](const action::SwitchProtocol& a) {
                return tr("The protocol of %1 was switched").arg(qs(a.group));
            },
            [](const action::Broker& a) {
                return pick(a.verb, tr("Broker %1 was killed"), tr("Broker %1 was started")).arg(a.broker);
            },
            [](const action::ResetOffsets& a) {
                return tr("A reset of %1's offsets was asked for").arg(qs(a.group));
            },
            [](const action::Intercept& a) {
                return (a.delay ? tr("A delay was set for %1's %2") : tr("A drop was set for %1's %2"))
                    .arg(qs(a.consumer), qs(name(a.api)));
            },
        },
        action);
}

QString Phrases::of(const Header& header) const {
    const QString text = (header.isResponse ? tr("The answer to %1's %2") : tr("%1's %2"))
                             .arg(m_names.of(header.client.consumer), qs(name(header.api)));
    return header.error == ErrorCode::None ? text
                                           : QStringLiteral("%1 (%2)").arg(text, qs(name(header.error)));
}

QString Phrases::of(const Event& event) const {
    const Names& n = m_names;
    return std::visit(
        Overloaded{
            [&](const event::ActionTaken& e) { return of(*e.action); },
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
                                       .arg(n.of(e.consumer), Wording::duration(*e.timeout))
                                 : tr("%1 lost touch with its coordinator").arg(n.of(e.consumer));
            },
            [&](const event::CoordinatorRegained& e) {
                return tr("%1 reached its coordinator again").arg(n.of(e.consumer));
            },
            [&](const event::LeadersMoved& e) {
                return e.reason == event::LeadersMoved::Reason::BrokerFenced
                           ? tr("The controller gave broker %1 up").arg(e.from)
                           : tr("Broker %1 got its partitions back").arg(e.to);
            },
            [&](const event::CoordinatorMoved& e) {
                return e.to == noBroker
                           ? tr("%1 was left without a coordinator").arg(n.of(e.group))
                           : tr("%1 was handed to broker %2").arg(n.of(e.group), QString::number(e.to));
            },
            [&](const event::RecordsExpired& e) {
                return tr("Retention deleted records that %1 had not read").arg(n.of(e.group));
            },
            [&](const event::ProcessStarted& e) {
                return (e.first ? tr("%1 started") : tr("%1 started as a new process")).arg(n.of(e.consumer));
            },
            [&](const event::StopRequested& e) { return tr("%1 was asked to stop").arg(n.of(e.consumer)); },
            [&](const event::ProcessEnded& e) {
                return (e.status == ProcessStatus::Stopped ? tr("%1's process ended")
                                                           : tr("%1's process died"))
                    .arg(n.of(e.consumer));
            },
            [&](const event::RestartScheduled& e) {
                return tr("The supervisor set out to restart %1").arg(n.of(e.consumer));
            },
            [&](const event::RecordFailed& e) {
                return tr("Record %1 of %2 threw in %3")
                    .arg(QString::number(e.record.offset), n.of(e.record.partition), n.of(e.consumer));
            },
            [&](const event::PollThreadHung& e) {
                return tr("%1's poll thread stuck").arg(n.of(e.consumer));
            },
            [&](const event::PollThreadResumed& e) {
                return tr("%1's poll thread came free").arg(n.of(e.consumer));
            },
            [&](const event::PollTimedOut& e) {
                return tr("%1 did not call poll() for %2")
                    .arg(n.of(e.consumer), Wording::duration(e.maxPollInterval));
            },
            [&](const event::ExceptionThrown& e) {
                return tr("%1 met %2").arg(n.of(e.consumer), qs(name(e.exception)));
            },
            [&](const event::RejoinNeeded& e) {
                if (e.api == Api::Metadata && e.error != ErrorCode::None)
                    return tr("%1, the leader, dropped its metadata, as no broker could be reached")
                        .arg(n.of(e.consumer));
                return (e.api == Api::Metadata       ? tr("%1, the leader, saw the new partitions")
                        : e.error == ErrorCode::None ? tr("%1 asked for a second round")
                        : e.error == ErrorCode::RebalanceInProgress
                            ? tr("%1 heard of the rebalance")
                            : tr("%1 learnt that the group had gone on without it"))
                    .arg(n.of(e.consumer));
            },
            [&](const event::AssignmentReceived& e) {
                return tr("%1 heard of its new assignment").arg(n.of(e.consumer));
            },
            [&](const event::CommitStarted& e) { return tr("%1 began a commit").arg(n.of(e.consumer)); },
            [&](const event::PartitionsRevoked& e) {
                return (e.lost ? tr("%1 reported %2 lost") : tr("%1 gave up %2"))
                    .arg(n.of(e.consumer), n.of(e.partitions));
            },
            [&](const event::PartitionsReleased& e) {
                return tr("%1 let go of everything").arg(n.of(e.consumer));
            },
            [&](const event::JoinAccepted& e) {
                return (e.leader ? tr("%1 became the leader of generation %2")
                                 : tr("%1 became a follower in generation %2"))
                    .arg(n.of(e.consumer), QString::number(e.generation));
            },
            [&](const event::AssignmentComputed& e) {
                return tr("%1 ran the %2 assignor").arg(n.of(e.consumer), qs(name(e.assignor)));
            },
            [&](const event::PartitionsAssigned& e) { return assigned(e, event.id); },
            [&](const event::PositionsSet& e) {
                return (e.reset ? tr("%1 had no usable offset, and began with %2")
                                : tr("%1 resumed from the last commit: %2"))
                    .arg(n.of(e.consumer), n.of(e.positions));
            },
            [&](const event::MemberAdded& e) { return tr("%1 joined the group").arg(n.of(e.consumer)); },
            [&](const event::MemberReplaced& e) {
                return tr("%1 took the place of the member with its instance id").arg(n.of(e.consumer));
            },
            [&](const event::MemberRemoved& e) { return removed(e); },
            [&](const event::RequestHeld& e) {
                return tr("The coordinator held %1's %2").arg(n.of(e.consumer), qs(name(e.api)));
            },
            [&](const event::InitialDelayStarted& e) {
                return (e.extended ? tr("More members had come, so it waited another %1")
                                   : tr("The coordinator waited %1 for more members"))
                    .arg(Wording::duration(e.delay));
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
            [&](const event::StaticMemberLeft& e) {
                return tr("%1 left for now, and kept its place").arg(n.of(e.consumer));
            },
            [&](const event::OffsetsReset& e) {
                return e.offsets.empty() ? tr("The reset found no offset to change")
                                         : tr("The offsets were reset: %1").arg(n.of(e.offsets));
            },
            [&](const event::OffsetsExpired& e) {
                return tr("The offsets of %1 expired").arg(n.of(e.group));
            },
            [&](const event::Reported& e) { return ReportWords::of(*e.report, m_run.names()); },
            [&](const event::GroupDeleted& e) {
                return tr("The empty group %1 was deleted").arg(n.of(e.group));
            },
            [&](const event::OffsetsCommitted& e) {
                return tr("%1 committed %2").arg(n.of(e.consumer), n.of(e.offsets));
            },
            [&](const event::RecordsAppended& e) { return tr("Records were appended: %1").arg(e.count); },
            [&](const event::BatchPolled& e) { return tr("poll() handed %1 a batch").arg(n.of(e.consumer)); },
            [&](const event::RecordsProcessed& e) {
                return tr("%1 processed records of %2").arg(n.of(e.consumer), n.of(e.records.partition));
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

QString Phrases::removed(const event::MemberRemoved& e) const {
    const QString who = m_names.of(e.consumer);
    if (e.reason == event::MemberRemoved::Reason::SessionExpired)
        return tr("%1's session expired: no heartbeat for %2").arg(who, Wording::duration(e.timeout));
    return pick(e.reason, tr("%1 left the group"), QString(),
                tr("%1 waited too long for its first generation"), tr("%1 did not rejoin in time"),
                tr("%1 sent no SyncGroup in time"), tr("The group had no room for %1"),
                tr("%1 did not let go in time"), tr("%1 was removed by hand"))
        .arg(who);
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
    if (e.exception != Exception::GroupMaxSizeReached)
        return {};
    const bool classic = setupAt(m_run.scenario(), time).consumerConfig(e.consumer).classic();
    return classic ? "group.max.size" : "group.consumer.max.size";
}

QString Phrases::settingBehind(const Event& event) const {
    using Reason = event::MemberRemoved::Reason;
    return std::visit(
        Overloaded{
            [](const event::MemberRemoved& e) -> QString {
                const bool late = e.reason == Reason::MissedJoin || e.reason == Reason::MissedSync ||
                                  e.reason == Reason::MissedRevocation;
                if (e.reason == Reason::SessionExpired)
                    return qs(settingName(e.sessionSetBy, "session.timeout.ms"));
                return late ? "max.poll.interval.ms" : e.reason == Reason::GroupFull ? "group.max.size" : "";
            },
            [&](const event::ExceptionThrown& e) { return settingBehind(e, event.time); },
            [](const event::PollTimedOut&) -> QString { return "max.poll.interval.ms"; },
            [](const event::InitialDelayStarted&) -> QString { return "group.initial.rebalance.delay.ms"; },
            [&](const event::RecordsExpired& e) { return retentionSetting(e.topic, event.time); },
            [](const event::OffsetsExpired&) -> QString { return "offsets.retention.minutes"; },
            [](const event::RestartScheduled&) -> QString { return "restart-after"; },
            [](const event::RecordFailed& e) {
                return "on-error: " + pick(e.reaction, QString("crash"), QString("close"),
                                           QString("skip-batch"), QString("skip-record"), QString("retry"));
            },
            [](const event::PositionsSet& e) -> QString {
                return e.reset ? "auto.offset.reset=" + qs(name(e.policy)) : "";
            },
            [](const event::RejoinNeeded& e) -> QString {
                return e.api == Api::Metadata && e.error == ErrorCode::None ? "metadata.max.age.ms" : "";
            },
            [](const event::LeadersMoved& e) -> QString {
                return e.reason == event::LeadersMoved::Reason::BrokerFenced ? "broker.session.timeout.ms"
                                                                             : "";
            },
            [](const auto&) { return QString(); },
        },
        event.data);
}

} // namespace lab
