#include "app/session/session_item.h"

namespace lab {

void SessionItem::setSource(Playback* source) {
    if (m_playback)
        session().disconnect(this);
    m_playback = source;
    if (source) {
        connect(&session(), &Session::published, this, &SessionItem::onPublished);
        connect(&session(), &Session::selectedEventChanged, this, [this] { update(); });
    }
    emit inputChanged();
}

void SessionItem::componentComplete() {
    ThemedItem::componentComplete();
    connect(this, &SessionItem::inputChanged, this, &SessionItem::refresh);
    connect(this, &QQuickItem::visibleChanged, this, &SessionItem::refresh);
    refresh();
}

void SessionItem::refresh() {
    if (!ready() || !isVisible())
        return;
    follow();
    emit followed();
}

} // namespace lab
