#pragma once

#include <QStringList>
#include <QVariant>

#include <vector>

namespace lab {

/// A table of results, for the terminal, the clipboard and pictures alike.
struct TextTable {
    struct Cell {
        QString text{};
        /// The worst, or the spread over the seeds. Empty where that would say nothing new.
        QString aside{};
        bool best = false;

        [[nodiscard]] QString whole() const { return aside.isEmpty() ? text : text + " (" + aside + u')'; }
        [[nodiscard]] QString starred() const { return best ? whole() + " *" : whole(); }
    };
    using Row = std::vector<Cell>;

    QString title{};
    /// The first is the heading.
    std::vector<Row> rows{};
    QStringList notes{};
    /// It comes before all else.
    QString verdict{};

    /// In aligned columns, with a star after each best value.
    [[nodiscard]] QString plain() const;
    [[nodiscard]] QString html() const;
    /// The rows alone.
    [[nodiscard]] QString markdown() const;
    /// So that it stays text in Markdown.
    static QString escaped(QString text);
    /// For QML: maps of text, aside and best.
    static QVariantList mapsOf(const Row& row);
};

} // namespace lab
