#pragma once

#include "app/formats/import/entries.h"

#include <QHash>

namespace lab::paste {

/// Fills in ${name} and ${name:default} from the entries themselves, never from secrets or the environment.
class Placeholders {
    Q_DECLARE_TR_FUNCTIONS(Placeholders)

public:
    /// Stands for what only the running program knows.
    static inline const QString unknown = "${unknown value}";

    explicit Placeholders(const Document& entries);

    /// Nothing, if any placeholder stays without a value.
    [[nodiscard]] std::optional<QString> resolve(const QString& text) const;
    /// Whether the environment could give it another value.
    [[nodiscard]] bool takesDefault(const QString& text) const;

    /// Whether a template's marks are in it, as in <group.id>, $GROUP or {{ group }}.
    static bool areIn(const QString& text);
    /// The same for a name in a config, where words such as YOUR_GROUP_ID count too.
    static bool standsForAName(const QString& text);

    static Note noteOfDefault(const QString& key, const Place& place);
    static Note noteOfUnfilled(const QString& key, const Place& place);

private:
    struct Search {
        /// Ends placeholders that refer to each other.
        int budget = 64;
        bool tookDefault = false;
    };

    [[nodiscard]] std::optional<QString> resolve(const QString& text, Search& search) const;

    QHash<QString, QString> m_values;
};

} // namespace lab::paste
