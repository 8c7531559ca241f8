#pragma once

#include "app/kit/view_list.h"
#include "app/session/session_view.h"

namespace lab {

LAB_VIEW(LogLineView, LogLineFields,
    LAB_SHOWN(double, eventId);
    LAB_SHOWN(QString, time);
    LAB_SHOWN(QString, source);
    LAB_SHOWN(QColor, color);
    LAB_SHOWN(QString, level);
    LAB_SHOWN(QString, text);
);

/// What the consumers and their coordinators would have logged so far.
class LogModel : public lab::SessionView {
    Q_OBJECT
    QML_ELEMENT
    LAB_LIST(lines);
    /// Only lines with this in them, in any case.
    Q_PROPERTY(QString search MEMBER m_search NOTIFY inputChanged)
    Q_PROPERTY(bool troubleOnly MEMBER m_troubleOnly NOTIFY inputChanged)

protected:
    void refresh() override;
    [[nodiscard]] std::chrono::milliseconds rest() const override { return 100ms; }

private:
    QString m_search;
    bool m_troubleOnly = false;
    std::tuple<EventId, int, QString, bool, QColor> m_madeFrom;
};

} // namespace lab
