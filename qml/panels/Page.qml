import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RebalanceLab

// A column that scrolls when it must.
Flickable {
    id: root

    default property alias content: column.data

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    contentHeight: column.height + 2 * Theme.margin

    T.ScrollBar.vertical: ScrollBar {
    }

    ColumnLayout {
        id: column

        parent: root.contentItem
        spacing: Theme.gap
        width: root.width - 2 * x
        x: Theme.margin + 2
        y: Theme.margin
    }
}
