#pragma once

#include "app/formats/import/reading.h"
#include "model/run/watch.h"

namespace lab::paste {

/// A live group as if it had been described twice. With the same sample for both, it is described once.
Group groupFrom(const QString& id, const GroupSample& earlier, const GroupSample& later);

} // namespace lab::paste
