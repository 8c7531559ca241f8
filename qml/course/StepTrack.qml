pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// A lesson's steps in a row, filled where they are done. Any of them can be gone to.
Row {
    id: root

    required property int count
    required property int current
    // Of bools.
    required property var done

    signal chosen(int step)

    spacing: count > 30 ? 0 : 3

    Repeater {
        model: root.count

        T.AbstractButton {
            id: step

            required property int index
            readonly property bool done: root.done[index] ?? false

            Accessible.name: (done ? qsTr("Step %1 of %2, done") : qsTr("Step %1 of %2")).arg(index + 1).arg(root.count)
            Accessible.role: Accessible.Button
            focusPolicy: Qt.NoFocus
            height: 18
            hoverEnabled: true
            objectName: "lesson/step/" + index
            width: (root.width + root.spacing) / root.count - root.spacing

            onClicked: root.chosen(index)

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                color: step.done || step.index === root.current ? Theme.accent : step.hovered ? Theme.outline : Theme.border
                height: step.index === root.current ? 8 : 4
                radius: height / 2
                width: step.width
            }
            Tip {
                shown: step.hovered
                text: step.Accessible.name
            }
        }
    }
}
