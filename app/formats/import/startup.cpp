#include "app/formats/import/startup.h"

#include "app/words/wording.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace lab::paste {
namespace {

struct Choices {
    QString listed;
    Qt::CaseSensitivity sensitivity = Qt::CaseInsensitive;
};

// These two tables follow ConsumerConfig of Kafka 4.4.
const Choices flag{"true, false"};
const QHash<QString, Choices> choicesOfOthers{
    {"allow.auto.create.topics", flag},
    {"check.crcs", flag},
    {"client.dns.lookup", {"use_all_dns_ips, resolve_canonical_bootstrap_servers_only", Qt::CaseSensitive}},
    {"enable.metrics.push", flag},
    {"exclude.internal.topics", flag},
    {"isolation.level", {"read_committed, read_uncommitted", Qt::CaseSensitive}},
    {"metadata.cluster.check.enable", flag},
    {"metadata.recovery.strategy", {"none, rebootstrap"}},
    {"metrics.recording.level", {"INFO, DEBUG, TRACE", Qt::CaseSensitive}},
    {"security.protocol", {"PLAINTEXT, SSL, SASL_PLAINTEXT, SASL_SSL"}}};

constexpr qint64 unbounded = std::numeric_limits<qint64>::min();
const QHash<QString, qint64> minimumsOfOthers{{"bootstrap.resolve.timeout.ms", 0},
                                              {"connections.max.idle.ms", unbounded},
                                              {"metadata.recovery.rebootstrap.trigger.ms", 0},
                                              {"metrics.num.samples", 1},
                                              {"metrics.sample.window.ms", 0},
                                              {"receive.buffer.bytes", -1},
                                              {"reconnect.backoff.max.ms", 0},
                                              {"reconnect.backoff.ms", 0},
                                              {"retry.backoff.max.ms", 0},
                                              {"retry.backoff.ms", 0},
                                              {"send.buffer.bytes", -1},
                                              {"socket.connection.setup.timeout.max.ms", unbounded},
                                              {"socket.connection.setup.timeout.ms", unbounded}};

/// Nothing, if a placeholder hides it.
std::optional<qint64> millisOf(const Config& config, const QString& key) {
    if (config.settings.contains(key))
        return config.value(key).toLongLong();
    if (config.written.contains(key))
        return std::nullopt;
    return qs(findConsumerSetting(key)->defaultValue).toLongLong();
}

Place placeOfEither(const Config& config, const QString& key, const QString& other) {
    return config.settings.at(config.settings.contains(key) ? key : other).place;
}

} // namespace

Library Startup::libraryOf(const Document& entries) {
    static const QRegularExpression ofJava(
        R"(^((key|value)\.deserializer|sasl\.jaas\.config|ssl\.truststore\..*)$)");
    static const QRegularExpression ofLibrdkafka(
        R"(^(metadata\.broker\.list|sasl\.(mechanisms|username|password)|ssl\.ca\.location|queued\.m.*|)"
        R"(enable\.(auto\.offset\.store|partition\.eof)|fetch\.(wait\.max\.ms|message\.max\.bytes)|)"
        R"(topic\.metadata\.refresh\..*|statistics\.interval\.ms|socket\.keepalive\.enable)$)");
    const auto has = [&](const auto& key) {
        return std::ranges::any_of(entries, [&](const Entry& entry) { return entry.key.contains(key); });
    };
    if (has(ofJava))
        return has(ofLibrdkafka) ? Library::Unknown : Library::Java;
    return has(ofLibrdkafka) && !has("max.poll.records") ? Library::Librdkafka : Library::Unknown;
}

void Startup::fail(const Place& place, const QString& cause) {
    refuse(place, tr("%1. The real consumer refuses to start with this config").arg(cause));
}

void Startup::failInJava(Library library, const Place& place, const QString& cause, Notes& notes) {
    if (library == Library::Java)
        fail(place, cause);
    if (library == Library::Unknown)
        notes.assume(tr("the Java consumer does not get this line as it is written, or it would refuse to "
                        "start: %1")
                         .arg(cause),
                     place);
}

