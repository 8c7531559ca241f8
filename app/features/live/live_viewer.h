#pragma once

#include "app/cluster/cluster.h"
#include "app/kit/app_events.h"
#include "app/session/playback.h"

#include <QTimer>

namespace lab {

/// Watches a real group, in a session of its own. It connects only when asked, and stores nothing.
class LiveViewer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Playback* playback READ playback CONSTANT)
    /// The path of the client's properties, or empty.
    Q_PROPERTY(QString commandConfig MEMBER m_commandConfig NOTIFY changed)
    /// The user waits for the list of groups, or for the first sample.
    Q_PROPERTY(bool waiting READ waiting NOTIFY changed)
    /// The cluster has answered, so a group can be chosen.
    Q_PROPERTY(bool connected MEMBER m_connected NOTIFY changed)
    /// Each is {name, state}.
    Q_PROPERTY(QVariantList groups MEMBER m_groups NOTIFY groupsChanged)
    Q_PROPERTY(bool watching READ watching NOTIFY changed)
    Q_PROPERTY(bool hasSamples READ hasSamples NOTIFY changed)
    /// The stage shows each sample as it comes.
    Q_PROPERTY(bool following READ following NOTIFY followingChanged)
    Q_PROPERTY(QString trouble MEMBER m_trouble NOTIFY changed)

public:
    using Connector = std::function<std::unique_ptr<cluster::Cluster>(const QString&, const QString&)>;

    explicit LiveViewer(QObject* parent = nullptr, Connector connector = cluster::Cluster::connect);

    Playback* playback() { return &m_playback; }
    [[nodiscard]] bool waiting() const {
        return m_listing || (watching() && !hasSamples() && m_trouble.isEmpty());
    }
    [[nodiscard]] bool watching() const { return m_rhythm.isActive(); }
    [[nodiscard]] bool hasSamples() const { return !run().empty(); }
    [[nodiscard]] bool following() const { return m_session.run().now() == run().reached(); }

    Q_INVOKABLE void browseConfig();
    Q_INVOKABLE void connectTo(const QString& servers);
    Q_INVOKABLE void watch(const QString& group);
    /// Takes a sample now, unless one is under way.
    Q_INVOKABLE void look();
    /// Closes the connection. What was seen stays.
    Q_INVOKABLE void stop();
    /// The same, and what was seen goes too.
    Q_INVOKABLE void close();
    Q_INVOKABLE void follow();
    /// The scenario of the group as it is at the cursor. Without one, `trouble` says why.
    Q_INVOKABLE QString question();

signals:
    void changed();
    void groupsChanged();
    void followingChanged();

private:
    [[nodiscard]] const Watch& run() const { return static_cast<const Watch&>(m_session.run()); }
    void begin(const QString& group);
    void attend();
    void take(GroupSample sample);
    void fail(const cluster::Trouble& trouble);

    Connector m_connector;
    Session m_session;
    Guarded<Playback> m_playback{m_session, this};
    QString m_commandConfig;
    QVariantList m_groups;
    QString m_trouble;
    bool m_connected = false;
    std::unique_ptr<cluster::Cluster> m_cluster;
    // These use the cluster, so they go first.
    std::optional<whatif::Task<std::vector<cluster::Listing>>> m_listing;
    std::optional<whatif::Task<GroupSample>> m_sampling;
    QTimer m_steps;
    QTimer m_rhythm;
    /// Since the first sample.
    QElapsedTimer m_clock;
};

} // namespace lab
