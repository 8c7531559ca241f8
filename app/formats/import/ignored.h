#pragma once

#include "app/formats/import/entries.h"

namespace lab::paste {

/// Says why an entry of a config is left out, without its value.
class Ignored {
    Q_DECLARE_TR_FUNCTIONS(Ignored)

public:
    /// For one that stands among a consumer's settings.
    static QString cause(const Entry& entry);
    /// Whether it is one of Kafka's settings, or names one.
    static bool matters(const Entry& entry);
};

} // namespace lab::paste
