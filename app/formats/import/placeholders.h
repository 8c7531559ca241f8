#pragma once

#include "app/formats/import/entries.h"

#include <QHash>

namespace lab::paste {

/// Fills in ${name} and ${name:default} from the entries themselves, never from secrets or the environment.
class Placeholders {
public:
    explicit Placeholders(const Document& entries);

    /// Nothing, if any placeholder stays without a value.
    [[nodiscard]] std::optional<QString> resolve(const QString& text) const;

private:
    [[nodiscard]] std::optional<QString> resolve(const QString& text, int& budget) const;

    QHash<QString, QString> m_values;
};

} // namespace lab::paste
