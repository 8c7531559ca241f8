#pragma once

#include "app/formats/scenario_reader.h"

#include <QCoreApplication>

namespace lab {

/// A marked moment of a run. Its step leads there from the moment before.
struct DraftStep {
    enum class Kind { Text, Question, Goal };
    struct Choice {
        QString text{};
        QString why{};
    };
    struct Condition {
        QString text;
        QString claim;
    };

    Kind kind = Kind::Text;
    Time at{};
    QString stage{};
    QString heading{};
    /// Shown before the way there, and at its end. Text that needs no way there has only the second.
    QString text{};
    QString then{};
    std::vector<Choice> answers{};
    int right = 0;
    std::vector<Condition> needs{};
    QString hint{};
};

/// A lesson as the window makes it: one run, and steps that end at its moments. It may be unfinished.
struct Draft {
    Q_DECLARE_TR_FUNCTIONS(Draft)

public:
    /// With a step of text for each bookmark of the run's current branch. The run must have been read.
    static Draft of(const ScenarioReading& run);
    /// What text() wrote. Throws Diagnostic, also for a lesson that has more than a draft can hold.
    static Draft read(const QByteArray& bytes);

    /// As a lesson file. `gap` stands for each text that is needed and missing.
    [[nodiscard]] QByteArray text(const QString& gap = {}) const;
    /// The step that a line of that file belongs to, or -1.
    static int stepAt(const QByteArray& text, int line);
    [[nodiscard]] Time beginningOf(int step) const { return step > 0 ? steps[step - 1].at : Time{}; }
    /// Whether the learner sees time pass in it. An opening text skips to its moment.
    [[nodiscard]] bool runs(int step) const;
    /// A text of the run, with no braces that a lesson would take for a fact.
    static QString quoted(QString text) { return text.replace(u'{', u'(').replace(u'}', u')'); }

    QString id = "draft";
    QString title{};
    Scenario scenario{};
    /// In the order of time.
    std::vector<DraftStep> steps{};
};

} // namespace lab
