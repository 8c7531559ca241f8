#pragma once

#include "model/core/scenario/scenario.h"

namespace lab {

/// The scenarios that are built into the program. Each is read when it is first needed.
class Examples {
public:
    static int count();
    static const Scenario& at(int index);
};

} // namespace lab
