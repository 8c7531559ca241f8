#include "app/cluster/access.h"

#include "app/cluster/cluster.h"
#include "app/formats/import/entries.h"
#include "app/formats/input_file.h"

#include <QDataStream>
#include <QRegularExpression>

namespace lab::cluster {
namespace {

/// Nothing else is passed on, as some of librdkafka's settings load or run programs.
const std::map<QString, QString> passedOn{
    {"security.protocol", "security.protocol"},
    {"client.id", "client.id"},
    {"sasl.mechanism", "sasl.mechanism"},
    {"sasl.mechanisms", "sasl.mechanism"},
    {"sasl.username", "sasl.username"},
    {"sasl.password", "sasl.password"},
    {"ssl.ca.location", "ssl.ca.location"},
    {"ssl.certificate.location", "ssl.certificate.location"},
    {"ssl.key.location", "ssl.key.location"},
    {"ssl.key.password", "ssl.key.password"},
    {"ssl.endpoint.identification.algorithm", "ssl.endpoint.identification.algorithm"},
    {"ssl.truststore.certificates", "ssl.ca.pem"},
    {"ssl.keystore.certificate.chain", "ssl.certificate.pem"},
    {"ssl.keystore.key", "ssl.key.pem"}};

const QByteArray javaStore("\xfe\xed\xfe\xed");

bool isPem(const QByteArray& bytes) {
    return bytes.contains("-----BEGIN");
}

/// A value of a properties file has lost its line breaks, which OpenSSL insists on.
QString withLineBreaks(const QString& pem) {
    static const QRegularExpression block(R"((-----BEGIN [A-Z ]+-----)([^-]*)(-----END [A-Z ]+-----))");
    QString result;
    for (const QRegularExpressionMatch& match : block.globalMatch(pem)) {
        const QString body = match.captured(2).simplified().remove(u' ');
        result += match.captured(1) + u'\n';
        for (qsizetype at = 0; at < body.size(); at += 64)
            result += body.mid(at, 64) + u'\n';
        result += match.captured(3) + u'\n';
    }
    return result;
}

/// A JKS file keeps its certificates in the clear. Empty if it is damaged.
QString certificatesInJks(const QByteArray& bytes) {
    QDataStream stream(bytes);
    const auto take = [&](auto length) {
        stream >> length;
        QByteArray part = bytes.mid(stream.device()->pos(), length);
        stream.skipRawData(static_cast<int>(part.size()));
        return part;
    };
    const auto number = [&] {
        quint32 value = 0;
        stream >> value;
        return value;
    };
    stream.skipRawData(8);
    QString pem;
    for (quint32 entries = number(); entries > 0 && stream.status() == QDataStream::Ok; --entries) {
        const bool isKey = number() == 1;
        take(quint16{}); // The alias, which a date follows.
        stream.skipRawData(8);
        if (isKey)
            take(quint32{});
        for (quint32 chain = isKey ? number() : 1; chain > 0 && stream.status() == QDataStream::Ok; --chain) {
            take(quint16{});
            pem += "-----BEGIN CERTIFICATE-----" + take(quint32{}).toBase64() + "-----END CERTIFICATE-----";
        }
    }
    return stream.status() == QDataStream::Ok ? withLineBreaks(pem) : QString();
}

} // namespace

Access::Access(const QString& servers, const QString& commandConfig) {
    static const QRegularExpression address(
        R"(^(?:[A-Za-z_]+://)?((?:[\w.-]+|\[[\da-fA-F:.]+\]):(\d{1,5}))$)");
    QStringList addresses;
    for (const QString& each : servers.split(u',')) {
        const auto match = address.match(each.trimmed());
        if (!match.hasMatch() || match.captured(2).toInt() > 65'535 || match.captured(2).toInt() == 0)
            throw Trouble{tr("Give the server as a host and a port, such as localhost:9092.")};
        addresses << match.captured(1);
    }
    settings = {{"bootstrap.servers", addresses.join(u',')}, {"client.id", "rebalance-lab"}};

    Properties given = commandConfig.isEmpty() ? Properties() : propertiesIn(commandConfig);
    for (const auto& [theirs, ours] : passedOn)
        if (const auto value = given.find(theirs); value != given.end() && !value->second.isEmpty())
            settings[ours] = ours.endsWith(".pem") ? withLineBreaks(value->second) : value->second;
    // So Java is told not to check the host's name.
    if (const QString key = "ssl.endpoint.identification.algorithm";
        given.contains(key) && given[key].isEmpty())
        settings[key] = "none";
    const QString protocol = given["security.protocol"].toUpper();
    if (protocol.startsWith("SASL"))
        takeLogin(given["sasl.jaas.config"]);
    if (protocol.endsWith("SSL")) {
        takeTrustStore(given);
        takeKeyStore(given);
    }
}

Access::Properties Access::propertiesIn(const QString& path) {
    Properties properties;
    try {
        for (const paste::Document& document :
             paste::propertiesIn(paste::Source({path, InputFile::read(path)})))
            for (const paste::Entry& entry : document)
                properties[entry.key] = entry.value.trimmed();
    } catch (const Diagnostic& error) {
        throw Trouble{error.toString(path)};
    } catch (const paste::Note& error) {
        throw Trouble{error.toString()};
    }
    return properties;
}

void Access::takeLogin(const QString& jaas) {
    static const QRegularExpression option(
        R"re(\b(username|password)\s*=\s*(?|"((?:[^"\\]|\\.)*+)"|'((?:[^'\\]|\\.)*+)'|([^\s;]+)))re");
    static const QRegularExpression escape(R"(\\(.))");
    QString& mechanism = settings["sasl.mechanism"];
    mechanism = mechanism.toUpper();
    if (!QStringList{"PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"}.contains(mechanism))
        throw Trouble{
            tr("sasl.mechanism must be PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512. The lab cannot log in "
               "with Kerberos, OAuth or AWS IAM.")};
    for (const QRegularExpressionMatch& match : option.globalMatch(jaas))
        settings["sasl." + match.captured(1)] = match.captured(2).replace(escape, "\\1");
    if (!settings.contains("sasl.username") || !settings.contains("sasl.password"))
        throw Trouble{tr("SASL needs a sasl.jaas.config with a username and a password.")};
}

QByteArray Access::storeAt(const QString& key, const QString& path) {
    try {
        return InputFile::read(path);
    } catch (const Diagnostic& error) {
        throw Trouble{key + ": " + error.cause};
    }
}

void Access::takeTrustStore(Properties& given) {
    const QString key = "ssl.truststore.location";
    if (given[key].isEmpty())
        return;
    const QByteArray bytes = storeAt(key, given[key]);
    if (isPem(bytes)) {
        settings["ssl.ca.pem"] = QString::fromLatin1(bytes);
    } else if (bytes.startsWith(javaStore)) {
        settings["ssl.ca.pem"] = certificatesInJks(bytes);
        if (settings["ssl.ca.pem"].isEmpty())
            throw Trouble{tr("The file in %1 is damaged, or holds no certificate.").arg(key)};
    } else {
        trustStore = bytes;
        trustStorePassword = given["ssl.truststore.password"];
    }
}

void Access::takeKeyStore(Properties& given) {
    const QString key = "ssl.keystore.location";
    if (given[key].isEmpty())
        return;
    const QByteArray bytes = storeAt(key, given[key]);
    if (bytes.startsWith(javaStore))
        throw Trouble{tr("The lab cannot read a private key in the JKS format. Convert the file in %1 with "
                         "keytool -importkeystore -deststoretype pkcs12.")
                          .arg(key)};
    if (isPem(bytes)) {
        settings["ssl.key.location"] = settings["ssl.certificate.location"] = given[key];
    } else {
        settings[key] = given[key];
        settings["ssl.keystore.password"] = given["ssl.keystore.password"];
    }
}

} // namespace lab::cluster
