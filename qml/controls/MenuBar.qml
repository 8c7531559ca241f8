import QtQuick
import QtQuick.Templates as T
import RebalanceLab

T.MenuBar {
    id: root

    implicitHeight: 32
    implicitWidth: contentWidth

    contentItem: Row {
        Repeater {
            // No binding, as a change of language would assign it again, and Qt 6.12 then drops every menu.
            Component.onCompleted: model = root.contentModel
        }
    }
    delegate: T.MenuBarItem {
        id: entry

        Accessible.name: label.text
        focusPolicy: Qt.TabFocus
        hoverEnabled: true
        implicitHeight: 32
        implicitWidth: Math.ceil(label.implicitWidth) + 18
        objectName: menu?.objectName ?? ""

        Keys.onShortcutOverride: event => event.accepted = visualFocus && [Qt.Key_Space, Qt.Key_Left, Qt.Key_Right].includes(event.key)

        background: Rectangle {
            border.color: Theme.accent
            border.width: entry.visualFocus ? 2 : 0
            color: entry.menu?.visible ? Theme.accentFill : entry.hovered ? Theme.sunken : "transparent"
            radius: 6
        }

        MnemonicLabel {
            id: label

            anchors.centerIn: parent
            marked: entry.text
        }
    }

    Shortcut {
        sequence: "F10"

        onActivated: (root.itemAt(0) as T.MenuBarItem).triggered()
    }
}
