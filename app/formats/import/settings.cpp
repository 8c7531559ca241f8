#include "app/formats/import/settings.h"

#include "app/formats/import/ignored.h"
#include "app/formats/import/startup.h"
#include "app/words/wording.h"
#include "model/core/assignors/assignor.h"
#include "model/core/base/text.h"

#include <QRegularExpression>

namespace lab::paste {
namespace {

constexpr QStringView assignorPackage = u"org.apache.kafka.clients.consumer.";

QString unquoted(QString value) {
    static const QRegularExpression quotes(R"(^(["'])(.*)\1$)");
    return value.replace(quotes, "\\2");
}

} // namespace

std::map<QString, Entry> ConfigReader::lastOfEach(const Document& entries, const Placeholders& placeholders) {
    static const QHash<QString, QString> librdkafkaNames{
        {"fetch.wait.max.ms", "fetch.max.wait.ms"}, {"fetch.message.max.bytes", "max.partition.fetch.bytes"}};
    std::map<QString, Entry> last;
    std::map<QString, Entry> others;
    for (Entry entry : entries) {
        if (m_config.library != Library::Java)
            entry.key = librdkafkaNames.value(entry.key, entry.key);
        if (!isConsumerSetting(entry.key)) {
            m_notes.ignore(Ignored::cause(entry), entry.place);
            others[entry.key] = entry;
            continue;
        }
        if (last.contains(entry.key) && last[entry.key].value != entry.value)
            m_notes.ignore(tr("%1, which %2:%3 overrides")
                               .arg(entry.key, entry.place.file, QString::number(entry.place.line)),
                           last[entry.key].place);
        last[entry.key] = entry;
    }
    Document filled;
    for (const auto& [key, entry] : others)
        if (const auto value = placeholders.resolve(entry.value.trimmed()); value && !entry.isNull)
            filled.push_back({key, unquoted(value->section(" #", 0, 0).trimmed()), entry.place});
    if (m_origin != Origin::Dump && m_config.library != Library::Librdkafka)
        Startup::checkOthers(filled, m_config.library, m_notes);
    return last;
}

Config ConfigReader::read(const Document& entries, const Placeholders& placeholders) {
    m_config.library = m_origin == Origin::File         ? Startup::libraryOf(entries)
                       : m_origin == Origin::Dictionary ? Library::Librdkafka
                                                        : Library::Java;
    for (auto& [key, entry] : lastOfEach(entries, placeholders)) {
        const QString given = entry.value.trimmed();
        const auto resolved = placeholders.resolve(given);
        const bool filled =
            resolved && !(key.endsWith(".id") && Placeholders::standsForAName(unquoted(*resolved)));
        if (m_origin != Origin::Dump && !given.isEmpty())
            m_config.written[key] = entry.place;
        if (filled) {
            entry.value = resolved->trimmed();
            if (const auto value = checked(entry))
                m_config.settings[key] = {*value, entry.place};
            if (entry.byDefault || placeholders.takesDefault(given))
                m_notes.push_back(Placeholders::noteOfDefault(key, entry.place));
        } else {
            if (given == Placeholders::unknown)
                m_notes.ignore(tr("%1, whose value is known only where the application runs").arg(key),
                               entry.place);
            else
                m_notes.push_back(Placeholders::noteOfUnfilled(key, entry.place));
            m_config.unfilled[key] = entry.place;
        }
        if (key == "group.instance.id")
            m_config.isStatic = !filled || m_config.settings.contains(key);
    }
    return m_config;
}

void ConfigReader::failInJava(const Entry& entry, const QString& cause) {
    if (m_origin != Origin::Dump)
        Startup::failInJava(m_config.library, entry.place, cause, m_notes);
}

void ConfigReader::checkEmpty(const Entry& entry) {
    // The keys come in order, so the protocol is known by now.
    const bool mayBeEmpty =
        entry.key == "client.id" || entry.key == "group.remote.assignor" ||
        (entry.key == "partition.assignment.strategy" &&
         (m_config.value("group.protocol") == "consumer" || m_config.unfilled.contains("group.protocol")));
    if (m_origin == Origin::Dump)
        return;
    // Spring's listener may name a group of its own.
    if (entry.isNull || !entry.value.isEmpty() || mayBeEmpty || m_config.library == Library::Librdkafka ||
        (m_origin == Origin::Spring && entry.key == "group.id"))
        m_notes.ignore(tr("%1, which has no value").arg(entry.key), entry.place);
    else
        Startup::fail(entry.place, tr("%1 is empty; give it a value, or remove the line").arg(entry.key));
}

std::optional<QString> ConfigReader::assignors(const Entry& entry, QString value) {
    static const QRegularExpression listSyntax(R"(^\[|\]$|\bclass\s+)");
    if (value.contains(listSyntax) || value.endsWith(u','))
        failInJava(entry, tr("%1 must be class names with nothing but commas between them").arg(entry.key));
    QStringList names;
    for (const std::string& each : text::list(value.remove(listSyntax).toStdString())) {
        const QString given = qs(each);
        const auto assignor = parseAssignor(each);
        const bool isClass = given.contains(u'.');
        const bool ofKafka = given.section(u'.', 0, -2) + u'.' == assignorPackage;
        if (!assignor && (!isClass || ofKafka) && m_origin != Origin::Dump)
            Startup::fail(entry.place,
                          tr("%1: there is no assignor '%2'").arg(entry.key, Wording::excerpt(each)));
        if (!assignor) {
            m_notes.ignore(tr("the assignor '%1', which the lab does not have").arg(Wording::excerpt(each)),
                           entry.place);
            continue;
        }
        if (!isClass || !given.endsWith("Assignor"))
            failInJava(entry,
                       tr("%1 takes the full names of classes, such as %2, not '%3'")
                           .arg(entry.key, assignorPackage.toString() + "CooperativeStickyAssignor", given));
        names << qs(name(*assignor));
    }
    return names.empty() ? std::nullopt : std::optional(names.join(u','));
}

QString ConfigReader::offsetReset(const Entry& entry, const QString& value) {
    static const QHash<QString, QString> librdkafkaResets{{"smallest", "earliest"},
                                                          {"beginning", "earliest"},
                                                          {"largest", "latest"},
                                                          {"end", "latest"},
                                                          {"error", "none"}};
    const QString given = value.section(u':', 0, 0);
    const QString strategy = librdkafkaResets.value(given.toLower(), given.toLower());
    const QString result = strategy + value.mid(given.size());
    if (strategy != given &&
        !checkSetting(ConfigScope::Consumer, entry.key.toStdString(), result.toStdString()))
        failInJava(entry, tr("%1 must be written '%2', not '%3'").arg(entry.key, strategy, given));
    return result;
}

std::optional<QString> ConfigReader::checked(const Entry& entry) {
    static const QRegularExpression runsOn(R"(=|\S:\s|LoginModule|[\x00-\x1f]|\\u)");
    static const QRegularExpression digits(R"(^[+-]?\d+$)");
    if (entry.value.contains(runsOn))
        refuse(entry.place, tr("the value of %1 runs into another setting, or holds a bad escape; put each "
                               "setting on its own line")
                                .arg(entry.key));
    requireDecoded(entry.place, entry.value.section(" #", 0, 0));
    if (entry.value.contains(" #"))
        refuse(entry.place,
               tr("Java takes the comment after %1 as part of its value; move it to its own line")
                   .arg(entry.key));
    QString value = unquoted(entry.value);
    if (value.isEmpty() || value == "null" || value == "[]") {
        checkEmpty(entry);
        return std::nullopt;
    }
    // Spring's settings may come as a shell's variables, which lose their quotes.
    if (value != entry.value &&
        (entry.key == "group.id" || entry.key == "client.id" || m_origin == Origin::Spring))
        m_notes.assume(
            tr("the quotes are no part of %1, though in a .properties file they would be").arg(entry.key),
            entry.place);
    else if (value != entry.value)
        failInJava(entry, tr("%1 must be written without quotes").arg(entry.key));
    const Setting* setting = findConsumerSetting(entry.key);
    if (!setting)
        return value;
    if (setting->type == Setting::Type::Assignors)
        return assignors(entry, value);
    if (setting->type == Setting::Type::InstanceId && !isLegalKafkaName(value.toStdString()) &&
        m_config.library != Library::Librdkafka)
        Startup::fail(entry.place, Wording::problem({Problem::Kind::BadKafkaName, "group.instance.id",
                                                     value.toStdString()}));
    if (entry.key == "auto.offset.reset")
        value = offsetReset(entry, value);
    else if (setting->type == Setting::Type::Choice)
        value = value.toLower();
    if (const Verdict problem =
            checkSetting(ConfigScope::Consumer, entry.key.toStdString(), value.toStdString())) {
        // A broker may have assignors of its own.
        if (entry.key == "group.remote.assignor") {
            m_notes.ignore(
                tr("the assignor '%1', which the lab does not have").arg(Wording::excerpt(problem->value)),
                entry.place);
            return std::nullopt;
        }
        const bool onlyInTheLab =
            entry.key == "heartbeat.interval.ms" && problem->kind == Problem::Kind::NotSimulatedBelow;
        if (onlyInTheLab || m_origin == Origin::Dump || m_config.library == Library::Librdkafka)
            refuse(entry.place, Wording::problem(*problem));
        Startup::fail(entry.place, Wording::problem(*problem));
    }
    if (setting->type != Setting::Type::Number)
        return value;
    if (!value.contains(digits))
        failInJava(entry, tr("%1 must be written in digits alone").arg(entry.key));
    return QString::number(text::wholeNumber(value.toStdString()).value());
}

} // namespace lab::paste
