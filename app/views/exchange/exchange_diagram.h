#pragma once

#include "app/session/session_item.h"
#include "app/views/exchange/exchange_layout.h"

namespace lab {

/// The rebalance at the cursor as one diagram, fitted to the item. It shows what has happened so far.
class ExchangeDiagram : public lab::SessionItem {
    Q_OBJECT
    QML_ELEMENT
    /// Such as "An eager rebalance of billing", or empty where there is none.
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    /// A line for each phase that has begun and for each card in view, from the top.
    Q_PROPERTY(QStringList members MEMBER m_memberNames NOTIFY changed)
    Q_PROPERTY(QStringList lines MEMBER m_lines NOTIFY changed)

public:
    using SessionItem::SessionItem;

    /// The caption of the card at this point, or what the phase there means.
    Q_INVOKABLE QString describe(qreal x, qreal y) const;
    /// Goes to the card or the phase at this point.
    Q_INVOKABLE void pick(qreal x, qreal y);
    /// Of the phase at this place.
    Q_INVOKABLE QPointF middleOf(int phase) const;
    void paint(QPainter* painter) override;

signals:
    void changed();

protected:
    void follow() override;

private:
    void fit(bool terse);
    void list();
    [[nodiscard]] bool isShown(const ExchangeLayout::Card& card) const { return card.moment <= m_cursor; }
    [[nodiscard]] const ExchangeLayout::Card* cardAt(QPointF point) const;
    [[nodiscard]] int phaseAt(QPointF point) const;
    void paintPhase(QPainter& painter, int index) const;
    void paintHeading(QPainter& painter) const;
    void paintArrow(QPainter& painter, const ExchangeLayout::Card& card) const;

    StoryCache m_stories;
    RebalanceStory m_story;
    std::optional<ExchangeLayout> m_layout;
    /// What the layout was made from.
    std::tuple<int, EventId, std::size_t, std::size_t, std::size_t, QSizeF, bool, int> m_source;
    /// They are worked out while the run is surely the one that was laid out.
    QStringList m_memberNames;
    QString m_waiting;
    qreal m_scale = 1;
    Moment m_cursor;
    int m_phase = -1;
    QString m_title;
    QStringList m_lines;
};

} // namespace lab
