import QtQuick
import RebalanceLab

Rectangle {
    id: root

    property string text
    property color ink: Theme.text

    color: Theme.sunken
    implicitHeight: 18
    implicitWidth: Math.ceil(label.implicitWidth) + 12
    radius: height / 2

    Label {
        id: label

        anchors.centerIn: parent
        color: root.ink
        font.pixelSize: Theme.smallText
        font.weight: Font.DemiBold
        text: root.text
        width: root.width - 11
    }
}
