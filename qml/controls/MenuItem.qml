import QtQuick
import QtQuick.Templates as T
import RebalanceLab

T.MenuItem {
    id: root

    property string keyName
    property bool current

    hoverEnabled: true
    implicitHeight: 30
    implicitWidth: 200
    leftPadding: 10
    opacity: enabled ? 1 : 0.45
    rightPadding: 10 + key.width

    background: Rectangle {
        color: root.highlighted || root.hovered ? Theme.accentFill : "transparent"
        radius: 5
    }
    contentItem: Label {
        color: root.current ? Theme.accent : Theme.text
        font.weight: root.current ? Font.DemiBold : Font.Normal
        text: root.text
    }

    Note {
        id: key

        anchors.right: parent.right
        anchors.rightMargin: 10
        anchors.verticalCenter: parent.verticalCenter
        text: root.keyName
    }
}
