#pragma once

#include "app/kit/theme.h"
#include "app/views/sequence/sequence_words.h"

#include <QPainter>

namespace lab {

/// Where things stand in a sequence diagram of some size.
struct SequenceLayout {
    QSizeF size;
    /// Larger type and rows, for a diagram that fills the window.
    bool roomy = false;
    /// The row at the top, with the share of it that is scrolled away.
    double top = 0;

    [[nodiscard]] int textSize(const Theme& theme) const {
        return roomy ? theme.bodyText + 1 : theme.smallText;
    }
    [[nodiscard]] int pitch(const Theme& theme) const {
        return textSize(theme) * (roomy ? 2 : 1) + (roomy ? 0 : 10);
    }
    [[nodiscard]] int heading(const Theme& theme) const { return pitch(theme) + (roomy ? 8 : 0); }
    [[nodiscard]] double rowsInView(const Theme& theme) const {
        return std::max(1.0, (size.height() - heading(theme)) / pitch(theme));
    }
};

/// Draws the rows in view, whatever the length of the rest.
class SequencePainter {
    Q_DECLARE_TR_FUNCTIONS(SequencePainter)

public:
    SequencePainter(QPainter& painter, const Sequence& sequence, const Run& run, const Theme& theme,
                    const SequenceLayout& layout);
    void paint(int hovered, EventId selected);

private:
    struct Ink {
        QColor line;
        QColor fill;
    };

    /// A label's words, shortened to their room.
    struct Fitted {
        QString text;
        QString detail;
        qreal textWidth = 0;
        qreal width = 0;
    };

    void placeLifelines();
    [[nodiscard]] qreal xOf(ConsumerId consumer) const;
    [[nodiscard]] Ink inkOf(const SequenceLabel& label) const;
    [[nodiscard]] QFont font(QFont::Weight weight) const;
    void paintHeading();
    void paintLifelines(SequenceRow::Key key, qreal from, qreal to);
    void paintRow(const SequenceRow& row, const QRectF& box, const QColor& ground);
    void paintMessage(const SequenceRow& row, const SequenceLabel& label, const QRectF& box,
                      const QColor& ground);
    void paintNote(const SequenceLabel& label, const QRectF& box);
    void paintFold(const SequenceLabel& label, const QRectF& box, const QColor& ground);
    [[nodiscard]] Fitted fit(const SequenceLabel& label, qreal room) const;
    void paintWords(const Fitted& words, QPointF baseline, const QColor& text, const QColor& detail);

    QPainter& m_painter;
    const Sequence& m_sequence;
    const Run& m_run;
    const Theme& m_theme;
    SequenceLayout m_layout;
    QFont m_bold = font(QFont::DemiBold);
    QFont m_plain = font(QFont::Normal);
    SequenceWords m_words;
    Names m_names;
    qreal m_gutter = 0;
    qreal m_right = 0;
    qreal m_spacing = 0;
    /// Those with a lifeline of their own. The rest share one.
    std::vector<ConsumerId> m_members;
    std::size_t m_others = 0;
    qreal m_coordinator = 0;
    qreal m_brokers = 0;
};

} // namespace lab
