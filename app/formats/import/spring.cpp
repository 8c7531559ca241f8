#include "app/formats/import/spring.h"

#include "app/formats/import/settings.h"
#include "model/base/limits.h"
#include "model/base/text.h"
#include "model/config/catalog.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace lab::paste {
namespace {

/// Kafka's name for a key that Spring has a field for, given relaxed and without spring.kafka.
QString kafkaName(const QString& name) {
    static const QHash<QString, QString> typed{{"clientid", "client.id"},
                                               {"consumerclientid", "client.id"},
                                               {"consumergroupid", "group.id"},
                                               {"consumerautooffsetreset", "auto.offset.reset"},
                                               {"consumerenableautocommit", "enable.auto.commit"},
                                               {"consumerautocommitinterval", "auto.commit.interval.ms"},
                                               {"consumerheartbeatinterval", "heartbeat.interval.ms"},
                                               {"consumermaxpollinterval", "max.poll.interval.ms"},
                                               {"consumermaxpollrecords", "max.poll.records"},
                                               {"consumerfetchmaxwait", "fetch.max.wait.ms"},
                                               {"consumerfetchminsize", "fetch.min.bytes"}};
    return typed.value(name);
}

/// What the key lacks, if it is beyond doubt the end of one of Spring's. Kafka's own names have dots.
QString missingParents(const QString& key) {
    static const QRegularExpression field(R"(^(?:(?:kafka\.)?consumer\.)?([a-z][a-zA-Z-]*)$)");
    static const QRegularExpression property(R"(^(?:kafka\.)?(?:consumer\.)?properties[.\[]+(.*?)\]?$)");
    static const QRegularExpression listener(R"(^(kafka\.)?listener\.(concurrency|ack-?[mM]ode)$)");
    const QString name = kafkaName("consumer" + relaxed(field.match(key).captured(1)));
    const QString setting = name.isEmpty() ? property.match(key).captured(1) : name;
    // A producer has these two as well.
    const bool ofConsumer =
        setting == "group.id" || (setting != "client.id" && setting != "request.timeout.ms" &&
                                  findSetting(ConfigScope::Consumer, setting.toStdString()));
    if (!ofConsumer && !key.contains(listener))
        return {};
    if (key.startsWith("kafka."))
        return "spring";
    return key.startsWith("consumer.") || key.startsWith("listener.") ? "spring.kafka"
                                                                      : "spring.kafka.consumer";
}

} // namespace

bool Spring::recognises(const std::vector<Document>& documents) {
    // Spring's deserializers have keys of their own, which a plain consumer's config may hold.
    static const QRegularExpression ofBoot("^spring(?!json|deserializer|message)");
    return std::ranges::any_of(documents, [](const Document& document) {
        return std::ranges::any_of(document,
                                   [](const Entry& entry) { return relaxed(entry.key).contains(ofBoot); });
    });
}

void Spring::completeExcerpt(std::vector<Document>& documents, std::vector<Note>& notes) {
    if (recognises(documents))
        return;
    QString parents;
    Place place;
    for (const Document& document : documents) {
        for (const Entry& entry : document) {
            // Among Kafka's own names, one of Spring's is a slip.
            if (entry.key == "group.id" || findSetting(ConfigScope::Consumer, entry.key.toStdString()))
                return;
            const QString missing = missingParents(entry.key);
            if (!missing.isEmpty() && (parents.isEmpty() || missing.size() < parents.size())) {
                parents = missing;
                place = entry.place;
            }
        }
    }
    if (parents.isEmpty())
        return;
    for (Document& document : documents)
        for (Entry& entry : document)
            entry.key.prepend(parents + u'.');
    notes.push_back({Note::Kind::Assumed, place,
                     tr("this is a part of a Spring Boot config, from below %1").arg(parents)});
}

QString Spring::inKafkaUnits(const Entry& entry, const QString& key, const QString& value) {
    static const QRegularExpression iso(
        R"(^P(?=.)(?:(\d{1,4})D)?(?:T(?:(\d{1,6})H)?(?:(\d{1,8})M)?(?:([\d.]{1,10})S)?)?$)");
    static const QRegularExpression size(R"(^(\d{1,9}) ?(B|KB|MB|GB)$)");
    if (const auto match = size.match(value.toUpper()); match.hasMatch() && key.endsWith(".bytes"))
        return QString::number(match.captured(1).toLongLong()
                               << (10 * QStringLiteral("BKMG").indexOf(match.captured(2).at(0))));
    if (key == "enable.auto.commit")
        return asBoolean(value);
    if (!key.endsWith(".ms") || value.isEmpty())
        return value;
    // Spring takes no fraction here, and "3.000" may mean three thousand.
    std::optional<Time> length;
    if (!value.contains(u'.'))
        length = text::duration(value.toStdString());
    if (const auto match = iso.match(value.toUpper()); match.hasMatch()) {
        length = 0s;
        for (int part = 1; part <= 4; ++part)
            *length += text::duration(match.captured(part).toStdString() + "dhms"[part - 1]).value_or(0s);
    }
    if (!length)
        refuse(entry.place, tr("%1 must be a duration, such as 3000, 3s or PT3S").arg(entry.key));
    return QString::number(*length / 1ms);
}

Config Spring::read(const Profiles::Files& files, QStringList profiles, Reading& reading) {
    std::vector<Note>& notes = reading.notes;
    static const QRegularExpression untyped(
        R"(^spring[._]kafka[._](?:consumer[._])?properties[._\[]+(.*?)\]?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString prefix = "springkafka";
    const Document entries = Profiles::activeEntries(files, std::move(profiles), reading);
    const Placeholders placeholders(entries);
    // Lowest first: spring.kafka, its properties, spring.kafka.consumer, its properties.
    std::array<Document, 4> layers;
    int concurrency = 1;
    QString ackMode;
    for (const Entry& entry : entries) {
        if (!relaxed(entry.key).startsWith(prefix))
            continue;
        const QString name = relaxed(entry.key).mid(prefix.size());
        const std::size_t layer = name.startsWith("consumer") ? 2 : 0;
        const auto value = placeholders.resolve(entry.value.trimmed());
        if (const auto match = untyped.match(entry.key); match.hasMatch()) {
            const QString key = match.captured(1);
            layers.at(layer + 1).push_back(
                {key.isUpper() ? key.toLower().replace(u'_', u'.') : key, entry.value, entry.place});
        } else if (const QString key = kafkaName(name); !key.isEmpty()) {
            layers.at(layer).push_back(
                {key, value ? inKafkaUnits(entry, key, *value) : entry.value, entry.place});
        } else if (name == "listenerconcurrency" && value) {
            concurrency = value->toInt();
            if (concurrency < 1 || concurrency > limits::consumers)
                refuse(entry.place,
                       tr("%1 must be a number from 1 to %2").arg(entry.key).arg(limits::consumers));
            notes.push_back({Note::Kind::Read, entry.place, tr("listener concurrency %1").arg(concurrency)});
        } else if (name == "listenerackmode" && value) {
            ackMode = relaxed(*value);
        } else {
            // The config reader notes it as ignored.
            layers.front().push_back(entry);
        }
    }
    Document ordered;
    for (const Document& layer : layers)
        ordered.insert(ordered.end(), layer.begin(), layer.end());
    Config config = ConfigReader(notes).read(ordered, placeholders);
    config.isSpring = true;
    config.concurrency = concurrency;
    config.ackMode = ackMode;
    return config;
}

} // namespace lab::paste
