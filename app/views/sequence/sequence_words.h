#pragma once

#include "app/views/sequence/sequence.h"
#include "app/words/names.h"

namespace lab {

/// What a row says, in the picture and in Mermaid alike.
struct SequenceLabel {
    enum class Tone { Plain, Quiet, Act, Rebalancing, Stable, Danger, Duplicate };
    QString text{};
    QString detail{};
    Tone tone = Tone::Plain;
    /// The consumer at whose lifeline it stands or starts. Not valid() for a note at the coordinator.
    ConsumerId consumer{};
    /// A timer began or ran out.
    bool timer = false;
    /// It is about no lifeline, and stands across them all.
    bool across = false;
};

class SequenceWords {
    Q_DECLARE_TR_FUNCTIONS(SequenceWords)

public:
    SequenceWords(const Sequence& sequence, const Run& run)
        : m_sequence(sequence), m_run(run), m_names(run.names()) {}

    /// Whether an event that is no message gets a row in the diagram of a group that reads these topics.
    static bool isNoted(const Event& event, const Setup& names, GroupId group,
                        const std::set<TopicId>& topics);
    static bool atCoordinator(const Event& event);

    [[nodiscard]] SequenceLabel of(const SequenceRow& row) const;
    /// A whole sentence, where there is one.
    [[nodiscard]] QString explain(const SequenceRow& row) const;

private:
    using Tone = SequenceLabel::Tone;

    [[nodiscard]] SequenceLabel message(const SequenceRow& row) const;
    [[nodiscard]] QString contents(const Message& message) const;
    [[nodiscard]] SequenceLabel note(const Event& event) const;

    // sequence_notes.cpp
    [[nodiscard]] SequenceLabel say(const event::ActionTaken& e) const;
    [[nodiscard]] SequenceLabel say(const event::ActionRefused& e) const;
    [[nodiscard]] static SequenceLabel say(const event::ProcessStarted& e);
    [[nodiscard]] static SequenceLabel say(const event::StopRequested& e);
    [[nodiscard]] static SequenceLabel say(const event::ProcessEnded& e);
    [[nodiscard]] static SequenceLabel say(const event::PollThreadHung& e);
    [[nodiscard]] static SequenceLabel say(const event::PollThreadResumed& e);
    [[nodiscard]] static SequenceLabel say(const event::PollTimedOut& e);
    [[nodiscard]] static SequenceLabel say(const event::ExceptionThrown& e);
    [[nodiscard]] static SequenceLabel say(const event::RejoinNeeded& e);
    [[nodiscard]] SequenceLabel say(const event::PartitionsRevoked& e) const;
    [[nodiscard]] SequenceLabel say(const event::AssignmentComputed& e) const;
    [[nodiscard]] SequenceLabel say(const event::PartitionsAssigned& e) const;
    [[nodiscard]] SequenceLabel say(const event::PositionsSet& e) const;
    [[nodiscard]] SequenceLabel say(const event::MemberReplaced& e) const;
    [[nodiscard]] SequenceLabel say(const event::MemberRemoved& e) const;
    [[nodiscard]] static SequenceLabel say(const event::InitialDelayStarted& e);
    [[nodiscard]] static SequenceLabel say(const event::GroupStateChanged& e);
    [[nodiscard]] static SequenceLabel say(const event::CoordinatorLost& e);
    [[nodiscard]] static SequenceLabel say(const event::CoordinatorRegained& e);
    [[nodiscard]] static SequenceLabel say(const event::LeadersMoved& e);
    [[nodiscard]] static SequenceLabel say(const event::CoordinatorMoved& e);
    [[nodiscard]] SequenceLabel say(const event::RecordsExpired& e) const;
    [[nodiscard]] static SequenceLabel say(const event::RestartScheduled& e);
    [[nodiscard]] SequenceLabel say(const event::RecordFailed& e) const;
    [[nodiscard]] static SequenceLabel say(const event::GroupEpochBumped& e);
    [[nodiscard]] SequenceLabel say(const event::TargetComputed& e) const;
    [[nodiscard]] SequenceLabel say(const event::MemberReconciled& e) const;
    [[nodiscard]] SequenceLabel say(const event::StaticMemberLeft& e) const;
    [[nodiscard]] SequenceLabel say(const event::OffsetsReset& e) const;
    [[nodiscard]] SequenceLabel say(const event::OffsetsExpired& e) const;
    [[nodiscard]] static SequenceLabel say(const event::GroupDeleted& e);

    const Sequence& m_sequence;
    const Run& m_run;
    Names m_names;
};

} // namespace lab
