#include "app/formats/import/settings.h"

#include "app/formats/wording.h"
#include "model/assignors/assignor.h"
#include "model/base/text.h"

#include <QRegularExpression>

namespace lab::paste {

Config ConfigReader::read(const Document& entries, const Placeholders& placeholders) {
    static const QHash<QString, QString> librdkafkaNames{
        {"fetch.wait.max.ms", "fetch.max.wait.ms"}, {"fetch.message.max.bytes", "max.partition.fetch.bytes"}};
    std::map<QString, Entry> last;
    for (const Entry& entry : entries) {
        const QString key = librdkafkaNames.value(entry.key, entry.key);
        if (key != "group.id" && !findSetting(ConfigScope::Consumer, key.toStdString())) {
            ignore(entry);
            continue;
        }
        if (last.contains(key) && last[key].value != entry.value)
            m_notes.push_back({Note::Kind::Ignored, last[key].place,
                               tr("%1, which %2:%3 overrides")
                                   .arg(key, entry.place.file, QString::number(entry.place.line))});
        last[key] = {key, entry.value, entry.place};
    }
    Config config;
    for (auto& [key, entry] : last) {
        const auto resolved = placeholders.resolve(entry.value.trimmed());
        if (resolved) {
            entry.value = resolved->trimmed();
            if (const auto value = checked(entry))
                config.settings[key] = {*value, entry.place};
        } else {
            m_notes.push_back(
                {Note::Kind::Ignored, entry.place, tr("%1, whose placeholder has no value here").arg(key)});
        }
        if (key == "group.instance.id")
            config.isStatic = !resolved || config.settings.contains(key);
    }
    return config;
}

void ConfigReader::ignore(const Entry& entry) {
    // A line that is no setting may be part of a key or a password, so only a setting's name is shown.
    static const QRegularExpression settingName(R"(^[a-z][a-zA-Z_-]{0,30}(\.[a-z][a-zA-Z_-]{0,30}){1,8}$)");
    QString what = tr("a line that is not a setting of the Java consumer");
    if (isSecret(entry.key)) {
        what = tr("a secret");
    } else if (entry.key.contains(settingName)) {
        const Problem problem =
            checkSetting(ConfigScope::Consumer, entry.key.toStdString(), "").value_or(Problem{});
        const bool isSlip = !problem.isWarning() && findSetting(ConfigScope::Consumer, problem.detail);
        if (problem.isWarning() || !entry.value.isEmpty())
            what = isSlip ? tr("%1, which the Java consumer does not know; the nearest is %2")
                                .arg(entry.key, qs(problem.detail))
                          : tr("%1, which has no effect in the lab").arg(entry.key);
    }
    m_notes.push_back({Note::Kind::Ignored, entry.place, what});
}

std::optional<QString> ConfigReader::checked(const Entry& entry) {
    static const QRegularExpression runsOn(R"(=|\S:\s|LoginModule|[\x00-\x1f]|\\u)");
    static const QRegularExpression quotes(R"(^(["'])(.*)\1$)");
    static const QRegularExpression listSyntax(R"(^\[|\]$|\bclass\s+)");
    static const QHash<QString, QString> librdkafkaResets{{"smallest", "earliest"},
                                                          {"beginning", "earliest"},
                                                          {"largest", "latest"},
                                                          {"end", "latest"},
                                                          {"error", "none"}};
    if (entry.value.contains(runsOn))
        refuse(entry.place, tr("the value of %1 runs into another setting, or holds a bad escape; put each "
                               "setting on its own line")
                                .arg(entry.key));
    if (entry.value.contains(" #"))
        refuse(entry.place,
               tr("Java takes the comment after %1 as part of its value; move it to its own line")
                   .arg(entry.key));
    QString value = QString(entry.value).replace(quotes, "\\2");
    if (value.isEmpty() || value == "null" || value == "[]")
        return std::nullopt;
    const Setting* setting = findSetting(ConfigScope::Consumer, entry.key.toStdString());
    if (!setting)
        return value;
    if (setting->type == Setting::Type::Assignors) {
        QStringList names;
        for (const std::string& given : text::list(value.remove(listSyntax).toStdString())) {
            if (const auto assignor = parseAssignor(given))
                names << qs(name(*assignor));
            else
                m_notes.push_back(
                    {Note::Kind::Ignored, entry.place,
                     tr("the assignor '%1', which the lab does not have").arg(Wording::excerpt(given))});
        }
        return names.empty() ? std::nullopt : std::optional(names.join(u','));
    }
    if (setting->type == Setting::Type::Choice)
        value = value.toLower();
    if (entry.key == "auto.offset.reset")
        value = librdkafkaResets.value(value, value);
    const Verdict problem = checkSetting(ConfigScope::Consumer, entry.key.toStdString(), value.toStdString());
    if (problem && problem->kind == Problem::Kind::NotModelled) {
        m_notes.push_back({Note::Kind::Ignored, entry.place, Wording::problem(*problem)});
        return std::nullopt;
    }
    if (problem)
        refuse(entry.place, Wording::problem(*problem));
    return setting->type == Setting::Type::Number
               ? QString::number(text::wholeNumber(value.toStdString()).value())
               : value;
}

} // namespace lab::paste
