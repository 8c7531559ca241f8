pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// One student's marks. A mark with a fix behind it is a button.
Item {
    id: root

    required property StudentView view
    required property var tasks
    required property real nameWidth
    required property real cellWidth
    readonly property var marks: view.marks
    readonly property var notes: view.notes
    readonly property var hasRun: view.hasRun

    signal runRequested(int task)

    implicitHeight: Math.round(46 * Theme.growth)

    Rule {
        width: root.width
    }
    Row {
        Column {
            anchors.verticalCenter: parent.verticalCenter
            width: root.nameWidth

            Strong {
                objectName: root.objectName + "/name"
                text: root.view.name
                width: root.nameWidth - 12
            }
            Note {
                text: root.view.detail
                width: root.nameWidth - 12
            }
        }
        Heading {
            anchors.verticalCenter: parent.verticalCenter
            objectName: root.objectName + "/total"
            text: root.view.total
            width: 64 * Theme.growth
        }
        Repeater {
            model: root.marks.length

            T.AbstractButton {
                id: cell

                required property int index
                readonly property int mark: root.marks[index] ?? -1
                readonly property bool playable: root.hasRun[index] ?? false
                readonly property string note: root.notes[index] ?? ""

                Accessible.description: note
                Accessible.name: root.view.name + ", " + root.tasks[index] + ": " + text
                Accessible.role: playable ? Accessible.Button : Accessible.Cell
                focusPolicy: playable ? Qt.TabFocus : Qt.NoFocus
                height: root.height
                hoverEnabled: true
                objectName: root.objectName + "/" + index
                text: mark < 0 ? "–" : mark
                width: root.cellWidth

                onClicked: root.runRequested(index)

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: 3
                    border.color: cell.playable && cell.hovered ? Theme.accent : "transparent"
                    color: cell.mark < 0 ? "transparent" : cell.mark >= 80 ? Theme.stableFill : cell.mark >= 50 ? Theme.rebalancingFill : Theme.dangerFill
                    radius: 6

                    FocusRing {
                        visible: cell.visualFocus
                    }
                }
                Column {
                    anchors.verticalCenter: parent.verticalCenter
                    x: 11

                    Strong {
                        text: cell.text
                    }
                    Note {
                        color: Theme.text
                        text: cell.note
                        visible: text !== ""
                        width: cell.width - 40
                    }
                }
                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    color: Theme.accent
                    name: "play"
                    visible: cell.playable
                    x: cell.width - width - 9
                }
                Tip {
                    shown: cell.hovered
                    text: (cell.note + (cell.playable ? "\n" + qsTr("Open this student's fix in the sandbox") : "")).trim()
                }
            }
        }
    }
}
