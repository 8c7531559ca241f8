#include "app/views/stage/tile.h"

#include "app/words/names.h"

namespace lab {

QString troubleAmong(const std::vector<Tile>& tiles) {
    std::map<QString, QStringList> byState;
    for (const Tile& tile : tiles)
        if (tile.look == Tile::Look::Trouble)
            byState[tile.state] << tile.label;
    std::multimap<qsizetype, QString> sorted;
    for (const auto& [state, labels] : byState)
        sorted.emplace(labels.size(), state + ": " + Names::list(labels));
    QStringList parts;
    for (const auto& [count, text] : sorted)
        parts << text;
    return parts.join(" · ");
}

} // namespace lab
