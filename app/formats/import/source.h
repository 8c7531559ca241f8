#pragma once

#include "app/formats/import/reading.h"

#include <QCoreApplication>

namespace lab::paste {

/// An input as lines, without what terminals, mail and chat put around them.
class Source {
    Q_DECLARE_TR_FUNCTIONS(Source)

public:
    /// Throws a Note if it is not text.
    explicit Source(const Input& input);

    [[nodiscard]] Place place(qsizetype index) const { return {name, static_cast<int>(index) + 1}; }

    QString name;
    /// A reader blanks the lines that it has used.
    QStringList lines;
};

[[noreturn]] void refuse(const Place& place, const QString& cause);

} // namespace lab::paste
