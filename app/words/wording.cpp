#include "app/words/wording.h"

#include "app/words/secrets.h"
#include "model/core/base/text.h"

#include <QLocale>
#include <QRegularExpression>

namespace lab {
namespace {

QString twoDigits(qint64 value) {
    return QStringLiteral("%1").arg(value, 2, 10, QChar(u'0'));
}

QString minutesAndSeconds(qint64 seconds) {
    if (seconds < 3600)
        return QStringLiteral("%1:%2").arg(seconds / 60).arg(twoDigits(seconds % 60));
    return QStringLiteral("%1:%2:%3")
        .arg(seconds / 3600)
        .arg(twoDigits(seconds / 60 % 60), twoDigits(seconds % 60));
}

QString amount(Time length, Time unit) {
    return QString::number(static_cast<double>(length.count()) / static_cast<double>(unit.count()), 'g', 4);
}

} // namespace

QString Wording::problem(const Problem& problem) {
    using Kind = Problem::Kind;
    const QString key = keyExcerpt(problem.key);
    const QString value = secrets::isNamed(problem.key) ? QStringLiteral("…") : excerpt(problem.value);
    const QString detail = qs(problem.detail);
    const auto hinted = [&](const QString& text) {
        return detail.isEmpty() ? text : tr("%1; did you mean '%2'?").arg(text, detail);
    };
    switch (problem.kind) {
    case Kind::UnknownSetting:
        if (key.endsWith(u"=…") || key.endsWith(u":…"))
            return tr("unknown setting '%1'; a setting is written as 'key: value', and a value of several "
                      "lines is indented")
                .arg(key);
        return hinted(tr("unknown setting '%1'").arg(key));
    case Kind::IgnoredSetting:
        return tr("%1 is a Kafka setting that the model ignores").arg(key);
    case Kind::NotModelled:
        return tr("%1: '%2' is not simulated by this version").arg(key, value);
    case Kind::NotAWholeNumber:
        return tr("%1 must be a whole number, not '%2'").arg(key, value);
    case Kind::NotANumber:
        return tr("%1 must be a number from 0 up, such as 12 or 0.5, not '%2'").arg(key, value);
    case Kind::NotADuration:
        return tr("%1 must be a duration, such as 250ms, 45s or 1.5m, not '%2'").arg(key, value);
    case Kind::NotAChoice:
        return tr("%1 must be one of %2, not '%3'").arg(key, detail, value);
    case Kind::BelowMinimum:
        return tr("%1 must be at least %2, not %3").arg(key, detail, value);
    case Kind::AboveMaximum:
        return tr("%1 must be at most %2, not %3").arg(key, detail, value);
    case Kind::NotSimulatedBelow:
        return tr("the lab simulates %1 only from %2 up, not %3").arg(key, detail, value);
    case Kind::GroupOnly:
        return tr("%1 belongs to a whole group, so it cannot be set for one consumer").arg(key);
    case Kind::BadName:
        return tr("a name must be one line of 1 to 249 bytes");
    case Kind::BadKafkaName:
        return tr("%1 '%2' is not legal in Kafka: use 1 to 249 of A-Z, a-z, 0-9, '.', '_' and '-'")
            .arg(key, value);
    case Kind::MustBeBelow:
        return tr("%1=%2 must be lower than %3").arg(key, value, detail);
    case Kind::NeedsConsumerProtocol:
        return tr("%1 cannot be set when group.protocol is classic").arg(key);
    case Kind::NeedsClassicProtocol:
        return tr("%1 cannot be set when group.protocol is consumer; the broker decides it").arg(key);
    case Kind::MixedProtocols:
        return tr("the consumers that %1 begins with must have the same group.protocol. Let the others join "
                  "without an assignment")
            .arg(value);
    case Kind::NotInShareGroup:
        return tr("%1 cannot be used in a share group").arg(value.isEmpty() ? key : key + u'=' + value);
    case Kind::NeedsShareGroup:
        return tr("%1 is for share groups, so give the group type: share")
            .arg(value.isEmpty() ? key : key + u'=' + value);
    case Kind::NeedsExplicitAcknowledgement:
        return tr("%1=%2 needs share.acknowledgement.mode=explicit").arg(key, value);
    case Kind::TypeIsFixed:
        return tr("a group cannot change its type while it runs");
    case Kind::BadPattern:
        return tr("%1: '%2' is not a regular expression that the lab can read").arg(key, value);
    case Kind::CommitModeConflict:
        return tr("enable.auto.commit=false contradicts commit: auto");
    case Kind::NeedsClient:
        return tr("%1 is a setting of client: %3, but this consumer has client: %2").arg(key, value, detail);
    case Kind::SpringRefuses:
        return tr("Spring refuses to start with %1=%2 and %3").arg(key, value, detail);
    case Kind::RdKafkaRefuses:
        return detail.isEmpty()
                   ? tr("librdkafka cannot have cooperative-sticky in a list with eager assignors")
                   : tr("librdkafka refuses to start with %1=%2 and %3").arg(key, value, detail);
    case Kind::NeedsKubernetes:
        return tr("%1 is a setting of Kubernetes, so set kind to Deployment or StatefulSet too").arg(key);
    case Kind::OverLimit:
        return limit(problem);
    case Kind::NameTaken:
        return tr("the %1 '%2' is already taken").arg(key, value);
    case Kind::UnknownTopic:
        return hinted(tr("there is no topic '%1'").arg(value));
    case Kind::UnknownGroup:
        return hinted(tr("there is no group '%1'").arg(value));
    case Kind::UnknownConsumer:
        return hinted(tr("there is no consumer '%1'").arg(value));
    case Kind::UnknownProducer:
        return hinted(tr("there is no producer '%1'").arg(value));
    case Kind::UnknownPartition:
        return tr("there is no partition %1; the topic's are 0 to %2").arg(value, detail);
    case Kind::UnknownBroker:
        return tr("there is no broker %1; the cluster's are 1 to %2").arg(value, detail);
    case Kind::FewerPartitions:
        return tr("%1 has %2 partitions already, and their number can only grow").arg(value, detail);
    case Kind::NoSubscription:
        return tr("%1 must subscribe to at least one topic").arg(value);
    case Kind::RecordsPerPartition:
        return tr("records lists %1 counts for %2 partitions").arg(value, detail);
    case Kind::AssignedTwice:
        return tr("%1 is assigned twice in one group").arg(value);
    case Kind::AssignedUnsubscribed:
        return tr("%1 is assigned to %2, which does not subscribe to its topic").arg(value, detail);
    case Kind::AssignedBeforeStart:
        return tr("%1 has an assignment at time 0, so it cannot start later").arg(value);
    case Kind::NoCommonAssignor:
        return tr("%1 has no assignor in common with the other members").arg(value);
    case Kind::AlreadyRunning:
        return (key == "broker" ? tr("broker %1 is already running") : tr("%1 is already running"))
            .arg(value);
    case Kind::NotRunning:
        return (key == "broker" ? tr("broker %1 is not running") : tr("%1 is not running")).arg(value);
    case Kind::AlreadyStopping:
        return tr("%1 is already stopping").arg(value);
    case Kind::AlreadyHung:
        return tr("%1 is already hung").arg(value);
    case Kind::NotHung:
        return tr("%1 is not hung").arg(value);
    case Kind::AlreadyDisconnected:
        return tr("%1 is already disconnected").arg(value);
    case Kind::NotDisconnected:
        return tr("%1 is not disconnected").arg(value);
    case Kind::AlreadySwitching:
        return tr("%1 is still stopping for its last switch of protocol").arg(value);
    case Kind::GroupNotEmpty:
        return tr("Kafka allows that only while the group is empty, and %1 is %2").arg(value, detail);
    case Kind::NoCoordinator:
        return tr("%1 has no coordinator at the moment").arg(value);
    case Kind::GroupNotFound:
        return tr("Kafka does not know the group %1, as it has neither members nor offsets").arg(value);
    case Kind::SubscribedToTopic:
        return tr("a member of %2 still subscribes to %1").arg(value, detail);
    case Kind::UnknownInstance:
        return tr("%2 has no static member with the instance id '%1'").arg(value, detail);
    case Kind::TopicDeleted:
        return tr("the topic '%1' has been deleted").arg(value);
    }
    return {};
}

QString Wording::limit(const Problem& problem) {
    const std::map<std::string, QString> limits{
        {"brokers", tr("over the limit of %1 brokers")},
        {"topics", tr("over the limit of %1 topics")},
        {"partitions", tr("over the limit of %1 partitions in all")},
        {"groups", tr("over the limit of %1 groups")},
        {"consumers", tr("over the limit of %1 consumers")},
        {"producers", tr("over the limit of %1 producers")},
        {"rate", tr("over the limit of %1 records/s in all")},
        {"duration", tr("over the limit of %1 simulated days")},
        {"labels", tr("over the limit of %1 labels for a topic")},
        {"label", tr("over the limit of %1 characters in a label")},
        {"timeline", tr("over the limit of %1 timeline entries")},
    };
    return limits.at(problem.key).arg(QLocale(QLocale::English).toString(qs(problem.detail).toLongLong()));
}

QString Wording::excerpt(std::string_view value) {
    constexpr qsizetype longest = 80;
    const QString text = secrets::cutOff(qs(value).simplified());
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

QString Wording::keyExcerpt(std::string_view key) {
    const std::size_t sign = key.find_first_of("=:");
    return sign < key.size() - 1 && !key.empty() ? excerpt(std::string(key.substr(0, sign + 1)) + "…")
                                                 : excerpt(key);
}

QString Wording::duration(Time length) {
    if (length < 1s)
        return tr("%1 ms").arg(amount(length, 1ms));
    if (length < 2min || (length < 1h && length % 30s != 0s))
        return tr("%1 s").arg(amount(length, 1s));
    if (length < 2h)
        return tr("%1 min").arg(amount(length, 1min));
    return length < 48h ? tr("%1 h").arg(amount(length, 1h)) : tr("%1 days").arg(amount(length, 24h));
}

QString Wording::roughly(Time length) {
    Time unit = 1ms;
    while (length >= 100 * unit && unit < 1s)
        unit *= 10;
    return duration((length + unit / 2) / unit * unit);
}

QString Wording::clock(Time time) {
    return QStringLiteral("%1.%2").arg(minutesAndSeconds(time / 1s)).arg(time % 1s / 1ms, 3, 10, QChar(u'0'));
}

std::optional<Time> Wording::timeIn(const QString& typed) {
    static const QRegularExpression clock(R"(^(?:(\d{1,4}):)?(\d{1,4}):([0-5]?\d(?:\.\d{1,6})?)$)");
    const QRegularExpressionMatch parts = clock.match(typed);
    const auto time = text::duration((parts.hasMatch() ? parts.captured(3) + u's' : typed).toStdString());
    if (!time)
        return std::nullopt;
    return *time + parts.captured(1).toInt() * 1h + parts.captured(2).toInt() * 1min;
}

QString Wording::countdown(Time left) {
    return minutesAndSeconds(std::chrono::ceil<std::chrono::seconds>(std::max<Time>(left, 0s)).count());
}

QString Wording::rate(Rate rate) {
    return QString::number(static_cast<double>(rate) / oneRecordPerSecond, 'f',
                           QLocale::FloatingPointShortest);
}

} // namespace lab
