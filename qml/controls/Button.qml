import QtQuick
import QtQuick.Templates as T
import RebalanceLab

T.Button {
    id: root

    property string iconName
    property bool primary
    property bool small
    property bool iconOnly
    property bool iconTrails
    readonly property real implicitWords: row.implicitWidth
    property string tip: iconOnly ? text : ""
    property color ink: primary ? Theme.inverse : checked ? Theme.accent : Theme.text

    Accessible.name: text
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: small ? 24 : 32
    implicitWidth: iconOnly ? implicitHeight + 2 : row.implicitWidth + (small ? 16 : 24)
    opacity: enabled ? 1 : 0.45

    // Space is the window's key for play, except on a button that the keyboard has reached.
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space
    // In a dialog, Enter would otherwise accept while the focus is on Cancel.
    Keys.onPressed: event => {
        event.accepted = visualFocus && (event.key === Qt.Key_Return || event.key === Qt.Key_Enter);
        if (event.accepted)
            clicked();
    }

    background: Rectangle {
        border.color: root.primary || root.flat ? "transparent" : root.hovered || root.checked ? Theme.accent : Qt.alpha(Theme.outline, 0.65)
        color: root.primary ? (root.down ? Qt.darker(Theme.accent, 1.2) : Theme.accent) : root.down || root.checked ? Theme.accentFill : root.hovered ? Theme.sunken : root.flat ? "transparent" : Theme.surface
        radius: root.small ? 6 : Theme.radius

        FocusRing {
            visible: root.visualFocus
        }
    }

    Row {
        id: row

        anchors.centerIn: parent
        layoutDirection: root.iconTrails ? Qt.RightToLeft : Qt.LeftToRight
        spacing: root.small ? 4 : 6

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            color: root.ink
            height: width
            name: root.iconName
            visible: root.iconName !== ""
            width: root.small ? 14 : 16
        }
        Label {
            anchors.verticalCenter: parent.verticalCenter
            color: root.ink
            font.pixelSize: root.small ? Theme.smallText : Theme.bodyText
            font.weight: Font.Medium
            text: root.text
            visible: !root.iconOnly
        }
    }
    Tip {
        shown: root.hovered && !root.down
        text: root.tip
    }
}
