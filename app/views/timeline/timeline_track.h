#pragma once

#include "app/session/seconds.h"
#include "app/session/session_item.h"

namespace lab {

/// The groove of the time slider with its marks: actions and errors above, rebalances on it, and
/// duplicates and losses below.
class TimelineTrack : public lab::SessionItem {
    Q_OBJECT
    QML_ELEMENT
    /// Both in seconds.
    Q_PROPERTY(double now READ now NOTIFY moved)
    Q_PROPERTY(double length READ length NOTIFY moved)
    /// Room at either end of the groove, for the handle and for a mark at the very end.
    Q_PROPERTY(int inset READ inset CONSTANT)

public:
    using SessionItem::SessionItem;
    [[nodiscard]] double now() const { return toSeconds(m_now); }
    [[nodiscard]] double length() const { return toSeconds(m_length); }
    [[nodiscard]] static int inset() { return 8; }

    /// The mark under the pointer in words, or an empty text.
    Q_INVOKABLE QString describe(qreal x, qreal y) const;
    /// Goes to the mark under the pointer and selects its event. Returns false to leave a press to the
    /// slider.
    Q_INVOKABLE bool pick(qreal x, qreal y);
    void paint(QPainter* painter) override;

signals:
    void moved();

protected:
    void follow() override;

private:
    /// Marks of one kind that lie too close to be told apart.
    struct Cluster {
        Mark::Kind kind = Mark::Kind::Act;
        Mark first;
        int left = 0;
        int right = 0;
        int marks = 1;
        std::int64_t records = 0;
        /// A scripted action that the run has not reached, by its place in the timeline.
        std::optional<std::size_t> planned{};
    };
    /// What the clusters were made from.
    struct Source {
        int timeline = -1;
        std::int64_t marks = 0;
        Time length{};
        qreal width = 0;
        bool dark = false;
        bool operator==(const Source&) const = default;
    };

    [[nodiscard]] int xOf(Time time) const;
    void gather();
    void add(Mark::Kind kind, const Mark& mark, std::optional<std::size_t> planned = {});
    [[nodiscard]] int rightOf(const Cluster& cluster) const;
    [[nodiscard]] qreal levelOf(Mark::Kind kind) const;
    [[nodiscard]] const Cluster* clusterAt(qreal x, qreal y) const;
    [[nodiscard]] QString wordsFor(const Cluster& cluster) const;
    void paintMark(QPainter& painter, const Cluster& cluster) const;

    Time m_now{};
    Time m_length = 1s;
    Source m_source;
    std::vector<Cluster> m_clusters;
    int m_cursor = 0;
    int m_reached = 0;
};

} // namespace lab
