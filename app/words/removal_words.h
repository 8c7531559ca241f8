#pragma once

#include "model/core/scenario/events.h"

#include <QCoreApplication>

namespace lab {

/// Why the coordinator removed a member, for each place that says so.
struct RemovalWords {
    Q_DECLARE_TR_FUNCTIONS(RemovalWords)

public:
    QString trace;
    QString phrase;
    QString caption;
    /// For the sequence diagram. Empty if nothing went wrong.
    QString note{};
    /// The one that decided it, if one did.
    QString setting{};

    static RemovalWords of(const event::MemberRemoved& removal, const QString& who, bool classic = true);
};

} // namespace lab
