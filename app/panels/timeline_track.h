#pragma once

#include "app/session/session.h"
#include "app/window/themed_item.h"

namespace lab {

/// The groove of the time slider: how far the run has come, its rebalances and its actions.
class TimelineTrack : public lab::ThemedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Session* session READ session WRITE setSession NOTIFY sessionChanged)
    /// Both in seconds.
    Q_PROPERTY(double now READ now NOTIFY moved)
    Q_PROPERTY(double length READ length NOTIFY moved)

public:
    using ThemedItem::ThemedItem;
    [[nodiscard]] Session* session() const { return m_session; }
    void setSession(Session* session);
    [[nodiscard]] double now() const { return std::chrono::duration<double>(m_now).count(); }
    [[nodiscard]] double length() const { return std::chrono::duration<double>(m_length).count(); }
    void paint(QPainter* painter) override;

signals:
    void sessionChanged();
    void moved();

protected:
    void refresh() override;

private:
    struct Picture {
        int cursor = 0;
        std::vector<std::pair<int, int>> rebalances;
        std::vector<int> actions;
        bool operator==(const Picture&) const = default;
    };
    void follow();

    QPointer<Session> m_session;
    Time m_now{};
    Time m_length = 1s;
    Picture m_picture;
};

} // namespace lab
