#pragma once

#include "app/features/course/judge.h"
#include "app/formats/lesson/deed.h"

namespace lab {

/// A step in which the learner is the protocol. They make a move for each item: its place in the order, the
/// member that gets it, or 1 for a mark.
class Exercise {
    Q_DECLARE_TR_FUNCTIONS(Exercise)

public:
    using Moves = std::vector<int>;
    static constexpr int noMove = -1;

    Exercise(const LessonStep& step, const Judge::Others& take) : m_step(step), m_take(take) {}

    /// Before the learner has made any.
    [[nodiscard]] Moves blank() const;
    /// After a click on an item, or on one of its members.
    [[nodiscard]] Moves moved(Moves moves, int item, int member) const;
    /// The moves that the simulation made. Throws Diagnostic, as do all of the following.
    [[nodiscard]] Moves key() const;
    /// Whether the deed answers this step rightly, be that an exercise or a question with answers.
    [[nodiscard]] bool isMetBy(const Deed& deed) const;
    [[nodiscard]] QStringList items() const;
    [[nodiscard]] QString keyInWords() const;

private:
    [[nodiscard]] Moves order() const;

    const LessonStep& m_step;
    const Judge::Others& m_take;
};

} // namespace lab
