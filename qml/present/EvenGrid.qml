import QtQuick

// Columns of one width. A GridLayout would go round in circles on wrapped text, whose height follows its width.
Grid {
    id: root

    property int mostColumns: 2
    // Its Repeater is a child too.
    readonly property var cells: Array.from(visibleChildren).filter(child => !(child instanceof Repeater))
    readonly property real cellWidth: Math.floor((width - (columns - 1) * columnSpacing) / columns)

    columns: Math.max(1, Math.min(mostColumns, cells.length))

    // What the tallest in its row needs.
    function heightOf(cell: Item): real {
        const first = Math.floor(Math.max(0, cells.indexOf(cell)) / columns) * columns;
        return Math.max(0, ...cells.slice(first, first + columns).map(each => each?.implicitHeight ?? 0));
    }
}
