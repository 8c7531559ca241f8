#pragma once

#include "app/kit/view_list.h"

#include <QColor>

namespace lab {

/// One line of the inspector.
LAB_VIEW(LineBase, LineFields,
    /// A LineView::Kind.
    LAB_SHOWN(int, kind);
    LAB_SHOWN(QString, label);
    LAB_SHOWN(QString, value);
    /// The second column of a pair, or the setting behind a cause.
    LAB_SHOWN(QString, other);
    LAB_SHOWN(QColor, color);
    /// The partitions of a share, and those of them that are new to the member.
    LAB_SHOWN(QStringList, chips);
    LAB_SHOWN(QStringList, marked);
    /// A cause that has another below it.
    LAB_SHOWN(bool, continues);
    /// The run stands at this event.
    LAB_SHOWN(bool, current);
);

class LineView : public lab::LineBase {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Views come from view models.")

public:
    enum Kind { Heading, Quote, Text, Field, Pair, Cause, Share, Button };
    Q_ENUM(Kind)
};

} // namespace lab
