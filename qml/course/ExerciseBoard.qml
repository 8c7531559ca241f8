pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// The messages to put in order, the partitions to deal out, or the records to mark.
Flow {
    id: root

    required property LessonPage page
    required property Player player
    required property int textSize
    property int columns: 1
    readonly property bool open: !page.running && !page.done
    readonly property var members: page.members
    readonly property real cellWidth: Math.floor((width - (columns - 1) * spacing) / columns)

    spacing: 5
    visible: page.exercise !== ""

    Repeater {
        model: root.page.exercise === "order" ? root.page.items : null

        Tile {
            required property ItemView view
            required property int index

            bad: view.wrong
            badge: view.key >= 0 ? view.key + 1 : view.move >= 0 ? view.move + 1 : ""
            good: view.key >= 0 && !view.wrong
            hasBadge: true
            objectName: "item/" + index
            picked: view.move >= 0
            remark: view.wrong ? qsTr("you had %1").arg(view.move + 1) : ""
            text: view.text
            width: root.cellWidth

            onClicked: root.player.move(index, 0)
        }
    }
    Repeater {
        model: root.page.exercise === "deal" ? root.page.items : null

        Row {
            id: partition

            required property ItemView view
            required property int index

            spacing: 4
            width: root.cellWidth

            Strong {
                id: name

                anchors.verticalCenter: parent.verticalCenter
                elide: Text.ElideMiddle
                horizontalAlignment: Text.AlignRight
                rightPadding: 4
                font.pixelSize: root.textSize - 1
                text: partition.view.text
                width: Math.round(root.cellWidth * 0.3)
            }
            Repeater {
                model: root.members.length

                Tile {
                    required property int index

                    Accessible.name: partition.view.text + ", " + text
                    bad: picked && partition.view.wrong
                    good: partition.view.key === index
                    objectName: "item/" + partition.index + "/" + index
                    picked: partition.view.move === index
                    text: root.members[index] ?? ""
                    width: Math.floor((root.cellWidth - name.width - 8) / root.members.length) - 4

                    onClicked: root.player.move(partition.index, index)
                }
            }
        }
    }
    Repeater {
        model: root.page.exercise === "mark" ? root.page.items : null

        Tile {
            required property ItemView view
            required property int index

            bad: view.wrong
            good: view.key === 1 && !view.wrong
            objectName: "item/" + index
            picked: view.move === 1
            text: view.text

            onClicked: root.player.move(index, 0)
        }
    }

    component Tile: ExerciseTile {
        open: root.open
        textSize: root.textSize
    }
}
