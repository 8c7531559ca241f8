#pragma once

#include "app/kit/panel_views.h"
#include "app/session/playback.h"
#include "app/session/session_view.h"

namespace lab {

/// The table of `kafka-consumer-groups --describe` or `kafka-share-groups --describe` for the group in focus.
class OffsetsModel : public lab::SessionView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList columns MEMBER m_columns NOTIFY changed)
    LAB_LIST(rows);
    /// The tool's own warning, if it would give one.
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY changed)

protected:
    void refresh() override;
    [[nodiscard]] std::chrono::milliseconds rest() const override { return 100ms; }

private:
    QStringList m_columns;
    QString m_notice;
};

/// The captions of the steps that led here, newest first.
class StepsModel : public lab::SessionView {
    Q_OBJECT
    QML_ELEMENT
    LAB_LIST(rows);

public:
    Q_INVOKABLE void show(int row, lab::Playback* playback) const;

protected:
    void refresh() override;

private:
    std::vector<EventId> m_headlines;
    /// The last event that the rows were made from, and the timeline that led to it.
    std::pair<EventId, int> m_madeFrom{0, -1};
};

/// What the sandbox panel lists.
class SetupModel : public lab::SessionView {
    Q_OBJECT
    QML_ELEMENT
    LAB_LIST(topics);
    LAB_LIST(producers);
    LAB_LIST(groups);
    Q_PROPERTY(QStringList topicNames MEMBER m_topicNames NOTIFY changed)
    Q_PROPERTY(QString cluster MEMBER m_cluster NOTIFY changed)

public:
    /// The first of these that no topic, producer or group is called.
    Q_INVOKABLE QString freeName(const QStringList& wishes) const;

protected:
    void refresh() override;

private:
    QStringList m_topicNames;
    QString m_cluster;
    std::pair<std::size_t, int> m_madeFrom{0, -1};
};

} // namespace lab
