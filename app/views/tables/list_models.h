#pragma once

#include "app/kit/panel_views.h"
#include "app/kit/view_list.h"
#include "app/session/playback.h"
#include "app/session/session_view.h"

#include <QTimer>

namespace lab {

/// The table of `kafka-consumer-groups --describe` for the group in focus.
class OffsetsModel : public lab::SessionView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList columns READ columns CONSTANT)
    Q_PROPERTY(lab::ViewList* rows READ rows CONSTANT)
    /// The tool's own warning, if it would give one.
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY noticeChanged)

public:
    explicit OffsetsModel(QObject* parent = nullptr);
    [[nodiscard]] static QStringList columns();
    ViewList* rows() { return &m_rows; }

signals:
    void noticeChanged();

protected:
    void refresh() override;

private:
    ViewList m_rows{this};
    QString m_notice;
    /// Nobody reads a table sixty times a second.
    QTimer m_rest;
    bool m_stale = false;
};

/// The captions of the steps that led here, newest first.
class StepsModel : public lab::SessionView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::ViewList* rows READ rows CONSTANT)

public:
    using SessionView::SessionView;
    ViewList* rows() { return &m_rows; }
    Q_INVOKABLE void show(int row, lab::Playback* playback) const;

protected:
    void refresh() override;

private:
    ViewList m_rows{this};
    std::vector<EventId> m_headlines;
    /// The last event that the rows were made from, and the timeline that led to it.
    std::pair<EventId, int> m_madeFrom{0, -1};
};

/// What the sandbox panel lists.
class SetupModel : public lab::SessionView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::ViewList* topics READ topics CONSTANT)
    Q_PROPERTY(lab::ViewList* producers READ producers CONSTANT)
    Q_PROPERTY(lab::ViewList* groups READ groups CONSTANT)
    Q_PROPERTY(QStringList topicNames MEMBER m_topicNames NOTIFY changed)
    Q_PROPERTY(QString cluster MEMBER m_cluster NOTIFY changed)

public:
    using SessionView::SessionView;
    ViewList* topics() { return &m_topics; }
    ViewList* producers() { return &m_producers; }
    ViewList* groups() { return &m_groups; }
    /// The first of these that no topic, producer or group is called.
    Q_INVOKABLE QString freeName(const QStringList& wishes) const;

signals:
    void changed();

protected:
    void refresh() override;

private:
    ViewList m_topics{this};
    ViewList m_producers{this};
    ViewList m_groups{this};
    QStringList m_topicNames;
    QString m_cluster;
    std::pair<std::size_t, int> m_madeFrom{0, -1};
};

} // namespace lab
