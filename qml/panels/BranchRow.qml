import QtQuick
import RebalanceLab

NamedRow {
    id: root

    required property RowView view
    required property bool current

    Accessible.checked: current
    Accessible.role: Accessible.RadioButton
    detail: view.detail
    ink: current ? Theme.accent : Theme.text
    leftPadding: 36
    objectName: "branch/" + view.id
    removable: !current
    text: view.name

    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space

    background: Rectangle {
        border.color: Theme.accent
        border.width: root.visualFocus ? 2 : 0
        color: root.current ? Theme.accentFill : root.hovered || root.visualFocus ? Theme.sunken : "transparent"
        radius: 6
    }

    Icon {
        color: root.current ? Theme.accent : Theme.muted
        name: root.current ? "check" : "branch"
        x: 10
        y: 16
    }
}
