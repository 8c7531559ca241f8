#pragma once

#include "app/views/code/code_views.h"
#include "model/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// A running consumer's two threads as a few lines of Java or, on librdkafka, of Python, which follow its
/// settings.
class Listing {
    Q_DECLARE_TR_FUNCTIONS(Listing)

public:
    /// The consumer must have a client.
    Listing(const Snapshot& snapshot, ConsumerId id);
    /// The process ended just after this snapshot.
    void end(ProcessStatus status, const std::optional<Exception>& failure);

    std::vector<CodeLine> loop;
    std::vector<CodeLine> heartbeat;

private:
    /// Returns its place.
    int add(const QString& code, const QString& remark = {});
    void writeLoop();
    void writeShareLoop();
    void writePython();
    void addOversight(const QString& pause, const QString& commit);
    void writeContainer(const ContainerConfig& container);
    static QString onFailure(const ContainerConfig& container);
    [[nodiscard]] QString pollRemark() const;
    [[nodiscard]] QString workRemark() const;
    void lightLoop();
    void writeHeartbeat();
    void addBackgroundWork();
    [[nodiscard]] QString insidePoll() const;
    [[nodiscard]] QString atRecord() const;

    const Snapshot& m_snapshot;
    const ConsumerSnapshot& m_consumer;
    const ClientSnapshot& m_client;
    int m_poll = 0;
    int m_process = 0;
    int m_commit = -1;
    int m_handler = 0;
    int m_close = 0;
};

} // namespace lab
