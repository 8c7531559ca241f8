#pragma once

#include "app/features/course/script.h"

namespace lab {

/// A lesson as its learner would read it, figures and all, for its author to proofread.
class Transcript {
    Q_DECLARE_TR_FUNCTIONS(Transcript)

public:
    /// As far as it can be played. With `trace`, each step also lists its events.
    static QString of(Script& script, bool trace);

private:
    static QStringList linesOf(const LessonStep& step, const Script::Take& take, bool trace);
    /// On the wall clock.
    static double secondsToWatch(const LessonStep& step, const Script::Take& take);
};

} // namespace lab
