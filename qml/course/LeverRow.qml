import QtQuick
import RebalanceLab

// A setting that the learner may change. Its control stands beside its name if both fit.
Item {
    id: root

    required property LeverView view
    readonly property bool chooses: view.choices.length > 0
    readonly property real controlWidth: chooses ? chooser.width : field.width
    readonly property real controlHeight: chooses ? chooser.height : field.height
    readonly property bool stacked: oneLine.advanceWidth + 2 + (chooses ? chooser.implicitWidth : field.width) + Theme.gap > width
    readonly property string value: view.value

    signal edited(string value)
    signal chosen(int index)
    signal submitted

    implicitHeight: stacked ? (chooses ? heading.height : name.height) + controlHeight + 3 : Math.max(heading.height, controlHeight)

    onValueChanged: {
        if (field.text.trim() !== value)
            field.text = value;
    }

    // No layout: inside the panel's own, it would take too many rounds to settle.
    Item {
        id: heading

        height: name.height + (range.visible ? range.height : 0)
        width: root.stacked ? root.width : root.width - root.controlWidth - Theme.gap
        y: root.stacked ? 0 : (root.height - height) / 2

        Paragraph {
            id: name

            color: root.view.moved ? Theme.accent : Theme.text
            font.family: root.view.isKey ? Theme.mono : Theme.sans
            font.pixelSize: root.view.isKey ? Theme.smallText : Theme.bodyText - 1
            font.weight: Font.DemiBold
            text: root.view.label
            width: heading.width
        }
        Note {
            id: range

            text: root.view.range
            visible: text !== ""
            width: heading.width
            y: name.height
        }
    }
    TextMetrics {
        id: oneLine

        font: name.font
        text: name.text
    }
    Field {
        id: field

        Accessible.description: root.view.help
        Accessible.name: root.view.label
        objectName: root.objectName + "/field"
        visible: !root.chooses
        width: 84 * Theme.growth
        x: root.width - width
        y: root.height - height

        Component.onCompleted: text = root.value
        Keys.onEscapePressed: focus = false
        onAccepted: root.submitted()
        onTextEdited: root.edited(text)
    }
    Chooser {
        id: chooser

        Accessible.description: root.view.label
        choices: root.view.choices
        current: root.view.choice
        implicitHeight: 28
        menuWidth: 300
        objectName: root.objectName + "/choice"
        small: true
        visible: root.chooses
        width: root.stacked ? root.width : implicitWidth
        x: root.width - width
        y: root.height - height

        onChosen: index => root.chosen(index)
    }
    HoverHandler {
        id: hover
    }
    Tip {
        shown: hover.hovered || field.activeFocus && field.focusReason === Qt.TabFocusReason
        text: Glossary.plain(root.view.help)
    }
}
