import QtQuick
import QtQuick.Templates as T
import RebalanceLab

T.Slider {
    id: root

    property real handleSize: 18

    Accessible.name: qsTr("Time")
    focusPolicy: Qt.NoFocus
    implicitHeight: 32

    handle: Rectangle {
        border.color: Theme.accent
        border.width: 3
        color: Theme.surface
        height: width
        radius: width / 2
        width: root.handleSize
        x: Math.round(root.visualPosition * (root.width - width))
        y: (root.height - height) / 2
    }
}
