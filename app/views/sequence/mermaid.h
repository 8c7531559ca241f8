#pragma once

#include "app/views/sequence/sequence.h"

#include <QCoreApplication>

namespace lab {

/// A sequence diagram as Mermaid's text.
class Mermaid {
    Q_DECLARE_TR_FUNCTIONS(Mermaid)

public:
    /// The rows from `from` up to the run's cursor.
    static QString of(const Sequence& sequence, const Run& run, Time from);
    /// So that no name can end a statement or be read as markup.
    static QString escaped(const QString& text);
};

} // namespace lab
