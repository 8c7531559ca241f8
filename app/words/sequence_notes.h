#pragma once

#include "app/words/names.h"

namespace lab {

/// What a row of the sequence diagram says, in the picture and in Mermaid alike.
struct SequenceLabel {
    enum class Tone { Plain, Quiet, Act, Rebalancing, Stable, Danger, Duplicate };
    QString text{};
    QString detail{};
    Tone tone = Tone::Plain;
    /// A timer began or ran out.
    bool timer = false;
    /// It is about no lifeline, and stands across them all.
    bool across = false;
    /// The consumer at whose lifeline it stands or starts. Not valid() for a note at the coordinator.
    ConsumerId consumer{};
};

/// Events and messages in the few words that the sequence diagram has room for.
class SequenceNotes {
    Q_DECLARE_TR_FUNCTIONS(SequenceWords)

public:
    explicit SequenceNotes(const Setup& setup) : m_setup(setup), m_names(setup) {}

    /// Without a text for an event that gets no note.
    [[nodiscard]] SequenceLabel of(const Event& event) const;
    [[nodiscard]] QString contents(const Message& message) const;

private:
    const Setup& m_setup;
    Names m_names;
};

} // namespace lab
