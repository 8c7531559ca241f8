pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// A few choices side by side. Like Switch, it shows `current` and only asks for a change.
Rectangle {
    id: root

    // Of strings, as for Chooser.
    required property var choices
    required property int current
    // What the choice is about, for a screen reader.
    required property string label
    property var tips: []
    property var objectNames: []

    signal chosen(int index)

    color: Theme.sunken
    implicitHeight: 34
    implicitWidth: row.width + 6
    radius: Theme.radius + 2

    Row {
        id: row

        x: 3
        y: 3

        Repeater {
            model: root.choices.length

            Button {
                required property int index

                Accessible.checked: primary
                // In words too, as for Tab.
                Accessible.description: primary ? qsTr("%1, selected").arg(root.label) : root.label
                Accessible.role: Accessible.RadioButton
                flat: true
                implicitHeight: 28
                objectName: root.objectNames[index] ?? root.objectName + "/" + index
                primary: index === root.current
                text: root.choices[index] ?? ""
                tip: root.tips[index] ?? ""

                onClicked: root.chosen(index)
            }
        }
    }
}
