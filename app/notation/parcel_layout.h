#pragma once

#include "app/kit/theme.h"
#include "app/notation/parcel.h"

#include <QCoreApplication>
#include <QPainter>

namespace lab {

/// A parcel fitted into some room. Cargo that has no room is left out, from the end.
class ParcelLayout {
    Q_DECLARE_TR_FUNCTIONS(ParcelLayout)

public:
    /// The cargo follows the title on its line, or begins a line of its own. Terse is inline, and leaves
    /// the shape alone to tell an answer.
    enum class Flow { Inline, Terse, Stacked };

    ParcelLayout(Parcel parcel, const Theme& theme, QSizeF room, Flow flow);

    [[nodiscard]] const Parcel& parcel() const { return m_parcel; }
    [[nodiscard]] QSizeF size() const { return m_size; }
    /// From the painter's origin. Below 1, `dealt` hides the later partitions of a plan.
    void paint(QPainter& painter, const Theme& theme, qreal dealt = 1) const;

private:
    struct Placed {
        Parcel::Token token;
        QRectF box;
    };

    [[nodiscard]] qreal widthOf(const Parcel::Token& token) const;
    [[nodiscard]] qreal widthOfRun(std::vector<Parcel::Token>::const_iterator token) const;
    void placeCargo(QPointF at, qreal left, QSizeF room, Flow flow);
    void paintOutline(QPainter& painter) const;
    void paintToken(QPainter& painter, const Theme& theme, const Placed& placed) const;

    Parcel m_parcel;
    QFont m_titleFont;
    QFont m_font;
    qreal m_line = 0;
    QRectF m_icon;
    QRectF m_title;
    /// The word that calls an answer one, where there is room for it.
    QRectF m_kind;
    std::vector<Placed> m_cargo;
    QSizeF m_size;
};

} // namespace lab
