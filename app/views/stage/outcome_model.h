#pragma once

#include "app/kit/view_list.h"
#include "app/session/session_view.h"
#include "model/run/outcome.h"

namespace lab {

/// A row of the outcome: what arrived or did not, or the event behind that.
LAB_VIEW(ArrivalView, ArrivalFields,
    /// The record's label, or else its place.
    LAB_SHOWN(QString, text);
    LAB_SHOWN(QString, remark);
    LAB_SHOWN(QString, icon);
    LAB_SHOWN(QString, who);
    LAB_SHOWN(QColor, whoColor);
    LAB_SHOWN(QColor, ink);
    /// Both are transparent for a row that stands for no records.
    LAB_SHOWN(QColor, fill, Qt::transparent);
    LAB_SHOWN(QColor, line, Qt::transparent);
    /// It never arrived.
    LAB_SHOWN(bool, missing);
    LAB_SHOWN(bool, isCause);
    /// Of its first record. The offset is negative if there is none.
    LAB_SHOWN(int, topic);
    LAB_SHOWN(int, partition);
    LAB_SHOWN(double, offset, noOffset);
);

/// What the world outside a group has received, in order.
class OutcomeModel : public lab::SessionView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int group MEMBER m_group NOTIFY inputChanged)
    /// How many rows there is room for.
    Q_PROPERTY(int room MEMBER m_room NOTIFY inputChanged)
    /// The worst that has happened to the records, or how many have arrived.
    Q_PROPERTY(QString verdict MEMBER m_verdict NOTIFY changed)
    Q_PROPERTY(QColor verdictColor MEMBER m_verdictColor NOTIFY changed)
    LAB_LIST(rows);

protected:
    void refresh() override;
    [[nodiscard]] std::chrono::milliseconds rest() const override { return 60ms; }

private:
    [[nodiscard]] std::pair<QString, QColor> verdictOn(const RecordTotals& totals) const;
    [[nodiscard]] ArrivalFields describe(const Arrival& arrival) const;
    /// The latest events that make for mishaps, oldest first.
    [[nodiscard]] std::vector<const Event*> causesOf(const std::vector<Arrival>& arrivals) const;
    [[nodiscard]] bool droppedAQueue(ConsumerId consumer, Time time) const;
    [[nodiscard]] ArrivalFields describe(const Event& cause) const;

    int m_group = 0;
    int m_room = 0;
    QString m_verdict;
    QColor m_verdictColor;
};

} // namespace lab
