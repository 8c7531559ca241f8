import QtQuick
import QtQuick.Layouts
import RebalanceLab

// A column that scrolls when it must.
Scroller {
    id: root

    default property alias content: column.data
    readonly property Item focused: Window.activeFocusItem

    contentHeight: column.height + 2 * Theme.margin

    onFocusedChanged: reveal(focused)

    ColumnLayout {
        id: column

        parent: root.contentItem
        spacing: Theme.gap
        width: root.width - 2 * x
        x: Theme.margin + 2
        y: Theme.margin
    }

    // Tab may reach a field that is scrolled out of view.
    function reveal(item: Item): void {
        let ancestor = item;
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent;
        if (!ancestor)
            return;
        const top = column.y + item.mapToItem(column, 0, 0).y;
        contentY = Math.max(0, Math.min(top - 30, Math.max(contentY, top + item.height + Theme.margin - height)));
    }
}
