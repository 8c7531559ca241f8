#pragma once

#include <QStringList>

#include <vector>

namespace lab {

/// A table of results, for the terminal, the clipboard and pictures alike.
struct TextTable {
    struct Cell {
        QString text;
        bool best = false;
    };
    using Row = std::vector<Cell>;

    QString title{};
    /// The first is the heading.
    std::vector<Row> rows{};
    QStringList notes{};

    /// In aligned columns, with a star after each best value.
    [[nodiscard]] QString plain() const;
    [[nodiscard]] QString html() const;
};

} // namespace lab
