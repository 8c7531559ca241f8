import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// One answer, and once the run has told, why it is right or wrong.
T.AbstractButton {
    id: root

    required property AnswerView view
    required property int index
    property bool open
    property int textSize: Theme.bodyText
    readonly property string letter: "ABCDE"[index] ?? ""

    Accessible.description: (view.right ? qsTr("Right.") : view.wrong ? qsTr("Wrong.") : "") + " " + Glossary.plain(view.why)
    Accessible.name: Glossary.plain(view.text)
    Accessible.role: Accessible.Button
    focusPolicy: Qt.TabFocus
    hoverEnabled: open
    implicitHeight: Math.max(mark.height, texts.height) + 16

    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space

    background: Rectangle {
        border.color: root.view.right ? Theme.stable : root.view.wrong ? Theme.danger : root.view.picked || root.hovered ? Theme.accent : Qt.alpha(Theme.outline, 0.65)
        color: root.view.right ? Theme.stableFill : root.view.wrong ? Theme.dangerFill : root.view.picked || root.hovered ? Theme.accentFill : Theme.surface
        radius: Theme.radius

        FocusRing {
            visible: root.visualFocus
        }
    }

    Mark {
        id: mark

        bad: root.view.wrong
        chosen: root.view.picked
        good: root.view.right
        implicitHeight: Math.round(root.textSize * 0.8) * 2
        text: root.letter
        x: 8
        y: 8
    }
    Column {
        id: texts

        spacing: 4
        width: root.width - x - 8
        x: mark.x + mark.width + 8
        y: Math.max(9, Math.round((root.implicitHeight - height) / 2) + 1)

        ProseText {
            font.pixelSize: root.textSize
            font.weight: Font.Medium
            lineHeight: 1.08
            linked: false
            // A tick or a cross has taken the letter's place, and a room votes by letter.
            source: (root.view.right || root.view.wrong ? root.letter + " · " : "") + root.view.text
            width: texts.width
        }
        ProseText {
            font.pixelSize: root.textSize - 1
            lineHeight: 1.1
            objectName: root.objectName + "/why"
            source: root.view.why
            width: texts.width
        }
    }
}
