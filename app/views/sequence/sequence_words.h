#pragma once

#include "app/views/sequence/sequence.h"
#include "app/words/sequence_notes.h"

namespace lab {

/// What the rows of one diagram say.
class SequenceWords {
    Q_DECLARE_TR_FUNCTIONS(SequenceWords)

public:
    SequenceWords(const Sequence& sequence, const Run& run)
        : m_sequence(sequence), m_run(run), m_notes(run.names()) {}

    /// Whether an event that is no message gets a row in the diagram of a group that reads these topics.
    static bool isNoted(const Event& event, const Setup& names, GroupId group,
                        const std::set<TopicId>& topics);

    [[nodiscard]] SequenceLabel of(const SequenceRow& row) const;
    /// A whole sentence, where there is one.
    [[nodiscard]] QString explain(const SequenceRow& row) const;

private:
    using Tone = SequenceLabel::Tone;

    [[nodiscard]] SequenceLabel message(const SequenceRow& row) const;

    const Sequence& m_sequence;
    const Run& m_run;
    SequenceNotes m_notes;
};

} // namespace lab
