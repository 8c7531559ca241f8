import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RebalanceLab

// A step of a draft or a part of a playlist, behind its time.
T.ItemDelegate {
    id: root

    required property string time
    required property string detail
    required property bool faulty

    Accessible.description: detail
    Accessible.name: time + " " + text
    Layout.fillWidth: true
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: Math.round(42 * Theme.growth)

    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space

    background: Rectangle {
        color: root.highlighted ? Theme.accentFill : root.hovered ? Theme.sunken : "transparent"
        radius: Theme.radius

        FocusRing {
            visible: root.visualFocus
        }
    }

    Note {
        id: clock

        font.family: Theme.mono
        height: root.height
        text: root.time
        x: 10
    }
    Column {
        anchors.verticalCenter: parent.verticalCenter
        width: root.width - x - (root.faulty ? 32 : 8)
        x: clock.x + clock.width + 12

        Label {
            color: root.highlighted ? Theme.accent : Theme.text
            font.weight: Font.Medium
            text: root.text
            visible: text !== ""
            width: parent.width
        }
        Note {
            text: root.detail
            width: parent.width
        }
    }
    Icon {
        anchors.verticalCenter: parent.verticalCenter
        color: Theme.danger
        name: "risk"
        visible: root.faulty
        x: root.width - width - 10
    }
}
