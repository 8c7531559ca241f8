#include "app/formats/import/spring.h"

#include "app/formats/import/startup.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"
#include "model/core/config/catalog.h"

#include "app/formats/config_keys.h"
#include <algorithm>
#include <array>

namespace lab::paste {
namespace {

const config_keys::Key* findListenerKey(const QString& key) {
    const auto found = std::ranges::find(config_keys::ofSpring, relaxed(key),
                                         [](const config_keys::Key& each) { return relaxed(each.theirs); });
    return found == config_keys::ofSpring.end() ? nullptr : &*found;
}

} // namespace

bool Spring::setsListener(const QString& key) {
    return findListenerKey(key) != nullptr;
}

QString Spring::listenerValue(const Entry& entry, const QString& key, const char* setting,
                              const QString& value) {
    const Setting& ours = *findSetting(ConfigScope::App, setting);
    if (ours.type == Setting::Type::Duration)
        return inKafkaUnits(entry, ".ms", value) + "ms";
    if (ours.type != Setting::Type::Choice)
        return value;
    const QStringList choices = qs(ours.choices).split(", ");
    const auto choice =
        std::ranges::find(choices, relaxed(choices.contains("true") ? asBoolean(value) : value), relaxed);
    if (choice == choices.end())
        Startup::fail(entry.place, tr("%1 must be one of %2").arg(key, choices.join(", ")));
    return *choice;
}

void Spring::readListener(const Entry& entry, const Placeholders& placeholders, Config& config,
                          Notes& notes) {
    const auto [inSpring, inLab] = *findListenerKey(entry.key);
    const QString key = inSpring;
    const auto value = placeholders.resolve(entry.value.trimmed());
    if (!value || value->isEmpty()) {
        notes.push_back(Placeholders::noteOfUnfilled(key, entry.place));
        return;
    }
    if (placeholders.takesDefault(entry.value))
        notes.push_back(Placeholders::noteOfDefault(key, entry.place));
    if (key.endsWith("concurrency")) {
        config.concurrency = value->toInt();
        if (config.concurrency < 1 || config.concurrency > limits::consumers)
            refuse(entry.place, tr("%1 must be a number from 1 to %2").arg(key).arg(limits::consumers));
        notes.read(tr("listener concurrency %1").arg(config.concurrency), entry.place);
        return;
    }
    const QString ours = listenerValue(entry, key, inLab, *value);
    if (Verdict problem = checkSetting(ConfigScope::App, inLab, ours.toStdString())) {
        problem->key = inSpring;
        refuse(entry.place, Wording::problem(*problem));
    }
    config.listener[inLab] = {ours, entry.place};
    notes.read(key.endsWith("ack-mode") ? tr("listener ack mode %1").arg(ours) : key + " = " + ours,
               entry.place);
}

} // namespace lab::paste