void Startup::checkOthers(const Document& entries, Library library, Notes& notes) {
    const bool usesSasl = std::ranges::any_of(entries, [](const Entry& entry) {
        return entry.key == "security.protocol" && entry.value.startsWith("SASL", Qt::CaseInsensitive);
    });
    for (const Entry& entry : entries) {
        if (usesSasl && entry.key == "sasl.mechanism" && entry.value.isEmpty())
            fail(entry.place, tr("sasl.mechanism is empty, though security.protocol uses SASL"));
        checkOther(entry, library, notes);
    }
}

void Startup::checkOther(const Entry& entry, Library library, Notes& notes) {
    const QString& key = entry.key;
    if (const auto choices = choicesOfOthers.constFind(key); choices != choicesOfOthers.cend()) {
        const QStringList listed = choices->listed.split(", ");
        const QString cause = tr("%1 must be one of %2").arg(key, choices->listed);
        if (!listed.contains(entry.value, Qt::CaseInsensitive))
            fail(entry.place, cause);
        if (!listed.contains(entry.value, choices->sensitivity))
            failInJava(library, entry.place, cause, notes);
    } else if (minimumsOfOthers.contains(key)) {
        bool isNumber = false;
        const qint64 number = entry.value.toLongLong(&isNumber);
        if (!isNumber)
            fail(entry.place, tr("%1 must be a whole number").arg(key));
        if (number < minimumsOfOthers.value(key))
            fail(entry.place, tr("%1 must be at least %2").arg(key).arg(minimumsOfOthers.value(key)));
    } else if (key == "bootstrap.servers") {
        if (!std::ranges::all_of(entry.value.split(u','),
                                 [](const QString& url) { return url.contains(u':'); }))
            failInJava(library, entry.place, tr("each of bootstrap.servers must be a host and a port"),
                       notes);
    } else if ((key == "share.acknowledgement.mode" || key == "share.acquire.mode") &&
               !entry.value.isEmpty()) {
        fail(entry.place, tr("%1 is for share consumers only").arg(key));
    }
}

QStringList Startup::unusedUnder(bool classic) {
    return classic
               ? QStringList{"group.remote.assignor"}
               : QStringList{"partition.assignment.strategy", "session.timeout.ms", "heartbeat.interval.ms"};
}

void Startup::checkTogether(const Config& config, bool shownAsKip848) {
    if (config.ackMode().startsWith("manual") && config.value("enable.auto.commit") == "true")
        fail(config.settings.at("enable.auto.commit").place,
             tr("Spring does not allow enable.auto.commit=true with a manual ack mode"));
    if (config.ackMode() == "record" && config.listener.contains("listener") &&
        config.listener.at("listener").text == "batch")
        fail(config.listener.at("ack-mode").place,
             tr("Spring does not allow the ack mode record with a batch listener"));
    const QString protocol = config.value("group.protocol");
    const bool written = config.written.contains("group.protocol");
    // The app may choose its protocol somewhere else.
    if (protocol.isEmpty() && (written || shownAsKip848))
        return;
    const bool classic = protocol != "consumer";
    QStringList clashing = unusedUnder(classic);
    clashing.removeIf([&](const QString& key) { return !config.written.contains(key); });
    // A protocol that only a log shows is that of a consumer which did get past this check.
    if (!clashing.empty() && (written || protocol.isEmpty()))
        fail(config.written.at(clashing.first()),
             (classic ? tr("%1 cannot be set under the classic protocol; remove it, or set "
                           "group.protocol=consumer")
                      : tr("%1 cannot be set with group.protocol=consumer, where the broker decides; remove "
                           "one or the other"))
                 .arg(clashing.join(", ")));
    const auto session = millisOf(config, "session.timeout.ms");
    if (!classic || !session || shownAsKip848)
        return;
    if (config.library != Library::Librdkafka) {
        if (const auto heartbeat = millisOf(config, "heartbeat.interval.ms"); heartbeat >= session)
            fail(placeOfEither(config, "heartbeat.interval.ms", "session.timeout.ms"),
                 tr("heartbeat.interval.ms (%1) must be lower than session.timeout.ms (%2)")
                     .arg(*heartbeat)
                     .arg(*session));
    } else if (const auto poll = millisOf(config, "max.poll.interval.ms"); poll && *poll < *session) {
        fail(placeOfEither(config, "max.poll.interval.ms", "session.timeout.ms"),
             tr("in librdkafka, max.poll.interval.ms (%1) must be at least session.timeout.ms (%2)")
                 .arg(*poll)
                 .arg(*session));
    }
}

} // namespace lab::paste
