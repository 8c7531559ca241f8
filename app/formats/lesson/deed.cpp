#include "app/formats/lesson/deed.h"

#include "app/words/wording.h"

#include <QJsonObject>

namespace lab {

QJsonArray deedsToJson(const std::vector<Deed>& deeds) {
    QJsonArray array;
    for (const Deed& deed : deeds) {
        QJsonObject entry{{"did", qs(name(deed.kind))},
                          {"attempt", deed.attempt},
                          {"step", deed.step},
                          {"time", deed.time.toString(Qt::ISODate)}};
        QJsonObject settings;
        for (const auto& [key, value] : deed.settings)
            settings[key] = value;
        QJsonArray moves;
        for (const int move : deed.moves)
            moves << move;
        if (!moves.empty())
            entry["moves"] = moves;
        else if (deed.kind == Deed::Kind::Answer)
            entry["pick"] = deed.pick;
        if (deed.kind == Deed::Kind::Fix)
            entry["settings"] = settings;
        array << entry;
    }
    return array;
}

std::optional<std::vector<Deed>> deedsFromJson(const QJsonArray& array) {
    std::vector<Deed> deeds;
    for (const QJsonValue entry : array) {
        const auto kind = valueNamed<Deed::Kind>(entry["did"].toString().toStdString());
        if (!kind || array.size() > mostDeeds)
            return std::nullopt;
        Deed& deed = deeds.emplace_back(
            Deed{*kind, entry["attempt"].toInt(-1), entry["step"].toInt(-1), entry["pick"].toInt()});
        if (deed.attempt < 0 || deed.attempt > mostDeeds || deed.step < 0 || deed.pick < 0)
            return std::nullopt;
        deed.time = QDateTime::fromString(entry["time"].toString(), Qt::ISODate);
        for (const QJsonValue move : entry["moves"].toArray())
            deed.moves.push_back(move.toInt());
        for (const QString& key : entry["settings"].toObject().keys())
            deed.settings[key] = entry["settings"][key].toString();
    }
    return deeds;
}

} // namespace lab
