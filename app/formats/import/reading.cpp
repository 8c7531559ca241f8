#include "app/formats/import/reading.h"

#include "app/formats/import/dumps.h"
#include "app/formats/import/envelopes.h"
#include "app/formats/import/settings.h"
#include "app/formats/import/spring.h"
#include "app/formats/import/tool_output.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace lab::paste {
namespace {

/// Tells the kinds of input apart, and joins what belongs to one group.
class InputReader {
    Q_DECLARE_TR_FUNCTIONS(InputReader)

public:
    explicit InputReader(Reading& reading) : m_reading(reading), m_output(reading) {}

    void read(const Input& input) {
        bool found = false;
        for (Source& source : Envelopes::open(Source(input), m_reading.notes)) {
            const bool described = m_output.read(source);
            found = readConfig(source) || described || found;
        }
        if (!found)
            refuse({input.name, 1},
                   tr("found neither a consumer's settings nor the output of kafka-consumer-groups "
                      "--describe or rpk group describe, with a header and rows"));
    }

    void finish(const QStringList& profiles) {
        m_output.finish();
        if (!m_spring.empty()) {
            const Config config = Spring::read(m_spring, profiles, m_reading);
            if (std::ranges::none_of(m_spring, mentionsKafka, &Profiles::Files::value_type::second))
                refuse(m_springPlace, tr("this Spring config has nothing under spring.kafka"));
            add(config);
        }
        for (const Config& config : m_reading.configs)
            for (const auto& [key, value] : config.settings)
                m_reading.notes.push_back({Note::Kind::Read, value.place, key + " = " + value.text});
    }

private:
    static bool mentionsKafka(const std::vector<Document>& documents) {
        return std::ranges::any_of(documents, [](const Document& document) {
            return std::ranges::any_of(
                document, [](const Entry& entry) { return relaxed(entry.key).startsWith("springkafka"); });
        });
    }

    bool readConfig(const Source& source) {
        std::vector<Document> documents = Dumps::in(source);
        if (documents.empty()) {
            documents = isYaml(source) ? yamlIn(source) : propertiesIn(source);
            Spring::completeExcerpt(documents, m_reading.notes);
            if (Spring::recognises(documents)) {
                std::vector<Document>& into = m_spring[Profiles::of(source.file)];
                into.insert(into.end(), documents.begin(), documents.end());
                m_springPlace = source.place(0);
                return true;
            }
        }
        bool found = false;
        for (const Document& document : documents) {
            std::vector<Note> notes;
            const Config config = ConfigReader(notes).read(document, Placeholders(document));
            if (config.settings.empty() && !config.isStatic)
                continue;
            m_reading.notes.insert(m_reading.notes.end(), notes.begin(), notes.end());
            add(config);
            found = true;
        }
        return found;
    }

    void add(const Config& config) {
        const QString id = config.value("group.id");
        const auto same = std::ranges::find_if(m_reading.configs, [&](const Config& known) {
            const QString knownId = known.value("group.id");
            return knownId == id || (m_reading.configs.size() == 1 && (id.isEmpty() || knownId.isEmpty()));
        });
        if (same == m_reading.configs.end()) {
            m_reading.configs.push_back(config);
            return;
        }
        for (const auto& [key, value] : config.settings) {
            const auto [known, isNew] = same->settings.emplace(key, value);
            // Each member of a group has ids of its own.
            if (!isNew && known->second.text != value.text && !key.endsWith(".id"))
                refuse(value.place, tr("%1 is %2 here, but %3 at %4:%5; keep one of them")
                                        .arg(key, value.text, known->second.text, known->second.place.file,
                                             QString::number(known->second.place.line)));
        }
        same->isStatic = same->isStatic || config.isStatic;
        if (config.isSpring) {
            same->isSpring = true;
            same->concurrency = config.concurrency;
            same->ackMode = config.ackMode;
        }
    }

    Reading& m_reading;
    ToolOutput m_output;
    Profiles::Files m_spring;
    Place m_springPlace;
};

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

QString Member::stem() const {
    static const QRegularExpression uuid("-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$");
    return id.left(std::max<qsizetype>(0, id.indexOf(uuid)));
}

QString Config::value(const QString& key) const {
    const auto found = settings.find(key);
    return found == settings.end() ? QString() : found->second.text;
}

Reading read(const std::vector<Input>& inputs, const QStringList& profiles) {
    Reading reading;
    try {
        InputReader reader(reading);
        for (const Input& input : inputs)
            reader.read(input);
        reader.finish(profiles);
    } catch (const Note& error) {
        reading.error = error;
    }
    return reading;
}

QJsonObject toJson(const Reading& reading, const std::vector<Note>& moreNotes) {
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
    static const QStringList kinds{"read", "assumed", "ignored", "error"};
    QJsonArray notes;
    for (const auto* some : {&reading.notes, &moreNotes})
        for (const Note& note : *some)
            notes.append(
                QJsonObject{{"kind", kinds.at(static_cast<int>(note.kind))},
                            {"file", orNull(note.place.file)},
                            {"line", note.place.line > 0 ? QJsonValue(note.place.line) : QJsonValue()},
                            {"text", note.text}});
    return {{"groups", groups},
            {"config", configs.empty() ? QJsonObject() : configs.first().toObject()},
            {"configs", configs},
            {"notes", notes}};
}

} // namespace lab::paste
