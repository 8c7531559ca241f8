#pragma once

#include <QCoreApplication>

#include <map>

namespace lab::cluster {

/// How to connect, in librdkafka's terms. It holds passwords, so it is never stored or shown.
class Access {
    Q_DECLARE_TR_FUNCTIONS(Access)

public:
    /// Reads the properties that Kafka's tools take with --command-config. Throws a Trouble.
    Access(const QString& servers, const QString& commandConfig);

    std::map<QString, QString> settings;
    /// A PKCS #12 file of the certificates to trust, which librdkafka takes only from memory.
    QByteArray trustStore;
    QString trustStorePassword;

private:
    using Properties = std::map<QString, QString>;

    static Properties propertiesIn(const QString& path);
    static QByteArray storeAt(const QString& key, const QString& path);
    void takeLogin(const QString& jaas);
    void takeTrustStore(Properties& given);
    void takeKeyStore(Properties& given);
};

} // namespace lab::cluster
