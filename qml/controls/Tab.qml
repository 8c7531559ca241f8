import QtQuick
import RebalanceLab

Button {
    id: root

    property bool current
    property real air: 12

    // Qt 6.4 gives every button the role of a button, in which a reader says no state.
    Accessible.description: current ? qsTr("selected") : ""
    Accessible.selected: current
    Accessible.role: Accessible.PageTab
    flat: true
    implicitHeight: 28
    implicitWidth: implicitWords + 2 * air
    ink: current ? Theme.accent : Theme.muted

    Rectangle {
        anchors.bottom: parent.bottom
        color: Theme.accent
        height: 2
        visible: root.current
        width: root.width - 2 * root.air
        x: root.air
    }
}
