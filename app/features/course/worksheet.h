#pragma once

#include "app/features/course/script.h"

namespace lab {

/// The part of a lesson that a class can have before it has answered anything. A lesson explains each answer
/// in the steps after it, so of those only the questions are here.
struct Worksheet {
    struct Task {
        int index = 0;
        const Prose* text = nullptr;
        /// Off where the stage would show how an earlier task turned out.
        bool pictured = false;
    };

    /// Throws Diagnostic for a lesson that cannot be played.
    static Worksheet of(Script& script);

    /// The number of steps before the first question or goal. They are printed whole.
    int opening = 0;
    std::vector<Task> tasks;
};

} // namespace lab
