#pragma once

#include "app/kit/followed.h"
#include "app/session/session_item.h"
#include "app/views/charts/time_axis.h"

namespace lab {

/// A picture along a TimeAxis. Those of one axis and one width line up.
/// Subclasses must name it as lab::TimeItem, or qmllint loses the base type.
class TimeItem : public lab::SessionItem {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It is the base of the lanes and the charts.")
    Q_PROPERTY(lab::TimeAxis* axis MEMBER m_axis NOTIFY inputChanged)
    /// The room for labels on the left.
    Q_PROPERTY(int gutter MEMBER m_gutter NOTIFY inputChanged)
    /// Larger type, for a picture that fills the window.
    Q_PROPERTY(bool roomy MEMBER m_roomy NOTIFY inputChanged)

public:
    using SessionItem::SessionItem;
    [[nodiscard]] TimeAxis* axis() const { return m_axis; }

    Q_INVOKABLE double secondsAt(qreal x) const;
    Q_INVOKABLE qreal xAt(double seconds) const;
    /// The values under the pointer, as lines of text.
    Q_INVOKABLE virtual QString describe(qreal x, qreal y) const = 0;
    /// Goes to that time.
    Q_INVOKABLE virtual void pick(qreal x, qreal y);

protected:
    static constexpr int rightMargin = 22;

    /// The axis sets the pace.
    void onPublished() override {}
    [[nodiscard]] int gutter() const { return m_gutter; }
    [[nodiscard]] qreal plotWidth() const { return std::max(1.0, width() - m_gutter - rightMargin); }
    /// An eager rebalance may last only milliseconds, and should show all the same.
    [[nodiscard]] int narrowestGap() const { return m_roomy ? 8 : 4; }
    [[nodiscard]] Time timeAt(qreal x) const;
    [[nodiscard]] qreal xOf(Time time) const;
    [[nodiscard]] QFont font(QFont::Weight weight = QFont::Normal) const;
    /// Fades what lies after the cursor, and draws the cursor.
    void paintCursor(QPainter& painter, qreal top, qreal bottom) const;

private:
    Followed<TimeAxis, &TimeAxis::changed> m_axis{[this] { refresh(); }};
    int m_gutter = 44;
    bool m_roomy = false;
};

} // namespace lab
