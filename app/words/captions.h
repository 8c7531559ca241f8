#pragma once

#include "app/words/report_words.h"

#include <span>

namespace lab {

/// One sentence for one step, about its headline event and with the rest of the step in view.
class Captions {
    Q_DECLARE_TR_FUNCTIONS(Captions)

public:
    /// `setup` only supplies names, so any later one of the same run will do.
    static QString of(std::span<const Event> step, const Setup& setup);
    /// The same, with its names marked.
    static QString marked(std::span<const Event> step, const Setup& setup);
    /// What an exception means, in a few words.
    static QString explain(Exception exception);

private:
    Captions(std::span<const Event> step, const Setup& setup, ConsumerId subject)
        : m_step(step), m_setup(setup), m_names(Names::marking(setup)),
          m_who(subject.valid() ? m_names.of(subject) : QString()) {}

    template <class Data>
    [[nodiscard]] const Data* also() const {
        for (const Event& event : m_step)
            if (const auto* data = event.as<Data>())
                return data;
        return nullptr;
    }
    [[nodiscard]] bool sends(Api api) const;
    /// A second sentence, if a supervisor will restart the process that fails in this step.
    [[nodiscard]] QString supervisor() const;
    [[nodiscard]] QString consequence() const;

    /// These have no weight, so they are never a headline.
    static QString
    say(const OneOf<event::MessageArrived, event::RestartScheduled, event::PartitionsReleased,
                    event::AssignmentStored, event::RecordsAppended, event::RecordsProcessed> auto& /*e*/) {
        return {};
    }

    // captions_process.cpp: what people and processes do
    [[nodiscard]] QString say(const event::ActionTaken& e) const;
    [[nodiscard]] static QString say(const action::Set& set);
    [[nodiscard]] static QString say(const action::SwitchProtocol& change);
    [[nodiscard]] static QString say(const action::Process& process);
    [[nodiscard]] static QString say(const event::ActionRefused& e);
    [[nodiscard]] QString say(const event::RecordFailed& e) const;
    static QString handling(const event::RecordFailed& e);
    [[nodiscard]] QString say(const event::ProcessStarted& e) const;
    [[nodiscard]] QString say(const event::StopRequested& e) const;
    [[nodiscard]] QString say(const event::ProcessEnded& e) const;
    [[nodiscard]] QString say(const event::PollThreadHung& e) const;
    [[nodiscard]] QString say(const event::PollThreadResumed& e) const;
    [[nodiscard]] QString say(const event::PollTimedOut& e) const;
    [[nodiscard]] QString say(const event::StopTimedOut& e) const;
    [[nodiscard]] QString say(const event::ExceptionThrown& e) const;
    [[nodiscard]] QString say(const event::DrainStarted& e) const;
    [[nodiscard]] QString say(const event::PodChanged& e) const;
    [[nodiscard]] QString say(const event::Scaled& e) const;
    [[nodiscard]] QString say(const event::RolloutDone& e) const;
    static QString say(const action::Downstream& trouble);
    static QString say(const action::SetRate& change);
    [[nodiscard]] bool onRdKafka(ConsumerId id) const;
    [[nodiscard]] QString say(const event::CommitStarted& e) const;
    [[nodiscard]] QString say(const event::OffsetsCommitted& e) const;
    [[nodiscard]] QString say(const event::PositionsSet& e) const;
    [[nodiscard]] QString say(const event::BatchPolled& e) const;

    // captions.cpp: the protocol
    [[nodiscard]] QString say(const event::MessageSent& e) const;
    [[nodiscard]] QString request(const Message& message) const;
    [[nodiscard]] QString response(const Message& message) const;
    [[nodiscard]] QString say(const event::RejoinNeeded& e) const;
    [[nodiscard]] QString say(const event::PartitionsRevoked& e) const;
    [[nodiscard]] QString say(const event::JoinAccepted& e) const;
    [[nodiscard]] QString say(const event::AssignmentComputed& e) const;
    [[nodiscard]] QString say(const event::PartitionsAssigned& e) const;
    [[nodiscard]] QString say(const event::MemberAdded& e) const;
    [[nodiscard]] QString say(const event::MemberReplaced& e) const;
    [[nodiscard]] QString say(const event::MemberRemoved& e) const;
    [[nodiscard]] QString say(const event::RequestHeld& e) const;
    [[nodiscard]] static QString say(const event::InitialDelayStarted& e);
    [[nodiscard]] QString say(const event::GroupStateChanged& e) const;

    // captions_consumer_protocol.cpp: KIP-848
    [[nodiscard]] QString heartbeat(const Message& message) const;
    [[nodiscard]] QString epochAndTarget() const;
    [[nodiscard]] QString say(const event::GroupEpochBumped& e) const;
    [[nodiscard]] QString say(const event::TargetComputed& e) const;
    [[nodiscard]] QString say(const event::MemberReconciled& e) const;
    [[nodiscard]] QString say(const event::AssignmentReceived& e) const;
    [[nodiscard]] QString say(const event::StaticMemberLeft& e) const;
    [[nodiscard]] QString reconciled(const event::PartitionsAssigned& e) const;

    [[nodiscard]] QString say(const event::GroupConverted& e) const;

    // captions_share.cpp: share groups
    [[nodiscard]] bool inShareGroup(ConsumerId id) const;
    [[nodiscard]] QString shareTraffic(const Message& message) const;
    [[nodiscard]] QString sharing(const event::PartitionsAssigned& e) const;
    [[nodiscard]] QString say(const event::SharesComputed& e) const;
    [[nodiscard]] QString say(const event::ShareMemberUpdated& e) const;
    [[nodiscard]] QString say(const event::RecordsAcquired& e) const;
    [[nodiscard]] QString say(const event::RecordsAcknowledged& e) const;
    [[nodiscard]] QString say(const event::RecordsReleased& e) const;
    [[nodiscard]] QString say(const event::RecordsArchived& e) const;
    [[nodiscard]] QString say(const event::AcknowledgementFailed& e) const;

    // captions_cluster.cpp: brokers, the network, retention and offsets
    [[nodiscard]] QString say(const action::Broker& broker) const;
    [[nodiscard]] QString say(const event::MessageDropped& e) const;
    [[nodiscard]] QString say(const event::MessageDelayed& e) const;
    [[nodiscard]] QString say(const event::CoordinatorLost& e) const;
    [[nodiscard]] QString say(const event::CoordinatorRegained& e) const;
    [[nodiscard]] static QString say(const event::LeadersMoved& e);
    [[nodiscard]] QString say(const event::CoordinatorMoved& e) const;
    [[nodiscard]] QString say(const event::RecordsExpired& e) const;
    [[nodiscard]] QString say(const event::OffsetsReset& e) const;
    [[nodiscard]] QString say(const event::OffsetsExpired& e) const;
    [[nodiscard]] QString say(const event::OffsetsDeleted& e) const;
    [[nodiscard]] QString say(const event::GroupDeleted& e) const;
    [[nodiscard]] QString say(const event::Reported& e) const { return ReportWords::of(*e.report, m_names); }

    std::span<const Event> m_step;
    const Setup& m_setup;
    Names m_names;
    /// The consumer that the headline is about.
    QString m_who;
};

} // namespace lab
