#pragma once

#include "model/core/scenario/scenario.h"

#include <QCoreApplication>

namespace lab {

/// An action in words, whether or not it can be taken.
struct ActionWords {
    Q_DECLARE_TR_FUNCTIONS(ActionWords)

public:
    /// Two or three words, for a branch's name, a mark or a diagram.
    QString label;
    /// As a link in a chain of causes.
    QString phrase;
    /// What follows the verb in the trace.
    QString object;

    static ActionWords of(const Action& action);

private:
    static ActionWords of(const action::Process& action);
    static QString labelOf(const action::Set& action);
    static QString labelOf(RebalanceStyle style);
};

} // namespace lab
