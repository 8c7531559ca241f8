#pragma once

#include "model/run/snapshot.h"

#include <QJsonObject>

namespace lab {

/// The report of `run --json`. Its keys are a contract: add, but never rename or remove.
QJsonObject jsonReport(const Snapshot& snapshot);
/// The same facts for people.
QString readableReport(const Snapshot& snapshot, const Scenario& scenario);

} // namespace lab
