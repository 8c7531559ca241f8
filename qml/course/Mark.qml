import QtQuick
import RebalanceLab

// A circle with a letter or a number in it, which can turn into a tick or a cross.
Rectangle {
    id: root

    property string text
    property bool good
    property bool bad
    property bool chosen
    readonly property bool filled: good || bad || chosen

    border.color: filled ? color : Theme.outline
    border.width: 1.5
    color: good ? Theme.stable : bad ? Theme.danger : chosen ? Theme.accent : "transparent"
    implicitHeight: Math.round(22 * Theme.growth)
    implicitWidth: implicitHeight
    radius: height / 2

    Heading {
        anchors.centerIn: parent
        color: root.filled ? Theme.inverse : Theme.muted
        font.pixelSize: Math.max(Theme.smallText, Math.round(root.height * 0.46))
        text: root.text
        visible: !root.good && !root.bad
    }
    Icon {
        anchors.centerIn: parent
        color: Theme.inverse
        height: width
        name: root.good ? "check" : "close"
        visible: root.good || root.bad
        width: Math.round(root.height * 0.32) * 2
    }
}
