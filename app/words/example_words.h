#pragma once

#include <QStringList>

namespace lab {

/// The titles and descriptions of the built-in examples, where lupdate finds them.
class ExampleWords {
public:
    static const QStringList& all();
    /// One of them in the current language. Any other text comes back as it is.
    static QString translated(const QString& text);
};

} // namespace lab
