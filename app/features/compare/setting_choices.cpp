#include "app/features/compare/setting_choices.h"

#include "app/words/setting_help.h"
#include "app/words/wording.h"
#include "model/core/base/text.h"
#include "model/whatif/change.h"

#include <set>

namespace lab {
namespace {

constexpr std::string_view commonestKeys =
    "session.timeout.ms, group.instance.id, style, switch, type, consumers, concurrency, partitions, "
    "processing, max.poll.records, max.poll.interval.ms, commit, ack-mode, enable.auto.offset.store, "
    "lagThreshold, kind, rate, downtime";

QStringList choicesFor(const Setting& setting) {
    if (setting.type == Setting::Type::InstanceId)
        return {"${name}", "null"};
    return qs(setting.choices).split(", ", Qt::SkipEmptyParts);
}

/// Values around the present one.
QString sweepFor(const Setting& setting, const std::string& present, Time downtime) {
    if (const QStringList choices = choicesFor(setting); !choices.isEmpty())
        return choices.join(", ");
    if (setting.key == "session.timeout.ms" || setting.key.ends_with("consumer.session.timeout.ms"))
        return SettingChoices::sessions(setting.key, downtime);
    if (setting.type == Setting::Type::NumberOrPercent)
        return "1, 25%, 50%, 100%";
    if (setting.key == "lagThreshold")
        return "10, 100, 300, 1000, 3000, 10000";
    if (setting.key == "without")
        return "null";
    const bool duration =
        setting.type == Setting::Type::Duration || setting.type == Setting::Type::DurationOrNever;
    const bool fractions = duration || setting.key == "rate";
    const double value = duration ? static_cast<double>(text::duration(present).value_or(0s).count()) / 1000
                                  : qs(present).toDouble();
    std::set<double> values;
    for (const double factor : {0.25, 0.5, 1.0, 1.5, 2.0, 4.0}) {
        const double each = (value > 0 ? value : duration ? 10'000 : 2) * factor;
        values.insert(fractions ? each
                                : std::clamp(std::ceil(each), static_cast<double>(setting.minimum),
                                             static_cast<double>(setting.maximum)));
    }
    QStringList texts;
    for (const double each : values) {
        const bool seconds = duration && each >= 1000;
        texts << QString::number(seconds ? each / 1000 : each, 'f', QLocale::FloatingPointShortest) +
                     (seconds    ? "s"
                      : duration ? "ms"
                                 : "");
    }
    return texts.join(", ");
}

} // namespace

QString SettingChoices::sessions(std::string_view key, Time downtime) {
    if (key != "session.timeout.ms")
        return "45s, 50s, 55s, 60s";
    constexpr qsizetype count = 7;
    QStringList values;
    for (const int seconds : {10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 900, 1200, 1800}) {
        values << (seconds > 90 ? QString::number(seconds / 60) + u'm' : QString::number(seconds) + u's');
        if (values.size() >= count && seconds * 1s > downtime * 3 / 2)
            break;
    }
    return values.last(count).join(", ");
}

QString SettingChoices::helpFor(std::string_view key) {
    if (key == "style")
        return tr("Eager, cooperative, or the consumer protocol of KIP-848, with all the settings that this "
                  "takes.");
    if (key == "switch")
        return tr(
            "Whether a switch of protocol stops the whole group, or restarts its consumers one by one.");
    if (key == "type")
        return tr("A consumer group, or a share group, whose members read the same partitions together.");
    if (key == "consumers")
        return tr("How many processes the group has.");
    if (key == "concurrency")
        return tr("How many consumers each process runs, as with Spring's concurrency.");
    if (key == "without")
        return tr("The name of a process to take out of the group.");
    if (key == "keys")
        return tr("Has the producers spread their records evenly, or send them without keys.");
    if (key == "partitions")
        return tr("How many partitions each of the group's topics has.");
    if (key == "rate")
        return tr("The records a second that each producer writes to the group's topics.");
    return key == "downtime" ? tr("How long a restarted consumer stays down.") : SettingHelp::of(key);
}

QVariantList SettingChoices::of(const ConfigMap& values, const QString& filter, Time downtime) {
    std::vector<Setting> all(whatif::shapeSettings.begin(), whatif::shapeSettings.end());
    for (const ConfigScope scope : whatif::scopes)
        all.insert(all.end(), settingsOf(scope).begin(), settingsOf(scope).end());
    const GroupType type = values.contains("type")
                               ? valueNamed<GroupType>(values.find("type")->second).value()
                               : GroupType::Consumer;
    std::erase_if(all, [&](const Setting& each) {
        const bool idle = (!each.clients.empty() || findSetting(ConfigScope::Kubernetes, each.key) ||
                           each.key == "switch" || !suits(each.key, type)) &&
                          !values.contains(each.key);
        return idle || !qs(each.key).contains(filter.trimmed(), Qt::CaseInsensitive);
    });
    std::ranges::stable_sort(all, {}, [&](const Setting& each) {
        return qs(each.key) == filter.trimmed() ? -1 : text::placeIn(commonestKeys, each.key).value_or(100);
    });
    QVariantList list;
    for (const Setting& setting : all) {
        const auto found = values.find(setting.key);
        const std::string value = found == values.end() ? "" : found->second;
        // Where the consumers differ there is no one value to start from.
        const bool single =
            value.find(" / ") == std::string::npos && !whatif::checkChange({std::string(setting.key), value});
        list << QVariantMap{{"key", qs(setting.key)},
                            {"value", Wording::excerpt(value)},
                            {"entry", single ? qs(value) : QString()},
                            {"help", helpFor(setting.key)},
                            {"choices", choicesFor(setting)},
                            {"sweep", sweepFor(setting, value, downtime)}};
    }
    return list;
}

} // namespace lab
