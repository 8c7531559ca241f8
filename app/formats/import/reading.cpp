#include "app/formats/import/reading.h"

#include "app/words/wording.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace lab::paste {
namespace {

QJsonValue orNull(const QString& text) {
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonValue orNull(std::optional<qint64> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

QJsonObject groupJson(const Group& group) {
    QJsonArray partitions;
    for (const Partition& partition : group.partitions)
        partitions.append(QJsonObject{{"topic", partition.topic},
                                      {"partition", partition.number},
                                      {"committed", orNull(partition.offsets.committed)},
                                      {"log_end", orNull(partition.offsets.logEnd)},
                                      {"member", orNull(partition.member)}});
    QJsonArray members;
    for (const Member& member : group.members)
        members.append(QJsonObject{{"member", member.id},
                                   {"instance_id", orNull(member.instanceId)},
                                   {"client_id", orNull(member.clientId)}});
    return {{"group", orNull(group.id)},
            {"state", orNull(group.state)},
            {"assignor", orNull(group.assignor)},
            {"partitions", partitions},
            {"members", members}};
}

} // namespace

QString Note::toString() const {
    return place.file.isEmpty()
               ? text
               : QStringLiteral("%1:%2: %3").arg(place.file, QString::number(place.line), text);
}

std::optional<qint64> Partition::growth(std::optional<qint64> Offsets::*offset) const {
    if (!earlier || !(*earlier.*offset) || !(offsets.*offset))
        return std::nullopt;
    return *(offsets.*offset) - *(*earlier.*offset);
}

QString Member::stem() const {
    static const QRegularExpression uuid("-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$");
    return id.left(std::max<qsizetype>(0, id.indexOf(uuid)));
}

QString Config::value(const QString& key) const {
    const auto found = settings.find(key);
    return found == settings.end() ? QString() : found->second.text;
}

QJsonObject toJson(const Reading& reading, const Notes& moreNotes) {
    QJsonArray groups;
    for (const Group& group : reading.groups)
        groups.append(groupJson(group));
    QJsonArray configs;
    for (const Config& config : reading.configs) {
        QJsonObject settings;
        for (const auto& [key, value] : config.settings)
            settings[key] = value.text;
        configs.append(settings);
    }
    QJsonArray notes;
    for (const auto* some : {&reading.notes, &moreNotes})
        for (const Note& note : *some)
            notes.append(
                QJsonObject{{"kind", qs(name(note.kind))},
                            {"file", orNull(note.place.file)},
                            {"line", note.place.line > 0 ? QJsonValue(note.place.line) : QJsonValue()},
                            {"text", note.text}});
    return {{"groups", groups},
            {"config", configs.empty() ? QJsonObject() : configs.first().toObject()},
            {"configs", configs},
            {"notes", notes}};
}

} // namespace lab::paste
