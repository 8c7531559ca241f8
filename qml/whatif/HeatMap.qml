pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// Pods down and partitions across. Green is within the limit, and red beyond it.
Column {
    id: root

    // Lists of maps of text, best, smallest and heat, with the headings first.
    required property var rows
    readonly property real cellHeight: Math.min(64 * Theme.growth, Math.floor(height / Math.max(rows.length, 1)) - spacing)

    signal picked(int row, int column)

    spacing: 3

    Repeater {
        model: root.rows

        Row {
            id: line

            required property var modelData
            required property int index

            spacing: 3

            Repeater {
                model: line.modelData

                T.AbstractButton {
                    id: cell

                    required property var modelData
                    required property int index
                    readonly property bool ran: modelData.heat >= 0

                    Accessible.name: qsTr("Pods: %1, partitions: %2, delay: %3").arg(line.modelData[0].text).arg(root.rows[0][index].text).arg(modelData.text)
                    enabled: ran
                    height: root.cellHeight
                    objectName: "find/cell/" + line.index + "/" + index
                    width: Math.min(170 * Theme.growth, Math.floor(root.width / line.modelData.length) - line.spacing)

                    background: Rectangle {
                        border.color: cell.visualFocus || cell.hovered ? Theme.accent : Theme.stable
                        border.width: cell.modelData.smallest || cell.visualFocus || cell.hovered ? 2 : 0
                        color: !cell.ran ? "transparent" : Qt.alpha(cell.modelData.best ? Theme.stable : Theme.danger, 0.1 + 0.5 * Math.abs(cell.modelData.heat - 0.5))
                        radius: 6
                    }
                    contentItem: Label {
                        color: cell.ran ? Theme.text : Theme.muted
                        font.weight: cell.modelData.smallest || !cell.ran ? Font.Bold : Font.Normal
                        horizontalAlignment: Text.AlignHCenter
                        text: (cell.modelData.best ? "✓ " : "") + cell.modelData.text
                    }

                    onClicked: root.picked(line.index - 1, index - 1)
                }
            }
        }
    }
}
