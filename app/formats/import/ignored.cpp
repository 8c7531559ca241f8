#include "app/formats/import/ignored.h"

#include "app/words/secrets.h"
#include "app/words/wording.h"

#include <QRegularExpression>

namespace lab::paste {
namespace {

Problem problemWithKey(const Entry& entry) {
    return checkSetting(ConfigScope::Consumer, entry.key.toStdString(), "").value_or(Problem{});
}

} // namespace

bool Ignored::matters(const Entry& entry) {
    return namesASetting(entry.key + u' ' + entry.value) ||
           (isSafeToShow(entry.key) && problemWithKey(entry).isWarning());
}

QString Ignored::cause(const Entry& entry) {
    static const QRegularExpression ofOtherClient("^(springkafka)?(producer|admin|streams)");
    if (secrets::isNamed(entry.key.toStdString()))
        return tr("a secret");
    const QString name = relaxed(entry.key);
    if (isSafeToShow(entry.key)) {
        const Problem problem = problemWithKey(entry);
        const QStringList named = settingsNamedIn(entry.key);
        if (name.contains(ofOtherClient))
            return tr("%1, which is for another client than the consumer").arg(entry.key);
        if (!problem.isWarning() && isConsumerSetting(qs(problem.detail)))
            return tr("%1, which the Java consumer does not know; the nearest is %2")
                .arg(entry.key, qs(problem.detail));
        if (!named.empty() && name.startsWith("springkafka"))
            return tr("%1, which Spring Boot does not know; it takes %2 under "
                      "spring.kafka.consumer.properties")
                .arg(entry.key, named.last());
        if (!named.empty() && !problem.isWarning())
            return tr("%1, a key of the project's own; if the app hands it to the consumer, paste it "
                      "as %2")
                .arg(entry.key, named.last());
        if (problem.isWarning() || (name.startsWith("spring") && !matters(entry)))
            return tr("%1, which has no effect in the lab").arg(entry.key);
        if (!entry.value.isEmpty() && !matters(entry))
            return tr("%1, which is not a setting of the Java consumer").arg(entry.key);
    }
    if (const QStringList named = settingsNamedIn(entry.key + u' ' + entry.value); !named.empty())
        return tr("a line that names %1, in a form that the lab does not read").arg(named.join(", "));
    return tr("a line that is not a setting of the Java consumer");
}

} // namespace lab::paste
