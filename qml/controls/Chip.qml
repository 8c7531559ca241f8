import QtQuick
import RebalanceLab

Rectangle {
    id: root

    property string text
    property color ink: Theme.text

    color: Theme.sunken
    implicitHeight: Math.max(18, Theme.smallText + 4)
    implicitWidth: Math.ceil(size.advanceWidth) + 12
    radius: height / 2

    TextMetrics {
        id: size

        font: label.font
        text: label.text
    }
    Strong {
        id: label

        anchors.centerIn: parent
        color: root.ink
        font.pixelSize: Theme.smallText
        horizontalAlignment: Text.AlignHCenter
        text: root.text
        width: root.width - 6
    }
}
