pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// One part of the import's preview.
Card {
    id: root

    required property string title
    // Each is {text, place}.
    required property var notes
    required property color ink
    required property color fill

    border.color: list.activeFocus ? Theme.accent : Theme.border
    border.width: list.activeFocus ? 2 : 1

    Row {
        id: heading

        spacing: Theme.gap
        x: 12
        y: 9

        Heading {
            color: root.ink
            text: root.title
        }
        Chip {
            color: root.fill
            ink: root.ink
            text: root.notes.length
        }
    }
    ScrollList {
        id: list

        Accessible.name: root.title
        Accessible.role: Accessible.List
        activeFocusOnTab: contentHeight > height || activeFocus
        anchors.fill: parent
        anchors.margins: 4
        anchors.topMargin: heading.y + heading.height + 6
        bar.stepSize: bar.size / 3
        model: root.notes
        spacing: 6

        delegate: Column {
            id: note

            required property var modelData

            Accessible.name: modelData.text
            Accessible.role: Accessible.ListItem
            leftPadding: 8

            Paragraph {
                font.pixelSize: Theme.bodyText - 1
                text: note.modelData.text
                width: list.width - 20
            }
            Note {
                elide: Text.ElideMiddle
                text: note.modelData.place
                visible: text !== ""
                width: list.width - 20
            }
        }

        Keys.onDownPressed: bar.increase()
        Keys.onUpPressed: bar.decrease()
    }
}
