#pragma once

#include "app/features/course/script.h"
#include "app/words/trace.h"

namespace lab {

/// A lesson as its learner would read it, figures and all, for its author to proofread.
class Transcript {
    Q_DECLARE_TR_FUNCTIONS(Transcript)

public:
    /// As far as it can be played. With `trace`, each step also lists its events in those words.
    static QString of(Script& script, EventText trace);

private:
    static QStringList linesOf(const LessonStep& step, const Script::Take& take, EventText trace);
    /// On the wall clock.
    static double secondsToWatch(const LessonStep& step, const Script::Take& take);
};

} // namespace lab
