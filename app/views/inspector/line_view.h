#pragma once

#include "app/kit/view_list.h"

#include <QColor>

namespace lab {

/// One line of the inspector.
struct LineFields {
    /// A LineView::Kind.
    int kind = 0;
    QString label{};
    QString value{};
    /// The second column of a pair, or the setting behind a cause.
    QString other{};
    QColor color{};
    /// The partitions of a share, and those of them that are new to the member.
    QStringList chips{};
    QStringList marked{};
    /// A cause that has another below it.
    bool continues = false;
    /// The run stands at this event.
    bool current = false;
    bool operator==(const LineFields&) const = default;
};

class LineView : public lab::ViewBase, public LineFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Views come from view models.")
    Q_PROPERTY(int kind MEMBER kind NOTIFY changed)
    Q_PROPERTY(QString label MEMBER label NOTIFY changed)
    Q_PROPERTY(QString value MEMBER value NOTIFY changed)
    Q_PROPERTY(QString other MEMBER other NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER color NOTIFY changed)
    Q_PROPERTY(QStringList chips MEMBER chips NOTIFY changed)
    Q_PROPERTY(QStringList marked MEMBER marked NOTIFY changed)
    Q_PROPERTY(bool continues MEMBER continues NOTIFY changed)
    Q_PROPERTY(bool current MEMBER current NOTIFY changed)

public:
    enum Kind { Heading, Text, Field, Pair, Cause, Share, Button };
    Q_ENUM(Kind)
};

} // namespace lab
