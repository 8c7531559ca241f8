pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

Item {
    id: root

    required property Session session
    readonly property string notice: offsets.notice
    readonly property int idColumn: 6
    readonly property list<real> fixedWidths: [68, 68, 72, 116, 116, 50, 0, 92, 70]
    // In a small window the last two columns go, and then the first.
    readonly property real leastWidth: 526 * Theme.growth
    readonly property int firstColumn: width < 610 * Theme.growth ? 1 : 0
    readonly property int shownColumns: width < 790 * Theme.growth ? idColumn + 1 : fixedWidths.length
    readonly property real spare: Math.max(80, width - 24 - fixedTotal())
    readonly property real rowHeight: Math.max(17, Math.min(26, Math.floor(height / 7)))

    component Line: Row {
        id: line

        // Of strings, as for Chooser.
        required property var cells
        property bool heading
        property color owner: Theme.muted

        x: 10

        Repeater {
            model: Math.min(line.cells.length, root.shownColumns)

            Note {
                required property int index
                readonly property bool numeric: index >= 2 && index < root.idColumn

                color: line.heading ? Theme.muted : index === root.idColumn ? line.owner : Theme.text
                elide: Text.ElideMiddle
                font.family: line.heading ? Theme.sans : Theme.mono
                font.weight: index === 5 || line.heading ? Font.DemiBold : Font.Normal
                height: root.rowHeight
                horizontalAlignment: numeric ? Text.AlignRight : Text.AlignLeft
                leftPadding: index >= root.idColumn ? 12 : 0
                text: line.cells[index] ?? ""
                visible: index >= root.firstColumn
                width: root.widthOf(index)
            }
        }
    }

    OffsetsModel {
        id: offsets

        active: root.visible
        objectName: "offsetsModel"
        session: root.session
    }
    Line {
        cells: offsets.columns
        heading: true
    }
    ScrollList {
        anchors.fill: parent
        anchors.topMargin: root.rowHeight
        model: offsets.rows

        delegate: Rectangle {
            id: row

            required property RowView view
            required property int index

            color: index % 2 === 0 ? Theme.background : Theme.surface
            height: root.rowHeight
            width: root.width

            Line {
                cells: row.view.cells
                owner: row.view.color
            }
            HoverHandler {
                id: hover
            }
            Tip {
                shown: hover.hovered
                text: shown ? row.view.detail : ""
            }
        }
    }
    Note {
        anchors.centerIn: parent
        text: qsTr("No partition has an owner or a committed offset yet.")
        visible: offsets.rows.count === 0
    }

    function fixedTotal(): real {
        let total = 0;
        for (let column = firstColumn; column < shownColumns; ++column)
            total += fixedWidths[column];
        return total * Theme.growth;
    }

    // What is left over goes to the member id, and past its length to the names.
    function widthOf(column: int): real {
        const forId = Math.min(spare - 12, 310);
        if (column === idColumn)
            return forId;
        return fixedWidths[column] * Theme.growth + (column < 2 ? (spare - 12 - forId) / (2 - firstColumn) : column === 8 ? 12 : 0);
    }
}
