#pragma once

#include "app/kit/view_list.h"
#include "app/session/playback.h"
#include "app/session/session_view.h"
#include "app/views/inspector/sheet.h"

namespace lab {

/// Looks into whatever was clicked last, as it is at the cursor.
class Inspector : public lab::SessionView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Playback* playback MEMBER m_playback NOTIFY changed)
    Q_PROPERTY(bool open READ open WRITE setOpen NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY changed)
    LAB_LIST(lines);

public:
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

signals:
    void subjectChanged();
    void refused(const QString& reason);

protected:
    void refresh() override;
    [[nodiscard]] std::chrono::milliseconds rest() const override { return 100ms; }

private:
    void show(const Subject& subject);
    void onEventSelected();
    [[nodiscard]] Subject behindSituation() const;
    [[nodiscard]] bool exists(const Subject& subject) const;
    void carryOut(const Sheet::Effect& effect);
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
    std::vector<Sheet::Effect> m_effects;
};

} // namespace lab
