#pragma once

#include "app/kit/app_events.h"
#include "app/session/playback.h"

namespace lab {

/// Plays a recording of real Kafka. It is a session of its own, and leaves the sandbox as it is.
class RecordingViewer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Playback* playback READ playback CONSTANT)
    Q_PROPERTY(QString kafkaVersion MEMBER m_kafkaVersion NOTIFY opened)
    Q_PROPERTY(QString scenarioPath MEMBER m_scenarioPath NOTIFY opened)

public:
    explicit RecordingViewer(QObject* parent = nullptr);

    Playback* playback() { return &m_playback; }
    /// Returns why not, as file:line: cause, or an empty text.
    Q_INVOKABLE QString open(const QString& path);

signals:
    void opened();

private:
    Session m_session;
    Guarded<Playback> m_playback{m_session, this};
    QString m_kafkaVersion;
    QString m_scenarioPath;
};

} // namespace lab
