#pragma once

#include "app/kit/view_list.h"
#include "app/session/playback.h"
#include "app/session/session_view.h"
#include "app/views/inspector/sheet.h"

#include <QTimer>

namespace lab {

/// Looks into whatever was clicked last, as it is at the cursor.
class Inspector : public lab::SessionView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Playback* playback MEMBER m_playback NOTIFY changed)
    Q_PROPERTY(bool open READ open WRITE setOpen NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY changed)
    Q_PROPERTY(lab::ViewList* lines READ lines CONSTANT)

public:
    explicit Inspector(QObject* parent = nullptr);
    void componentComplete() override;

    Q_INVOKABLE void showConsumer(int consumer) { show(ConsumerId{consumer}); }
    Q_INVOKABLE void showCoordinator(int group) { show(GroupId{group}); }
    /// The partition itself for a negative offset.
    Q_INVOKABLE void showRecord(int topic, int partition, qint64 offset);
    /// The request or the response that is drawn on a consumer's lane. It pauses, as messages are fleeting.
    Q_INVOKABLE void showMessage(int consumer, bool response);
    /// c1, c1/request, c1/response or billing/coordinator, as a lesson names them. Any other name does
    /// nothing.
    Q_INVOKABLE void showNamed(const QString& name);
    /// Whatever the caption is about.
    Q_INVOKABLE void explainCaption();
    Q_INVOKABLE void activate(int line);
    Q_INVOKABLE void goBack();

    [[nodiscard]] bool open() const { return m_open; }
    void setOpen(bool open);
    [[nodiscard]] bool canGoBack() const { return !m_trail.empty(); }
    ViewList* lines() { return &m_lines; }

signals:
    void changed();
    void subjectChanged();
    void refused(const QString& reason);

protected:
    void refresh() override;

private:
    void show(const Subject& subject);
    void onEventSelected();
    [[nodiscard]] Subject behindSituation() const;
    [[nodiscard]] bool exists(const Subject& subject) const;
    void carryOut(const Sheet::Effect& effect);
    void rebuild();
    void fillSheet();

    Playback* m_playback = nullptr;
    bool m_open = false;
    Subject m_subject;
    std::vector<Subject> m_trail;
    /// The time of the event on show. Another branch may have another event under its id.
    std::optional<std::pair<Time, std::size_t>> m_stamp;
    /// The selection that a click on a link is about to make.
    EventId m_visiting = noEvent;
    QString m_title;
    ViewList m_lines{this};
    std::vector<Sheet::Effect> m_effects;
    /// Nobody reads it sixty times a second.
    QTimer m_rest;
    bool m_stale = false;
};

} // namespace lab
