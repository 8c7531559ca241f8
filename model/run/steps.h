#pragma once

#include "model/core/scenario/fields.h"
#include "model/run/run.h"

namespace lab {

/// How much a step of a run has to teach.
enum class Weight {
    None,
    /// A quiet heartbeat, a fetch, a poll.
    Traffic,
    /// A routine commit.
    Commit,
    /// A link in an exchange: Step stops at it, story pace flows through.
    Detail,
    /// Story pace pauses for it.
    Key,
};

/// The event that a step's caption is about.
struct Headline {
    const Event* event = nullptr;
    Weight weight = Weight::None;
};
Headline headlineOf(std::span<const Event> step);

/// Accepts steps of this weight or more.
StepFilter stepsOf(Weight least);

/// The stored events of the last steps of this weight or more up to the cursor, newest first.
std::vector<std::vector<Event>> recentSteps(const Run& run, Weight least, std::size_t count);

} // namespace lab
