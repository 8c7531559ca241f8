#pragma once

#include "model/core/scenario/events.h"
#include "model/core/scenario/setup.h"

#include <QCoreApplication>

namespace lab {

/// An action in two or three words, for a branch's name, a mark or a diagram.
class ActionWords {
    Q_DECLARE_TR_FUNCTIONS(ActionWords)

public:
    static QString of(const Action& action, const Setup& setup);

private:
    static QString of(const action::Process& action);
    static QString of(const action::Set& action);
};

} // namespace lab
