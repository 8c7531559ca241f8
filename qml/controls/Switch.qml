import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// Shows `on` and only asks for a change, so that it never disagrees with the run.
T.CheckBox {
    id: root

    property bool on
    property string tip

    Accessible.name: text
    checked: on
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: 24
    implicitWidth: leftPadding + implicitContentWidth
    leftPadding: 35
    nextCheckState: () => checkState

    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space

    contentItem: Label {
        font.pixelSize: Theme.smallText
        font.weight: Font.Medium
        text: root.text
    }
    indicator: Rectangle {
        color: root.on ? Theme.accent : Theme.outline
        height: 17
        radius: height / 2
        width: 30
        y: Math.round((root.height - height) / 2)

        Rectangle {
            color: Theme.surface
            height: 13
            radius: height / 2
            width: 13
            x: root.on ? 15 : 2
            y: 2

            Behavior on x {
                NumberAnimation {
                    duration: Theme.motion / 3
                }
            }
        }
        FocusRing {
            visible: root.visualFocus
        }
    }

    Tip {
        shown: root.hovered
        text: root.tip
    }
}
