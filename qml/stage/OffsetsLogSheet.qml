pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// The group's latest records in __consumer_offsets. It stays open while the run plays.
T.Popup {
    id: root

    required property Session session

    // CloseOnEscape would take all other keys from the window.
    closePolicy: T.Popup.NoAutoClose
    objectName: "offsetsLog"

    background: Card {
        border.color: Theme.accent
    }

    Shortcut {
        enabled: root.visible
        sequence: "Escape"

        onActivated: root.close()
    }
    OffsetsLogModel {
        id: log

        active: root.visible
        session: root.session
    }
    Heading {
        id: title

        font.family: Theme.mono
        height: 30
        objectName: "offsetsLog/title"
        text: log.title
        x: 12
        y: 2
    }
    ToolButton {
        iconName: "close"
        objectName: "offsetsLog/close"
        text: qsTr("Close")
        x: root.width - width - 5
        y: 5

        onClicked: root.close()
    }
    Remark {
        id: note

        text: log.note
        width: root.width - 24
        x: 12
        y: title.y + title.height
    }
    ScrollList {
        height: root.height - y - 6
        model: log.rows
        objectName: "offsetsLog/rows"
        width: root.width - 12
        x: 6
        y: note.y + note.height + 6

        delegate: Rectangle {
            id: row

            required property RowView view
            required property int index

            color: index % 2 === 0 ? Theme.background : Theme.surface
            height: 20 * Theme.growth
            width: root.width - 12

            Note {
                font.family: Theme.mono
                height: row.height
                text: row.view.name
                x: 6
            }
            Note {
                color: Theme.text
                font.family: Theme.mono
                height: row.height
                text: row.view.detail
                width: value.x - x - 6
                x: 84 * Theme.growth
            }
            Note {
                id: value

                color: row.view.color
                font.weight: Font.DemiBold
                height: row.height
                text: row.view.value
                x: row.width - width - 12
            }
        }
    }
}
