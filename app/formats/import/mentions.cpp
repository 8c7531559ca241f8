#include "app/formats/import/entries.h"
#include "app/words/wording.h"

#include <QRegularExpression>

namespace lab::paste {
namespace {

struct Spellings {
    Spellings() {
        QStringList patterns;
        const auto add = [&](QString stem, const QString& key) {
            keys[relaxed(stem)] = key;
            patterns << stem.replace(u'.', "[._-]?");
        };
        add("group.id", "group.id");
        add("consumer.group", "group.id");
        add("kafka.group", "group.id");
        add("offset.reset", "auto.offset.reset");
        const QStringList ofEveryClient{"client.id", "request.timeout.ms", "default.api.timeout.ms",
                                        "metadata.max.age.ms"};
        for (const Setting& setting : settingsOf(ConfigScope::Consumer))
            if (const QString key = qs(setting.key); isConsumerSetting(key) && !ofEveryClient.contains(key))
                add(key.endsWith(".ms") ? key.chopped(3) : key, key);
        // In consumer.group.protocol, the setting is not the group's id.
        pattern.setPattern("(?i:(" + patterns.join(u'|') +
                           ")(?:ms)?(?![._-]?(?:instance|protocol|remote)))(?![a-z])");
    }

    QRegularExpression pattern;
    QHash<QString, QString> keys;
};

} // namespace

const Setting* findConsumerSetting(const QString& key) {
    return isShareSetting(key.toStdString()) ? nullptr
                                             : findSetting(ConfigScope::Consumer, key.toStdString());
}

bool isConsumerSetting(const QString& key) {
    // With that prefix it is a group's setting on the broker, or one that Connect or Streams hands on.
    return key == "group.id" || (!key.startsWith("consumer.") && findConsumerSetting(key));
}

QStringList settingsNamedIn(const QString& text) {
    static const Spellings spellings;
    QStringList named;
    for (const QRegularExpressionMatch& match : spellings.pattern.globalMatch(text))
        if (const QString key = spellings.keys.value(relaxed(match.captured(1))); !named.contains(key))
            named << key;
    return named;
}

bool namesASetting(const QString& text) {
    return !settingsNamedIn(text).empty();
}

} // namespace lab::paste
