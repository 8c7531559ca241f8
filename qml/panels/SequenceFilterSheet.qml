pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// Which messages and members the sequence diagram shows.
Popover {
    id: root

    required property SequenceDiagram diagram
    readonly property real column: 210 * Theme.growth
    readonly property real listHeight: 26 * Math.min(12, Math.max(diagram.types.count, diagram.members.count))

    component Caption: Note {
        font.weight: Font.DemiBold
        height: 26
        leftPadding: 6
    }

    height: listHeight + 58 + 2 * padding
    width: 2 * column + 2 * padding

    contentData: [
        Caption {
            text: qsTr("Messages")
        },
        Caption {
            text: qsTr("Members")
            x: root.column
        },
        ScrollList {
            height: root.listHeight
            model: root.diagram.types
            width: root.column - Theme.gap
            y: 26

            delegate: CheckRow {
                required property RowView view

                objectName: "filter/" + view.name
                on: view.value !== ""
                text: view.name
                width: root.column - Theme.gap

                onClicked: root.diagram.toggleType(view.id)
            }
        },
        ScrollList {
            height: root.listHeight
            model: root.diagram.members
            width: root.column
            x: root.column
            y: 26

            delegate: CheckRow {
                id: member

                required property RowView view

                ink: view.color
                objectName: "filter/" + view.name
                on: view.value !== ""
                rightPadding: only.width + 12
                text: view.name
                width: root.column

                onClicked: root.diagram.toggleMember(view.id)

                Button {
                    id: only

                    flat: true
                    ink: Theme.accent
                    objectName: member.objectName + "/only"
                    small: true
                    text: qsTr("Only")
                    x: member.width - width - 10
                    y: 1

                    onClicked: root.diagram.showOnlyMember(member.view.id)
                }
            }
        },
        CheckRow {
            objectName: "filter/notes"
            on: root.diagram.notes
            text: qsTr("Timers and state changes")
            width: root.column + 40
            y: root.listHeight + 32

            onClicked: root.diagram.notes = !on
        },
        Button {
            enabled: root.diagram.filtered
            objectName: "filter/reset"
            small: true
            text: qsTr("Reset")
            x: 2 * root.column - width - 4
            y: root.listHeight + 32

            onClicked: root.diagram.resetFilter()
        }
    ]
}
