#include "app/session/session_view.h"

#include "app/kit/themed_item.h"

#include <QQmlEngine>

namespace lab {

void SessionView::componentComplete() {
    m_theme = &ThemedItem::themeOf(*qmlEngine(this));
    connect(m_theme, &Theme::changed, this, &SessionView::refreshIfActive);
    connect(this, &SessionView::inputChanged, this, &SessionView::refreshIfActive);
    connect(m_session, &Session::published, this, &SessionView::refreshIfActive);
    refreshIfActive();
}

void SessionView::refreshIfActive() {
    if (m_active && m_session && m_theme)
        refresh();
}

} // namespace lab
