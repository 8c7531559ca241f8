#pragma once

#include "app/cluster/access.h"
#include "app/cluster/cluster.h"

#include <QDeadlineTimer>

#include <librdkafka/rdkafka.h>

namespace lab::cluster {

template <class Type, void (*destroy)(Type*)>
using Owned = std::unique_ptr<Type, std::integral_constant<decltype(destroy), destroy>>;
using Answer = Owned<rd_kafka_event_t, rd_kafka_event_destroy>;

/// A connection of librdkafka's, and its failures in plain words. All throw a Trouble.
class Client {
    Q_DECLARE_TR_FUNCTIONS(Client)

public:
    using Request = std::function<void(rd_kafka_t*, const rd_kafka_AdminOptions_t*, rd_kafka_queue_t*)>;

    explicit Client(Access access);
    ~Client() { close(); }
    Q_DISABLE_COPY_MOVE(Client)

    whatif::Task<Answer> ask(Request request);
    /// `subject` is the group or topic that was asked about.
    [[noreturn]] void fail(rd_kafka_resp_err_t code, const QString& subject = {}) const;

private:
    void open();
    void close();
    /// Looks at what the connections have met with.
    void heedErrors();
    [[nodiscard]] QString silence() const;

    Access m_access;
    QString m_servers;
    bool m_usesTls = false;
    rd_kafka_t* m_handle = nullptr;
    /// A request was left without its answer.
    bool m_asking = false;
    /// Until then, a connection that fails is a mistake and not an outage.
    bool m_answered = false;
    QString m_lastFailure;
    /// Runs once no bootstrap server has answered.
    QDeadlineTimer m_patience{QDeadlineTimer::Forever};
};

} // namespace lab::cluster
