#include "app/cluster/rdkafka/client.h"

#include <QThreadPool>

namespace lab::cluster {
namespace {

constexpr int millisForAnAnswer = 8'000;
constexpr int longestTimeout = 3'600'000;
/// A name such as localhost has several addresses, which are tried in turn.
constexpr int millisForOtherAddresses = 1'500;

using Queue = Owned<rd_kafka_queue_t, rd_kafka_queue_destroy>;

} // namespace

Client::Client(Access access)
    : m_access(std::move(access)), m_servers(m_access.settings.at("bootstrap.servers")) {
    open();
}

void Client::open() {
    const Access& access = m_access;
    Owned<rd_kafka_conf_t, rd_kafka_conf_destroy> conf(rd_kafka_conf_new());
    // librdkafka's own words may quote a value.
    std::array<char, 512> unshown{};
    const auto set = [&](const QString& key, const QString& value) {
        if (rd_kafka_conf_set(conf.get(), qUtf8Printable(key), qUtf8Printable(value), unshown.data(),
                              unshown.size()) != RD_KAFKA_CONF_OK)
            throw Trouble{tr("The value of %1 is not one that the lab can use.").arg(key)};
    };
    rd_kafka_conf_set_log_cb(conf.get(), nullptr);
    rd_kafka_conf_set_events(conf.get(), RD_KAFKA_EVENT_ERROR);
    set("allow.auto.create.topics", "false");
    set("enable.metrics.push", "false");
    set("reconnect.backoff.max.ms", "2000");
    if (!access.trustStore.isEmpty()) {
        // It opens any PKCS #12 file with the key's password.
        set("ssl.key.password", access.trustStorePassword);
        if (rd_kafka_conf_set_ssl_cert(conf.get(), RD_KAFKA_CERT_CA, RD_KAFKA_CERT_ENC_PKCS12,
                                       access.trustStore.constData(), access.trustStore.size(),
                                       unshown.data(), unshown.size()) != RD_KAFKA_CONF_OK)
            throw Trouble{
                tr("The file in ssl.truststore.location cannot be read. Check ssl.truststore.password.")};
    }
    for (const auto& [key, value] : access.settings) {
        set(key, value);
        m_usesTls = m_usesTls || (key == "security.protocol" && value.endsWith("ssl", Qt::CaseInsensitive));
    }
    // A producer, unlike a consumer, has nothing to do with any group.
    m_handle = rd_kafka_new(RD_KAFKA_PRODUCER, conf.get(), unshown.data(), unshown.size());
    if (!m_handle)
        throw Trouble{tr("The certificates or the key cannot be read. Check their files and passwords.")};
    std::ignore = conf.release();
}

void Client::close() {
    // Closing waits for any name lookup, and the program's end waits for this pool.
    static QThreadPool closing;
    if (m_handle)
        closing.start([handle = std::exchange(m_handle, nullptr)] { rd_kafka_destroy(handle); });
}

whatif::Task<Answer> Client::ask(Request request) {
    // librdkafka 2.14 frees a request twice if its coordinator comes back just after it has timed out. So
    // none ever times out there: one that takes too long is closed with its connection.
    if (std::exchange(m_asking, true)) {
        close();
        open();
    }
    const QDeadlineTimer deadline(millisForAnAnswer);
    const Queue queue(rd_kafka_queue_new(m_handle));
    const Owned<rd_kafka_AdminOptions_t, rd_kafka_AdminOptions_destroy> options(
        rd_kafka_AdminOptions_new(m_handle, RD_KAFKA_ADMIN_OP_ANY));
    rd_kafka_AdminOptions_set_request_timeout(options.get(), longestTimeout, nullptr, 0);
    request(m_handle, options.get(), queue.get());
    Answer answer;
    while (answer.reset(rd_kafka_queue_poll(queue.get(), 0)), !answer) {
        heedErrors();
        if (deadline.hasExpired())
            fail(RD_KAFKA_RESP_ERR__TIMED_OUT);
        co_yield 0s;
    }
    m_asking = false;
    if (const rd_kafka_resp_err_t code = rd_kafka_event_error(answer.get()))
        fail(code);
    m_answered = true;
    co_return answer;
}

void Client::heedErrors() {
    const Queue events(rd_kafka_queue_get_main(m_handle));
    while (const Answer event{rd_kafka_queue_poll(events.get(), 0)}) {
        const rd_kafka_resp_err_t code = rd_kafka_event_error(event.get());
        const QString words = rd_kafka_event_error_string(event.get());
        if (code == RD_KAFKA_RESP_ERR__AUTHENTICATION && !words.contains("Broker transport failure"))
            fail(code);
        if (code == RD_KAFKA_RESP_ERR__RESOLVE)
            m_lastFailure = tr("The name of a broker cannot be looked up. Check %1, and the cluster's "
                               "advertised.listeners.")
                                .arg(m_servers);
        else if (words.contains("certificate verify failed"))
            m_lastFailure = tr("The broker's certificate is not trusted, or is for another host name. Check "
                               "ssl.truststore.location.");
        else if (code == RD_KAFKA_RESP_ERR__SSL)
            m_lastFailure = tr("The TLS handshake with %1 failed. Check that this port uses TLS, and whether "
                               "it wants a certificate from you.")
                                .arg(m_servers);
        else if (code == RD_KAFKA_RESP_ERR__TRANSPORT && words.contains("Connect"))
            m_lastFailure = silence();
        if (code == RD_KAFKA_RESP_ERR__ALL_BROKERS_DOWN && m_patience.isForever())
            m_patience.setRemainingTime(millisForOtherAddresses);
    }
    if (m_answered || !m_patience.hasExpired())
        return;
    // librdkafka takes a connection that is closed on it for an everyday thing, and reports no error.
    if (m_lastFailure.isEmpty())
        m_lastFailure =
            (m_usesTls
                 ? tr("%1 closed the connection. Check that this port uses TLS, and whether it wants SASL or "
                      "a certificate from you.")
                 : tr("%1 closed the connection. It may want TLS or SASL, or may not be a Kafka broker."))
                .arg(m_servers);
    fail(RD_KAFKA_RESP_ERR__ALL_BROKERS_DOWN);
}

QString Client::silence() const {
    return tr("No broker answers at %1. Check the address and the port.").arg(m_servers);
}

void Client::fail(rd_kafka_resp_err_t code, const QString& subject) const {
    if (code == RD_KAFKA_RESP_ERR__AUTHENTICATION || code == RD_KAFKA_RESP_ERR_SASL_AUTHENTICATION_FAILED)
        throw Trouble{
            tr("The broker refused the login. Check the username, the password and sasl.mechanism.")};
    if (code == RD_KAFKA_RESP_ERR_GROUP_AUTHORIZATION_FAILED)
        throw Trouble{
            tr("You may not look at the group %1. That takes the permission Describe on it.").arg(subject)};
    if (code == RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED)
        throw Trouble{
            tr("You may not look at the group's topics. That takes the permission Describe on each.")};
    if (code == RD_KAFKA_RESP_ERR_GROUP_ID_NOT_FOUND)
        throw Trouble{tr("The cluster has no consumer group %1. It may have been deleted.").arg(subject)};
    // The library's own codes are negative.
    if (code > 0)
        throw Trouble{tr("The cluster answered with the error %1.").arg(rd_kafka_err2name(code)), true};
    if (m_answered)
        throw Trouble{
            tr("A broker does not answer. It may be down, or not reachable under its advertised address."),
            true};
    throw Trouble{m_lastFailure.isEmpty() ? silence() : m_lastFailure};
}

} // namespace lab::cluster
