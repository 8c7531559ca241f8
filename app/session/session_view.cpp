#include "app/session/session_view.h"

#include "app/kit/themed_item.h"

#include <QQmlEngine>

namespace lab {

void SessionView::componentComplete() {
    m_theme = &ThemedItem::themeOf(*qmlEngine(this));
    connect(m_theme, &Theme::changed, this, &SessionView::refreshIfActive);
    connect(this, &SessionView::inputChanged, this, &SessionView::refreshIfActive);
    connect(m_session, &Session::published, this, &SessionView::refreshIfActive);
    m_resting.setSingleShot(true);
    connect(&m_resting, &QTimer::timeout, this, [this] {
        if (m_stale)
            refreshIfActive();
    });
    refreshIfActive();
}

void SessionView::refreshIfActive() {
    if (!m_active || !m_session || !m_theme)
        return;
    m_stale = m_resting.isActive() && m_theme->live();
    if (m_stale)
        return;
    if (rest() > 0ms)
        m_resting.start(rest());
    refresh();
}

} // namespace lab
