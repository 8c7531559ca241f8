#pragma once

#include "app/formats/import/source.h"

namespace lab::paste {

/// The tables of offsets that Kafka's web consoles show, such as Kafka UI, AKHQ, Kafdrop and Redpanda
/// Console.
class Consoles {
    Q_DECLARE_TR_FUNCTIONS(Consoles)

public:
    /// Rewrites each in place, as kafka-consumer-groups would print it. Throws a Note.
    static void rewrite(Source& source, Notes& notes);
};

} // namespace lab::paste
