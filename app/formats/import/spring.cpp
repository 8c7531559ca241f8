#include "app/formats/import/spring.h"

#include "app/formats/import/settings.h"
#include "app/formats/import/startup.h"
#include "model/core/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <ranges>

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
                                               {"consumerfetchminsize", "fetch.min.bytes"},
                                               {"bootstrapservers", "bootstrap.servers"},
                                               {"consumerbootstrapservers", "bootstrap.servers"},
                                               {"securityprotocol", "security.protocol"},
                                               {"consumersecurityprotocol", "security.protocol"}};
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
        setting == "group.id" ||
        (setting != "client.id" && setting != "request.timeout.ms" && findConsumerSetting(setting));
    if (!ofConsumer && !key.contains(listener))
        return {};
    if (key.startsWith("kafka."))
        return "spring";
    return key.startsWith("consumer.") || key.startsWith("listener.") ? "spring.kafka"
                                                                      : "spring.kafka.consumer";
}

/// In any profile, active or not.
auto entriesOf(const Profiles::Files& files) {
    return files | std::views::values | std::views::join | std::views::join;
}

} // namespace

bool Spring::recognises(const std::vector<Document>& documents) {
    // Spring's deserializers have keys of their own, which a plain consumer's config may hold.
    static const QRegularExpression ofBoot("^spring(?!json|deserializer|message)");
    return std::ranges::any_of(documents | std::views::join,
                               [](const Entry& entry) { return relaxed(entry.key).contains(ofBoot); });
}

void Spring::completeExcerpt(std::vector<Document>& documents, Notes& notes) {
    QString parents;
    Place place;
    for (const Entry& entry : documents | std::views::join) {
        // Among Kafka's own names, one of Spring's is a slip.
        if (isConsumerSetting(entry.key))
            return;
        const QString missing = missingParents(entry.key);
        // A project's own keys may be named like Spring's, but seldom all of them.
        if (missing.isEmpty() && namesASetting(entry.key))
            return;
        if (!missing.isEmpty() && (parents.isEmpty() || missing.size() < parents.size())) {
            parents = missing;
            place = entry.place;
        }
    }
    if (parents.isEmpty())
        return;
    for (Entry& entry : documents | std::views::join)
        entry.key.prepend(parents + u'.');
    notes.assume(tr("this is a part of a Spring Boot config, from below %1").arg(parents), place);
}

Document Spring::asProperties(Document entries) {
    for (Entry& entry : entries)
        entry.key.prepend(entry.key.startsWith("spring.kafka.") ? "" : "spring.kafka.consumer.properties.");
    return entries;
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
        Startup::fail(entry.place, tr("%1 must be a duration, such as 3000, 3s or PT3S").arg(entry.key));
    return QString::number(*length / 1ms);
}

Config Spring::read(const Profiles::Files& files, QStringList profiles, Reading& reading) {
    Notes& notes = reading.notes;
    static const QRegularExpression untyped(
        R"(^spring[._]kafka[._](?:consumer[._])?properties[._\[]+(.*?)\]?$)",
        QRegularExpression::CaseInsensitiveOption);
    // Spring binds max-poll-records and MAX_POLL_RECORDS, but not max.poll.records.
    static const QRegularExpression field(R"(^[^.]*$|^spring\.kafka\.(consumer\.)?(security\.)?[^.]*$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const QString prefix = "springkafka";
    Document entries = Profiles::activeEntries(files, std::move(profiles), reading);
    const auto imported = followImports(entries, notes);
    followBindings(entries, reading);
    const Placeholders placeholders(entries);
    // Lowest first: spring.kafka, its properties, spring.kafka.consumer, its properties.
    std::array<Document, 4> layers;
    std::map<QString, Entry> listener;
    for (Entry entry : entries) {
        if (setsListener(entry.key))
            listener[relaxed(entry.key)] = entry;
        if (setsListener(entry.key) || !relaxed(entry.key).startsWith(prefix))
            continue;
        const QString name = relaxed(entry.key).mid(prefix.size());
        const std::size_t layer = name.startsWith("consumer") ? 2 : 0;
        if (const auto match = untyped.match(entry.key); match.hasMatch()) {
            const QString key = match.captured(1);
            entry.key = key.isUpper() ? key.toLower().replace(u'_', u'.') : key;
            layers.at(layer + 1).push_back(entry);
        } else if (const QString key = kafkaName(name); !key.isEmpty() && entry.key.contains(field)) {
            entry.byDefault = placeholders.takesDefault(entry.value);
            if (const auto value = placeholders.resolve(entry.value.trimmed()))
                entry.value = inKafkaUnits(entry, key, *value);
            // Spring leaves an empty number or flag unset.
            entry.isNull = entry.isNull || (entry.value.isEmpty() && key != "auto.offset.reset");
            entry.key = key;
            layers.at(layer).push_back(entry);
        } else {
            // The config reader notes it as ignored.
            layers.front().push_back(entry);
        }
    }
    Document ordered;
    for (const Document& layer : layers)
        ordered.insert(ordered.end(), layer.begin(), layer.end());
    const auto elsewhere = noteOtherKeys(entries, notes);
    Config config = ConfigReader(ConfigReader::Origin::Spring, notes).read(ordered, placeholders);
    config.isSpring = true;
    for (const auto& [name, entry] : listener)
        readListener(entry, placeholders, config, notes);
    // A run of nothing but defaults would pass for this consumer.
    const auto isOwn = [](const auto& setting) { return namesASetting(setting.first); };
    if (elsewhere && std::ranges::none_of(config.written, isOwn)) {
        reading.kind = elsewhere->kind;
        refuse(elsewhere->place, elsewhere->cause);
    }
    if (!ordered.empty() ||
        std::ranges::any_of(listener, [&](const auto& each) { return each.first.startsWith(prefix); }))
        return config;
    if (imported)
        refuse(imported->place, imported->cause);
    auto all = entriesOf(files);
    if (std::ranges::none_of(all, [&](const Entry& entry) { return relaxed(entry.key).startsWith(prefix); }))
        refuse(all.empty() ? Place{} : all.front().place,
               Foreign::withAdvice(tr("this Spring config has nothing under spring.kafka")));
    return config;
}

} // namespace lab::paste
