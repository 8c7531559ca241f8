import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// One move that the learner can make in an exercise, and how it turned out.
T.AbstractButton {
    id: root

    required property int textSize
    // In a circle before the text.
    property string badge
    property bool hasBadge
    property string remark
    property bool picked
    property bool good
    property bool bad
    property bool open

    Accessible.checked: picked
    Accessible.description: badge + " " + (good ? qsTr("Right.") : bad ? qsTr("Wrong.") : "") + " " + remark
    Accessible.name: Glossary.plain(text)
    Accessible.role: Accessible.CheckBox
    focusPolicy: Qt.TabFocus
    hoverEnabled: open
    implicitHeight: Math.max(Math.round(textSize * 2.1), words.height + 12)
    implicitWidth: Math.round(textSize * 3.3)

    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space

    background: Rectangle {
        border.color: root.good ? Theme.stable : root.bad ? Theme.danger : root.picked || root.hovered ? Theme.accent : Qt.alpha(Theme.outline, 0.65)
        border.width: root.picked && !root.hasBadge ? 2 : 1
        color: root.good ? Theme.stableFill : root.bad ? Theme.dangerFill : root.picked ? Theme.accentFill : Theme.surface
        radius: Theme.radius

        FocusRing {
            visible: root.visualFocus
        }
    }

    Mark {
        id: mark

        anchors.verticalCenter: parent.verticalCenter
        chosen: root.badge !== ""
        implicitHeight: Math.round(root.textSize * 0.75) * 2
        text: root.badge
        visible: root.hasBadge
        x: 7
    }
    ProseText {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        font.pixelSize: root.textSize
        font.weight: root.picked && !root.hasBadge ? Font.Bold : Font.Medium
        horizontalAlignment: root.hasBadge ? Text.AlignLeft : Text.AlignHCenter
        lineHeight: 1.05
        linked: false
        // Colour alone does not tell.
        source: root.text + (root.remark !== "" ? " **(" + root.remark + ")**" : root.hasBadge ? "" : root.good ? " ✓" : root.bad ? " ✗" : "")
        width: root.width - x - (root.hasBadge ? 6 : 0)
        x: root.hasBadge ? mark.x + mark.width + 8 : 0
    }
}
