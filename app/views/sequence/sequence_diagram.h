#pragma once

#include "app/kit/panel_views.h"
#include "app/session/session_item.h"
#include "app/views/sequence/sequence_painter.h"

#include <QTimer>

namespace lab {

/// The sequence diagram of the group in focus. It scrolls by itself to keep the present moment in view.
class SequenceDiagram : public lab::SessionItem {
    Q_OBJECT
    QML_ELEMENT
    /// Whether routine messages are replayed for the rows in view.
    Q_PROPERTY(bool unfolded MEMBER m_unfolded NOTIFY inputChanged)
    Q_PROPERTY(bool roomy MEMBER m_roomy NOTIFY inputChanged)
    Q_PROPERTY(int count READ count NOTIFY scrolled)
    /// The row of the present moment.
    Q_PROPERTY(int current MEMBER m_current NOTIFY scrolled)
    /// How many rows a still picture has no room for.
    Q_PROPERTY(int cut READ cut NOTIFY scrolled)
    /// Both as shares of all rows, for a scroll bar.
    Q_PROPERTY(double position READ position NOTIFY scrolled)
    Q_PROPERTY(double extent READ extent NOTIFY scrolled)
    /// What can be filtered by. A row's value is empty while it is hidden.
    LAB_LIST(types);
    LAB_LIST(members);
    Q_PROPERTY(bool notes READ notes WRITE setNotes NOTIFY filterChanged)
    Q_PROPERTY(bool filtered READ filtered NOTIFY filterChanged)

public:
    explicit SequenceDiagram(QQuickItem* parent = nullptr);

    [[nodiscard]] int count() const { return static_cast<int>(m_sequence.rows().size()); }
    [[nodiscard]] int cut() const;
    [[nodiscard]] double position() const;
    [[nodiscard]] double extent() const;
    Q_INVOKABLE void scrollTo(double position);
    Q_INVOKABLE void scrollBy(double rows);

    [[nodiscard]] bool notes() const { return m_filter.notes; }
    void setNotes(bool shown);
    [[nodiscard]] bool filtered() const { return m_filter != SequenceFilter{m_filter.group}; }
    Q_INVOKABLE void toggleType(int api);
    Q_INVOKABLE void toggleMember(int consumer);
    Q_INVOKABLE void showOnlyMember(int consumer);
    Q_INVOKABLE void resetFilter() { setFilter({m_filter.group}); }
    void setFilter(SequenceFilter filter);
    /// For a still picture: shows from this time on, as far as the rows up to the cursor fit.
    void startAt(Time from);

    /// -1 where there is none.
    Q_INVOKABLE int rowAt(qreal y) const;
    /// Its middle.
    Q_INVOKABLE qreal yOf(int row) const;
    /// All that the row says.
    Q_INVOKABLE QString textOf(int row) const;
    /// That with its time and a sentence about it.
    Q_INVOKABLE QString describe(int row) const;
    Q_INVOKABLE void hover(int row);
    /// Goes to its moment and selects its event, or unfolds it.
    Q_INVOKABLE void pick(int row);
    /// The nearest row of another moment: after the present one for 1, and before it for -1.
    Q_INVOKABLE void pickNext(int direction);

    void paint(QPainter* painter) override;

signals:
    void scrolled();
    void filterChanged();

protected:
    void follow() override;

private:
    /// All that the picture depends on, so that most frames need no painting.
    struct Picture {
        std::int64_t rows = -1;
        int current = 0;
        double top = 0;
        std::int64_t seconds = 0;
        QSizeF size;
        bool dark = false;
        int textSize = 0;
        bool operator==(const Picture&) const = default;
    };

    [[nodiscard]] SequenceLayout layout() const { return {size(), m_roomy, m_top}; }
    [[nodiscard]] double rowsInView() const { return layout().rowsInView(theme()); }
    [[nodiscard]] double lastTop() const { return std::max(0.0, std::ceil(count() - rowsInView())); }
    [[nodiscard]] bool has(int row) const { return row >= 0 && row < count(); }
    /// The least scrolling that brings the present moment into view.
    [[nodiscard]] double topShowingCurrent() const;
    void rebuildIfStale();
    /// Runs a change of the rows, and keeps the present moment or else the top row in its place.
    template <class Change>
    void keepingPlace(Change change);
    bool unfoldInView();
    void listChoices();

    SequenceFilter m_filter;
    Sequence m_sequence;
    /// The timeline that the rows are of, and whether any were unfolded.
    std::pair<int, bool> m_madeFrom{-1, false};
    std::shared_ptr<const Scenario> m_scenario;
    bool m_unfolded = false;
    bool m_roomy = false;
    double m_top = 0;
    std::optional<Time> m_start;
    int m_current = -1;
    int m_hovered = -1;
    Moment m_moment;
    /// False while the user has scrolled the present moment out of view.
    bool m_following = true;
    Picture m_picture;
    /// How many members the two lists were made for.
    std::optional<std::size_t> m_listed;
    /// Unfolding goes on after a frame has had its share.
    QTimer m_more;
};

} // namespace lab
