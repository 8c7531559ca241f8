#pragma once

#include "app/notation/parcel_layout.h"
#include "model/run/rebalance_story.h"

namespace lab {

/// Where the beats of a rebalance stand in a diagram of some width. What several members do alike shares a
/// row, so that all of it fits one screen; each member's own beats keep their order.
class ExchangeLayout {
public:
    struct Card {
        EventId event = noEvent;
        Moment moment;
        /// Its member's place, or -1 for the coordinator.
        int column = -1;
        ParcelLayout parcel;
        QRectF box{};
        /// The height at which a message's arrow passes the cards to its right.
        qreal track = 0;
    };

    static constexpr qreal heading = 38;

    /// A terse one has fewer words and rows, for when the full one would be too small to read.
    ExchangeLayout(const RebalanceStory& story, const Run& run, const Theme& theme, bool terse);
    /// The width below which its cards have no room.
    [[nodiscard]] qreal leastWidth() const;
    /// With more height than it needs, its rows stand a little apart.
    void arrange(qreal width, qreal height);

    [[nodiscard]] qreal gutter() const { return 150 * m_theme.growth(); }
    [[nodiscard]] qreal xOf(int column) const;

    /// Those with a column, and how many more took part.
    std::vector<ConsumerId> members;
    int others = 0;
    std::vector<Card> cards;
    std::vector<QRectF> phases;
    QSizeF size;

private:
    struct Entry {
        const Event* event = nullptr;
        int column = -1;
        Parcel parcel;
    };
    struct Row {
        int phase = 0;
        /// What its members' cards have in common. Empty while it has only the coordinator's.
        QString kind{};
        std::vector<Entry> entries{};
    };

    void chooseMembers(const RebalanceStory& story, const Run& run);
    void add(Entry entry, int phase);
    /// Returns its height.
    qreal place(const Row& row, qreal top);
    [[nodiscard]] qreal aside() const { return 176 * m_theme.growth(); }
    [[nodiscard]] qreal columnWidth() const;

    const Theme& m_theme;
    bool m_terse;
    std::vector<Row> m_rows;
    int m_phases = 0;
};

} // namespace lab
