pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// A button that drops down a list of choices.
PopupButton {
    id: root

    // Of strings. Qt 6.4's qmllint will not take a QStringList for a list<string>.
    required property var choices
    property int current: -1
    property bool numberKeys
    property real menuWidth: Math.max(width, 200)

    signal chosen(int index)

    iconName: "down"
    iconTrails: true
    text: choices[current] ?? ""

    popup: Menu {
        width: root.menuWidth * Theme.growth
        y: root.height + 4

        Repeater {
            model: root.choices.length

            MenuItem {
                required property int index

                current: index === root.current
                keyName: root.numberKeys ? String(index) : ""
                objectName: root.objectName + "/" + index
                text: root.choices[index] ?? ""

                onTriggered: root.chosen(index)
            }
        }
    }
}
