import QtQuick
import RebalanceLab

Button {
    id: root

    property bool current

    Accessible.selected: current
    Accessible.role: Accessible.PageTab
    flat: true
    implicitHeight: 28
    ink: current ? Theme.accent : Theme.muted

    Rectangle {
        anchors.bottom: parent.bottom
        color: Theme.accent
        height: 2
        visible: root.current
        width: root.width - 24
        x: 12
    }
}
