import QtQuick
import QtQuick.Templates as T
import RebalanceLab

T.ScrollBar {
    id: root

    Accessible.name: qsTr("Scroll")
    implicitHeight: 10
    implicitWidth: 10
    minimumSize: 0.1
    padding: 2
    visible: size < 0.999

    contentItem: Rectangle {
        color: root.pressed ? Theme.accent : Theme.outline
        radius: 3
    }
}
