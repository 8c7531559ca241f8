pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RebalanceLab

T.MenuItem {
    id: root

    property string keyName
    property bool current
    // For a setting that is on.
    property bool ticked
    // Whether & in the text marks the letter that chooses it.
    property bool mnemonic: subMenu !== null

    Accessible.checked: ticked || current
    Accessible.name: mnemonic ? text.replace("&", "") : text
    hoverEnabled: true
    implicitHeight: 16 + Theme.bodyText
    implicitWidth: 200
    leftPadding: mnemonic ? 30 : 10
    objectName: subMenu?.objectName ?? ""
    opacity: enabled ? 1 : 0.45

    background: Rectangle {
        border.color: Theme.accent
        border.width: root.highlighted && !root.hovered ? 2 : 0
        color: root.highlighted || root.hovered ? Theme.accentFill : "transparent"
        radius: 5
    }

    // A closed menu is in no window, and most are never opened.
    Once {
        wanted: root.Window.window !== null

        Item {
            anchors.fill: parent

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.accent
                name: "check"
                visible: root.ticked
                x: 8
            }
            MnemonicLabel {
                id: label

                active: root.mnemonic
                color: root.current ? Theme.accent : Theme.text
                font.weight: root.current ? Font.DemiBold : Font.Normal
                height: root.height
                marked: root.text
                width: key.x - x
                x: root.leftPadding
            }
            Note {
                id: key

                anchors.right: parent.right
                anchors.rightMargin: 10
                anchors.verticalCenter: parent.verticalCenter
                text: root.keyName
            }
            Icon {
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.muted
                name: "submenu"
                visible: root.subMenu !== null
                x: root.width - 22
            }
            Shortcut {
                enabled: root.enabled && label.letter !== "" && (root.menu?.visible ?? false)
                sequence: label.letter

                onActivated: root.triggered()
            }
        }
    }
}
