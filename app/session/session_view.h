#pragma once

#include "app/kit/theme.h"
#include "app/session/session.h"

#include <QPointer>
#include <QQmlParserStatus>
#include <QTimer>

namespace lab {

/// A view model that QML creates and points at a session. It is refreshed whenever that publishes.
/// Subclasses must name it as lab::SessionView, or qmllint loses the base type.
class SessionView : public QObject, public QQmlParserStatus {
    Q_OBJECT
    QML_ANONYMOUS
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(lab::Session* session MEMBER m_session NOTIFY inputChanged)
    /// Off while nothing shows it, which saves the work.
    Q_PROPERTY(bool active MEMBER m_active NOTIFY inputChanged)

public:
    void classBegin() override {}
    void componentComplete() override;

signals:
    void inputChanged();
    void changed();

protected:
    virtual void refresh() = 0;
    /// How long it rests after a refresh. Nobody reads a table sixty times a second.
    [[nodiscard]] virtual std::chrono::milliseconds rest() const { return 0ms; }
    [[nodiscard]] Session& session() const { return *m_session; }
    [[nodiscard]] const Snapshot& snapshot() const { return m_session->snapshot(); }
    [[nodiscard]] const Theme& theme() const { return *m_theme; }

private:
    void refreshIfActive();

    Session* m_session = nullptr;
    QPointer<Theme> m_theme;
    bool m_active = true;
    QTimer m_resting;
    bool m_stale = false;
};

} // namespace lab
