#pragma once

#include "app/features/course/figure.h"
#include "app/formats/lesson/lesson.h"
#include "model/sim/world/history.h"

namespace lab {

/// A run of one of a lesson's scenes, standing at one moment.
struct LessonRun {
    QString scene;
    LeverValues levers;
    History history;
};
using RunPtr = std::shared_ptr<const LessonRun>;

/// Works out expressions and texts. Each of its functions throws Diagnostic for one that makes no sense.
class Judge {
    Q_DECLARE_TR_FUNCTIONS(Judge)

public:
    /// The runs that before(), after() and at() refer to.
    struct Others {
        RunPtr before;
        RunPtr after;
        std::map<QString, RunPtr> labelled;
    };

    Judge(const History& history, const LeverValues& levers, const Others& others)
        : m_history(history), m_levers(levers), m_others(others) {}
    Judge(const LessonRun& run, const Others& others) : Judge(run.history, run.levers, others) {}

    [[nodiscard]] Figure value(const Expression& expression) const;
    [[nodiscard]] bool holds(const Expression& claim) const { return value(claim).holds(); }
    /// With its figures filled in, in the current language.
    [[nodiscard]] QString text(const Prose& prose) const;
    /// A need that names a consumer who is not there yet is simply not met.
    [[nodiscard]] bool meets(const Need& need) const;
    [[nodiscard]] bool meetsAll(const std::vector<Need>& needs) const;

private:
    [[nodiscard]] Figure function(const Expression& call) const;
    [[nodiscard]] Figure setting(const Expression& fact) const;
    static Figure compare(const Expression& operation, const Figure& left, const Figure& right);
    static Figure calculate(const Expression& operation, const Figure& left, const Figure& right);

    const History& m_history;
    const LeverValues& m_levers;
    const Others& m_others;
};

} // namespace lab
