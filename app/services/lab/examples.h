#pragma once

#include "model/core/scenario/scenario.h"

#include <QStringList>

namespace lab {

/// The scenarios that are built into the program. Each is read when it is first needed.
class Examples {
public:
    static int count();
    static const Scenario& at(int index);
    /// An example's title or description in the current language. Any other text comes back as it is.
    static QString translated(const QString& text);
    /// example_words.cpp: those texts, where lupdate finds them.
    static const QStringList& words();
};

} // namespace lab
