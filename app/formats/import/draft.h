#pragma once

#include "app/formats/import/reading.h"
#include "model/core/scenario/scenario.h"

namespace lab::paste {

/// What no paste shows. Whatever is left open is measured or assumed.
struct Answers {
    /// The time between the first and the last paste of a group.
    std::optional<Time> apart{};
    /// Into each topic.
    std::optional<Rate> rate{};
    std::optional<Time> processing{};
    /// Where the config does not tell Java from librdkafka.
    Library library = Library::Unknown;
    /// For the first group, after all that was read.
    whatif::Changes changes{};
};

/// A scenario that World accepts, or else an error. The notes add to the reading's.
struct Draft {
    std::optional<Scenario> scenario;
    Notes notes;
    std::optional<Note> error;
};

/// Apart from read(), so that a preview can draft again as the answers change.
Draft draft(const Reading& reading, const Answers& answers = {});

} // namespace lab::paste
