pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// The group's latest records in __consumer_offsets. It stays open while the run plays.
T.Popup {
    id: root

    required property Session session

    closePolicy: T.Popup.CloseOnEscape
    objectName: "offsetsLog"

    background: Card {
        border.color: Theme.accent
    }

    OffsetsLogModel {
        id: log

        active: root.visible
        session: root.session
    }
    Label {
        id: title

        font.family: Theme.mono
        font.weight: Font.Bold
        height: 30
        objectName: "offsetsLog/title"
        text: log.title
        x: 12
        y: 2
    }
    Button {
        flat: true
        iconName: "close"
        iconOnly: true
        objectName: "offsetsLog/close"
        small: true
        text: qsTr("Close")
        x: root.width - width - 5
        y: 5

        onClicked: root.close()
    }
    Note {
        id: note

        text: log.note
        width: root.width - 24
        wrapMode: Text.Wrap
        x: 12
        y: title.y + title.height
    }
    ListView {
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        height: root.height - y - 6
        model: log.rows
        objectName: "offsetsLog/rows"
        width: root.width - 12
        x: 6
        y: note.y + note.height + 6

        T.ScrollBar.vertical: ScrollBar {
        }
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
