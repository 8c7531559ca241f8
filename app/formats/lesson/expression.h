#pragma once

#include "app/formats/lesson/event_pattern.h"

namespace lab {

/// A claim about a run, or a figure from it, as a lesson writes it: `lag(orders-0) > before(lag) / 2`.
struct Expression {
    enum class Kind { Number, Duration, Word, None, Fact, Function, Operator };

    Kind kind = Kind::None;
    /// The word, or the name of the fact, function or operator.
    QString name{};
    /// Seconds, for a duration.
    double number = 0;
    /// Of a fact, as they were written; for at(), the label.
    QStringList arguments{};
    std::vector<Expression> operands{};
    int line = 0;
    /// For count(), first() and last().
    std::optional<EventPattern> events{};

    /// Whether anything in it comes from a run.
    [[nodiscard]] bool readsTheRun() const;
};

/// Throws Diagnostic. Whether its facts exist shows only when it is worked out.
Expression parseExpression(const QString& source, int line, EventPatterns& patterns);

} // namespace lab
