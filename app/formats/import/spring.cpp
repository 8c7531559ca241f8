#include "app/formats/import/spring.h"

#include "app/formats/import/settings.h"
#include "model/base/limits.h"
#include "model/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace lab::paste {
namespace {

const Entry* lastEntry(const Document& document, const QString& key) {
    const auto found = std::find_if(document.rbegin(), document.rend(),
                                    [&](const Entry& entry) { return relaxed(entry.key) == relaxed(key); });
    return found == document.rend() ? nullptr : &*found;
}

const Entry* profileCondition(const Document& document) {
    const Entry* condition = lastEntry(document, "spring.config.activate.on-profile");
    return condition ? condition : lastEntry(document, "spring.profiles");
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

bool Spring::matches(const Entry& condition, const QStringList& profiles) {
    static const QRegularExpression either("[,|]");
    if (condition.value.contains(u'('))
        refuse(condition.place,
               tr("a profile expression with brackets is not read; paste only the documents that apply"));
    return std::ranges::any_of(condition.value.split(either), [&](const QString& all) {
        return std::ranges::all_of(all.split(u'&'), [&](QString term) {
            const bool negated = term.trimmed().startsWith(u'!');
            return profiles.contains(term.remove(u'!').trimmed()) != negated;
        });
    });
}

Document Spring::active(const std::vector<Document>& documents, QStringList profiles, Reading& reading) {
    Document common;
    for (const Document& document : documents)
        if (!profileCondition(document))
            common.insert(common.end(), document.begin(), document.end());
    const auto listed = [&](const QString& key) {
        const Entry* entry = lastEntry(common, key);
        return Placeholders(common)
            .resolve(entry ? entry->value : QString())
            .value_or("")
            .remove(u' ')
            .split(u',', Qt::SkipEmptyParts);
    };
    for (const QString key : {"spring.profiles.active", "spring.profiles.default"})
        if (profiles.empty())
            profiles = listed(key);
    if (profiles.empty())
        profiles << "default";
    profiles << listed("spring.profiles.include");
    for (const QString& profile : QStringList(profiles))
        profiles << listed("spring.profiles.group." + profile);

    Document entries;
    for (const Document& document : documents) {
        const Entry* condition = profileCondition(document);
        static const QRegularExpression operators(R"([\s,|&!()]+)");
        for (const QString& name :
             (condition ? condition->value : QString()).split(operators, Qt::SkipEmptyParts))
            reading.profiles[name] = profiles.contains(name);
        if (!condition || matches(*condition, profiles))
            entries.insert(entries.end(), document.begin(), document.end());
        else
            reading.notes.push_back(
                {Note::Kind::Ignored, condition->place,
                 tr("the document for '%1', a profile that is not active").arg(condition->value)});
    }
    return entries;
}

QString Spring::inKafkaUnits(const Entry& entry, const QString& key, const QString& value) {
    static const QRegularExpression iso(
        R"(^P(?=.)(?:(\d{1,4})D)?(?:T(?:(\d{1,6})H)?(?:(\d{1,8})M)?(?:([\d.]{1,10})S)?)?$)");
    static const QRegularExpression size(R"(^(\d{1,9}) ?(B|KB|MB|GB)$)");
    if (const auto match = size.match(value.toUpper()); match.hasMatch() && key.endsWith(".bytes"))
        return QString::number(match.captured(1).toLongLong()
                               << (10 * QStringLiteral("BKMG").indexOf(match.captured(2).at(0))));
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

Config Spring::read(const std::vector<Document>& documents, QStringList profiles, Reading& reading) {
    std::vector<Note>& notes = reading.notes;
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
    static const QRegularExpression untyped(
        R"(^spring[._]kafka[._](?:consumer[._])?properties[._\[]+(.*?)\]?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString prefix = "springkafka";
    const Document entries = active(documents, std::move(profiles), reading);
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
        } else if (const QString key = typed.value(name); !key.isEmpty()) {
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
