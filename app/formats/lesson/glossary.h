#pragma once

#include "app/formats/lesson/prose.h"

namespace lab {

struct GlossaryEntry {
    Prose term;
    Prose meaning;
    /// Other words that lead to it, in any language.
    QStringList aliases;
    /// The id of the lesson that teaches it, if one does.
    QString lesson;
};

/// Throws Diagnostic.
std::vector<GlossaryEntry> readGlossary(const QByteArray& bytes);

} // namespace lab
