pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// The fate of every record: a sum that always adds up, and the ranges that went wrong.
PanelPage {
    id: root

    required property Lab lab

    signal picked(int topic, int partition, real offset)

    note: list.count > 0 ? qsTr("Click a line to ask why") : ""

    RecordsModel {
        id: records

        active: root.visible
        session: root.lab.session
    }
    Row {
        id: sum

        spacing: root.width < 640 ? 8 : 14
        x: 12

        Repeater {
            model: records.totals

            Row {
                id: term

                required property RowView view

                spacing: sum.spacing

                Label {
                    color: Theme.muted
                    height: figure.height
                    text: ["", "=", "+", "+", "+", "  ·"][term.view.id] ?? ""
                    visible: term.view.id > 0
                }
                Column {
                    Heading {
                        id: figure

                        color: term.view.color
                        font.pixelSize: root.roomy ? Theme.titleText + 8 : Theme.titleText
                        objectName: "total/" + term.view.id
                        text: term.view.value

                        HoverHandler {
                            id: hover
                        }
                        Tip {
                            shown: hover.hovered
                            text: term.view.detail
                        }
                    }
                    Note {
                        text: term.view.name
                    }
                }
            }
        }
    }
    ScrollList {
        id: list

        anchors.fill: parent
        anchors.topMargin: sum.height + 6
        model: records.rows

        delegate: Rectangle {
            id: row

            required property RowView view
            required property int index

            color: pointer.containsMouse ? Theme.accentFill : index % 2 === 0 ? Theme.background : Theme.surface
            height: Math.max(20 * Theme.growth, story.implicitHeight + 4)
            width: list.width

            MouseArea {
                id: pointer

                anchors.fill: parent
                cursorShape: Qt.PointingHandCursor
                hoverEnabled: true

                onClicked: root.picked(Number(row.view.cells[0]), Number(row.view.cells[1]), Number(row.view.cells[2]))
            }
            FateCount {
                fate: row.view.cells[3] ?? "lost"
                objectName: "mishap/" + row.index
                text: row.view.name
                x: 10
                y: 2
            }
            Note {
                color: Theme.text
                elide: Text.ElideMiddle
                font.family: Theme.mono
                text: row.view.value
                width: story.x - x - 6
                x: 132 * Theme.growth
                y: 2
            }
            Remark {
                id: story

                color: Theme.text
                maximumLineCount: 3
                objectName: "story/" + row.index
                text: row.view.detail
                width: row.width - x - 12
                x: Math.max(252 * Theme.growth, row.width * 0.34)
                y: 2
            }
        }
    }
    Note {
        anchors.centerIn: list
        text: qsTr("No record has been duplicated, lost or skipped.")
        visible: list.count === 0
    }
}
