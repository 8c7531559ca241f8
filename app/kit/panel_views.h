#pragma once

#include "app/kit/view_list.h"

#include <QColor>

namespace lab {

/// A line of a panel: a topic, a producer, a group, a step, or a row of a table.
LAB_VIEW(RowView, RowFields,
    LAB_SHOWN(int, id);
    LAB_SHOWN(QString, name);
    LAB_SHOWN(QString, detail);
    LAB_SHOWN(QString, value);
    LAB_SHOWN(QStringList, cells);
    LAB_SHOWN(QColor, color);
);

/// One setting in the editor.
LAB_VIEW(SettingView, SettingFields,
    LAB_SHOWN(QString, key);
    LAB_SHOWN(QString, value);
    LAB_SHOWN(QString, defaultValue);
    /// With the default and the bounds.
    LAB_SHOWN(QString, help);
    LAB_SHOWN(QString, error);
    LAB_SHOWN(QStringList, choices);
    LAB_SHOWN(int, choice);
    /// The heading above it, if it opens a section.
    LAB_SHOWN(QString, section);
);

} // namespace lab
