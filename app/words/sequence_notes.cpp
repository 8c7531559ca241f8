#include "app/words/sequence_notes.h"

#include "app/words/action_words.h"
#include "app/words/removal_words.h"
#include "app/words/report_words.h"
#include "app/words/wording.h"
#include "model/core/scenario/fields.h"

#include <ranges>

namespace lab {

namespace {

using Label = SequenceLabel;
using Tone = SequenceLabel::Tone;

Label note(Tone tone, const QString& text, const QString& detail = {}, bool timed = false) {
    return {text, detail, tone, timed};
}

Label timer(Tone tone, const QString& text, const QString& detail = {}) {
    return note(tone, text, detail, true);
}

Label across(Label label) {
    label.across = true;
    return label;
}

} // namespace

SequenceLabel SequenceNotes::of(const Event& event) const {
    const ConsumerId subject = subjectOf(event);
    const QString who = subject.valid() ? m_names.of(subject) : QString();
    Label label = std::visit(
        Overloaded{
            [&](const event::ActionTaken& e) {
                return across(note(Tone::Act, ActionWords::of(*e.action).label));
            },
            [&](const event::ActionRefused& e) {
                return across(note(Tone::Danger, ActionWords::of(*e.action).label, tr("refused")));
            },
            [&](const event::ProcessStarted& e) {
                return note(Tone::Act, tr("starts"), e.isStatic ? tr("static") : QString());
            },
            [&](const event::StopRequested& e) {
                return note(Tone::Act, e.restarting ? tr("asked to restart") : tr("asked to stop"));
            },
            [&](const event::ProcessEnded& e) {
                if (e.status == ProcessStatus::Stopped)
                    return note(Tone::Plain, tr("closed"));
                return note(Tone::Danger, e.status == ProcessStatus::Killed ? tr("killed") : tr("failed"));
            },
            [&](const event::PollThreadHung& e) {
                return note(Tone::Danger, e.frozenFor ? tr("freezes") : tr("hangs"));
            },
            [&](const event::DrainStarted&) { return note(Tone::Act, tr("waits for its workers")); },
            [&](const event::PodChanged& e) {
                return note(e.change == event::PodChanged::Change::Unhealthy ? Tone::Danger : Tone::Act,
                            tr("pod: %1").arg(qs(name(e.change))));
            },
            [&](const event::Scaled& e) {
                return note(Tone::Act, tr("pods: %1 → %2").arg(e.from).arg(e.to));
            },
            [&](const event::RolloutDone&) { return note(Tone::Act, tr("rollout done")); },
            [&](const event::PollThreadResumed&) { return note(Tone::Act, tr("resumes")); },
            [&](const event::StopTimedOut& e) {
                return timer(Tone::Danger, tr("not closed within %1").arg(Wording::duration(e.timeout)),
                             e.sigkill ? "terminationGracePeriodSeconds" : "shutdown-timeout");
            },
            [&](const event::PollTimedOut& e) {
                return timer(Tone::Danger, tr("no poll() for %1").arg(Wording::duration(e.maxPollInterval)),
                             "max.poll.interval.ms");
            },
            [&](const event::ExceptionThrown& e) {
                return note(Tone::Danger, qs(name(e.exception)),
                            e.onlyLogged ? tr("only logged") : QString());
            },
            [&](const event::RejoinNeeded& e) {
                return e.busy ? note(Tone::Rebalancing, tr("must rejoin"), tr("but is not in poll()"))
                              : Label();
            },
            [&](const event::PartitionsRevoked& e) {
                return note(e.lost ? Tone::Danger : Tone::Rebalancing, e.lost ? tr("lost") : tr("revoked"),
                            m_names.of(e.partitions));
            },
            [&](const event::AssignmentComputed& e) {
                return note(Tone::Plain, tr("runs %1").arg(qs(name(e.assignor))),
                            e.withheld.empty() ? QString() : tr("withholds %1").arg(m_names.of(e.withheld)));
            },
            [&](const event::PartitionsAssigned& e) {
                if (e.partitions.empty())
                    return e.held.empty() ? note(Tone::Plain, tr("assigned nothing"))
                                          : note(Tone::Plain, tr("keeps"), m_names.of(e.held));
                return note(Tone::Plain, tr("assigned"), m_names.of(e.partitions));
            },
            [&](const event::PositionsSet& e) {
                if (e.repeats > 0)
                    return note(Tone::Duplicate, tr("will repeat records"), Names::number(e.repeats));
                return e.reset ? note(Tone::Plain, tr("resets to %1").arg(qs(name(e.policy))),
                                      m_names.of(e.positions))
                               : Label();
            },
            [&](const event::MemberReplaced&) {
                return note(Tone::Plain, tr("%1 takes over the static place").arg(who));
            },
            [&](const event::MemberRemoved& e) {
                const QString why = RemovalWords::of(e, who).note;
                return note(why.isEmpty() ? Tone::Plain : Tone::Danger, tr("removes %1").arg(who), why,
                            e.timeout > 0s);
            },
            [&](const event::InitialDelayStarted& e) {
                return timer(Tone::Rebalancing, (e.extended ? tr("waits %1 more") : tr("waits %1 for others"))
                                                    .arg(Wording::duration(e.delay)));
            },
            [&](const event::GroupStateChanged& e) {
                const Tone tone = e.to == GroupState::Stable  ? Tone::Stable
                                  : e.to == GroupState::Empty ? Tone::Plain
                                                              : Tone::Rebalancing;
                // The consumer protocol has epochs instead, which rows of their own tell.
                const bool numbered =
                    e.to == GroupState::CompletingRebalance || e.from == GroupState::CompletingRebalance;
                return note(tone, qs(name(e.to)),
                            numbered ? tr("generation %1").arg(e.generation) : QString());
            },
            [&](const event::CoordinatorLost& e) {
                return note(Tone::Danger, tr("loses its coordinator"),
                            e.timeout ? tr("no answer in %1").arg(Wording::duration(*e.timeout)) : QString(),
                            e.timeout.has_value());
            },
            [&](const event::CoordinatorRegained& e) {
                return note(Tone::Plain, tr("reaches its coordinator"), tr("broker %1").arg(e.broker));
            },
            [&](const event::LeadersMoved& e) {
                if (e.to == noBroker)
                    return across(note(Tone::Danger, tr("No broker is left to lead")));
                return across(note(Tone::Act, tr("Partition leaders move"),
                                   e.from == noBroker ? tr("to broker %1").arg(e.to)
                                                      : tr("from broker %1 to %2").arg(e.from).arg(e.to)));
            },
            [&](const event::CoordinatorMoved& e) {
                if (e.to == noBroker)
                    return note(Tone::Danger, tr("no coordinator"));
                return note(Tone::Rebalancing, tr("moves to broker %1").arg(e.to),
                            e.rolledBack ? tr("forgets the rebalance") : QString());
            },
            [&](const event::RecordsExpired& e) {
                return across(timer(Tone::Danger, tr("Retention deletes unread records"),
                                    qs(m_setup.topics()[e.topic].name)));
            },
            [&](const event::RestartScheduled& e) {
                return timer(Tone::Act, tr("restart in %1").arg(Wording::duration(e.after)));
            },
            [&](const event::RecordFailed& e) {
                const QString record = m_names.of(std::vector{e.record});
                return note(Tone::Danger, tr("throws"),
                            e.abandoned > 0 ? tr("on %1, dropping %2").arg(record, Names::number(e.abandoned))
                                            : tr("on %1").arg(record));
            },
            [&](const event::GroupEpochBumped& e) {
                return note(Tone::Rebalancing, tr("group epoch %1").arg(e.epoch));
            },
            [&](const event::TargetComputed& e) {
                return note(Tone::Rebalancing, tr("target of epoch %1").arg(e.epoch),
                            e.moving.empty() ? qs(name(e.assignor))
                                             : tr("moves %1").arg(m_names.of(e.moving)));
            },
            [&](const event::MemberReconciled& e) {
                if (!e.revoking.empty())
                    return note(Tone::Rebalancing, tr("%1 must revoke").arg(who), m_names.of(e.revoking));
                if (!e.awaited.empty())
                    return note(Tone::Rebalancing, tr("%1 waits for").arg(who), m_names.of(e.awaited));
                return e.released.empty()
                           ? Label()
                           : note(Tone::Plain, tr("%1 has released").arg(who), m_names.of(e.released));
            },
            [&](const event::GroupConverted& e) {
                return note(Tone::Rebalancing, e.to == GroupProtocol::Classic ? tr("converts back to classic")
                                                                              : tr("converts to KIP-848"));
            },
            [&](const event::OffsetsDeleted& e) {
                return note(Tone::Act, tr("offsets deleted"), m_names.of(e.partitions));
            },
            [&](const event::SharesComputed& e) {
                return note(Tone::Plain, tr("target of epoch %1").arg(e.epoch), "simple");
            },
            [&](const event::RecordsAcquired& e) {
                return e.delivery == 1 ? Label()
                                       : note(Tone::Duplicate,
                                              tr("delivery %1 to %2").arg(QString::number(e.delivery), who),
                                              m_names.of(e.records));
            },
            [&](const event::RecordsReleased& e) {
                return e.reason == event::RecordsReleased::Reason::LockExpired
                           ? timer(Tone::Danger, tr("%1's lock expires").arg(who), m_names.of(e.records))
                           : note(Tone::Plain, tr("available again"), m_names.of(e.records));
            },
            [&](const event::RecordsArchived& e) {
                return note(Tone::Danger, tr("archives"), m_names.of(e.records));
            },
            [&](const event::AcknowledgementFailed& e) {
                return note(Tone::Danger, tr("acknowledgement refused"), m_names.of(e.records));
            },
            [&](const event::StaticMemberLeft& e) {
                return timer(Tone::Plain, tr("keeps %1's place").arg(who),
                             tr("for %1").arg(Wording::duration(e.keptFor)));
            },
            [&](const event::OffsetsReset& e) {
                return note(Tone::Act, tr("offsets reset"), m_names.of(e.offsets));
            },
            [&](const event::OffsetsExpired& e) {
                return timer(Tone::Danger, tr("offsets expire"), m_names.of(e.partitions));
            },
            [&](const event::GroupDeleted& e) {
                return note(Tone::Plain, tr("deletes the group"),
                            e.offsetsKept ? tr("offsets kept") : QString());
            },
            [&](const event::Reported& e) { return note(Tone::Plain, ReportWords::of(*e.report, m_names)); },
            // The arrows show these.
            [](const OneOf<event::MessageSent, event::MessageArrived, event::MessageDropped,
                           event::MessageDelayed, event::RequestHeld> auto&) { return Label(); },
            // The messages beside these say the same.
            [](const OneOf<event::AssignmentReceived, event::CommitStarted, event::PartitionsReleased,
                           event::JoinAccepted, event::MemberAdded, event::AssignmentStored,
                           event::OffsetsCommitted, event::ShareMemberUpdated, event::RecordsAcknowledged,
                           event::RecordsAppended, event::BatchPolled, event::RecordsProcessed> auto&) {
                return Label();
            },
        },
        event.data);
    label.consumer = groupOf(event).valid() ? ConsumerId{} : subject;
    return label;
}

QString SequenceNotes::contents(const Message& message) const {
    const auto listed = [&](const Partitions& partitions) {
        return partitions.empty() ? tr("nothing") : m_names.of(partitions);
    };
    return std::visit(
        Overloaded{
            [](const FindCoordinatorResponse& body) { return tr("broker %1").arg(body.coordinator); },
            [&](const JoinGroupRequest& body) {
                return body.subscription.owned.empty()
                           ? QString()
                           : tr("keeps %1").arg(m_names.of(body.subscription.owned));
            },
            [](const JoinGroupResponse& body) {
                return (body.leader == body.memberId ? tr("generation %1, leader") : tr("generation %1"))
                    .arg(body.generation);
            },
            [](const SyncGroupRequest& body) {
                return body.assignments.empty() ? QString() : tr("the plan");
            },
            [&](const SyncGroupResponse& body) {
                return body.assignment.empty() ? tr("no partitions") : m_names.of(body.assignment);
            },
            [&](const ConsumerGroupHeartbeatRequest& body) {
                const int epoch = body.identity.generation;
                if (epoch <= joinEpoch)
                    return (epoch == joinEpoch ? tr("epoch %1, to join") : tr("epoch %1, to leave"))
                        .arg(epoch);
                return body.owned ? tr("epoch %1, owns %2").arg(epoch).arg(listed(*body.owned))
                                  : tr("epoch %1").arg(epoch);
            },
            [&](const ConsumerGroupHeartbeatResponse& body) {
                return body.assignment
                           ? tr("epoch %1, assignment %2").arg(body.memberEpoch).arg(listed(*body.assignment))
                           : tr("epoch %1").arg(body.memberEpoch);
            },
            [&](const OffsetCommitRequest& body) { return m_names.of(body.offsets); },
            [&](const OffsetsResponse& body) { return m_names.of(body.offsets); },
            [&](const ShareRequest& body) {
                QStringList parts;
                for (const Acknowledgement& each : std::views::take(body.acknowledgements, 3))
                    parts << qs(name(each.type)) + ": " + m_names.of(each.records);
                return parts.empty() ? tr("to broker %1").arg(message.header.broker) : parts.join("; ");
            },
            [&](const ShareResponse& body) {
                QStringList parts;
                for (const Delivery& each : std::views::take(body.deliveries, 3))
                    parts << m_names.of(each.records);
                return parts.join("; ");
            },
            [](const FetchResponse& body) {
                std::int64_t records = 0;
                for (const Records& each : body.records)
                    records += each.count();
                return tr("records: %1").arg(Names::number(records));
            },
            [&](const OneOf<std::monostate, MetadataResponse, HeartbeatRequest, LeaveGroupRequest,
                            OffsetFetchRequest, ListOffsetsRequest, FetchRequest> auto&) {
                const Header& header = message.header;
                return !isForCoordinator(header.api) && !header.isResponse
                           ? tr("to broker %1").arg(header.broker)
                           : QString();
            },
        },
        message.body);
}

} // namespace lab
