pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// What the world outside has received from a group, from the earliest to the latest.
Card {
    id: root

    required property Session session
    required property int group
    readonly property bool tight: height < 220
    readonly property real pitch: Theme.smallText + (height > 420 ? 15 : 11)

    signal picked(int topic, int partition, real offset)

    Accessible.name: title.text + ": " + outcome.verdict
    Accessible.role: Accessible.Grouping

    Note {
        id: title

        text: qsTr("In the outside world")
        width: root.width - 2 * x
        x: 10
        y: root.tight ? 4 : 8
    }
    Heading {
        id: verdict

        color: outcome.verdictColor
        font.pixelSize: root.tight ? Theme.bodyText : Theme.titleText + 3
        fontSizeMode: Text.HorizontalFit
        height: root.tight ? 20 : 30
        minimumPixelSize: Theme.smallText
        objectName: root.objectName + "/verdict"
        text: outcome.verdict
        width: title.width
        x: title.x
        y: title.y + title.height
    }
    Column {
        id: list

        spacing: 3
        width: root.width - 2 * x
        x: 6
        y: verdict.y + verdict.height + 3

        Repeater {
            model: outcome.rows

            Rectangle {
                id: row

                required property ArrivalView view

                Accessible.name: view.text + " " + view.remark + " " + view.who
                Accessible.role: Accessible.StaticText
                border.color: view.line
                color: view.fill
                height: root.pitch - list.spacing
                objectName: "arrival"
                radius: 5
                width: list.width

                Chip {
                    id: who

                    anchors.verticalCenter: parent.verticalCenter
                    color: row.view.whoColor
                    height: Math.min(implicitHeight, row.height - 2)
                    ink: Theme.inverse
                    text: row.view.who
                    visible: text !== ""
                    x: 2
                }
                Note {
                    color: row.view.ink
                    font.italic: row.view.isCause
                    font.weight: row.view.missing ? Font.Normal : Font.Medium
                    height: row.height
                    text: row.view.text
                    width: (icon.visible ? icon.x : remark.x) - x - 3
                    x: who.visible ? who.x + who.width + 4 : 6
                }
                Icon {
                    id: icon

                    anchors.verticalCenter: parent.verticalCenter
                    color: row.view.ink
                    height: 11
                    name: row.view.icon
                    visible: name !== "" && row.view.remark.length < 9
                    width: 11
                    x: remark.x - 14
                }
                Note {
                    id: remark

                    color: row.view.ink === Theme.text ? Theme.muted : row.view.ink
                    font.weight: row.view.ink === Theme.text ? Font.Normal : Font.DemiBold
                    height: row.height
                    text: row.view.remark
                    x: row.width - width - 5
                }
                MouseArea {
                    anchors.fill: parent
                    cursorShape: Qt.PointingHandCursor
                    visible: row.view.offset >= 0

                    onPressed: root.picked(row.view.topic, row.view.partition, row.view.offset)
                }
            }
        }
    }
    // It comes last, so that it outlives the rows that read its views.
    OutcomeModel {
        id: outcome

        active: root.visible
        group: root.group
        objectName: root.objectName + "/model"
        room: Math.max(0, Math.floor((root.height - list.y - 4) / root.pitch))
        session: root.session
    }
}
