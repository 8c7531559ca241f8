#pragma once

#include "app/kit/themed_item.h"
#include "app/session/playback.h"

#include <QPointer>

namespace lab {

/// An item that paints a session's run, and can be pointed at and clicked.
/// Subclasses must name it as lab::SessionItem, or qmllint loses the base type.
class SessionItem : public lab::ThemedItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(lab::Playback* playback READ source WRITE setSource NOTIFY inputChanged)

public:
    using ThemedItem::ThemedItem;
    [[nodiscard]] Playback* source() const { return m_playback; }
    void setSource(Playback* source);

signals:
    void inputChanged();
    /// It has caught up, so what is under the pointer may have changed.
    void followed();

protected:
    void componentComplete() override;
    /// Also called when an input has changed, and when the item comes into view.
    void refresh() final;
    virtual void follow() = 0;
    /// The session has published.
    virtual void onPublished() { refresh(); }

    [[nodiscard]] bool ready() const { return m_playback && isComponentComplete(); }
    [[nodiscard]] Session& session() const { return *m_playback->session(); }
    [[nodiscard]] Playback& playback() const { return *m_playback; }
    [[nodiscard]] const Run& run() const { return session().run(); }

private:
    QPointer<Playback> m_playback;
};

} // namespace lab
