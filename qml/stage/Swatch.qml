import QtQuick
import RebalanceLab

// An entry of a legend.
Row {
    id: root

    required property string text
    property string iconName
    property color fill: Theme.surface
    property color line: fill

    rightPadding: 10
    spacing: 5

    Rectangle {
        border.color: root.line
        color: root.fill
        height: 12
        radius: 3
        visible: root.iconName === ""
        width: 14
        y: 2
    }
    Icon {
        color: root.line
        height: 13
        name: root.iconName
        visible: root.iconName !== ""
        width: 13
        y: 1
    }
    Note {
        text: root.text
    }
}
