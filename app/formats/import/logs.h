#pragma once

#include "app/formats/import/foreign.h"

namespace lab::paste {

/// The lines of a log, other than the configs that clients dump into it.
class Logs {
    Q_DECLARE_TR_FUNCTIONS(Logs)

public:
    /// Blanks them, so that none is taken for a setting. Nothing, if there are none.
    static std::optional<Unread> takeFrom(Source& source);
};

} // namespace lab::paste
