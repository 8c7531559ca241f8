pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RebalanceLab

PanelPage {
    id: root

    required property Lab lab

    ScrollList {
        id: list

        anchors.fill: parent
        model: steps.rows

        delegate: T.ItemDelegate {
            id: row

            required property RowView view

            height: 22
            hoverEnabled: true
            leftPadding: 100 * Theme.growth
            objectName: "steps/" + view.id
            rightPadding: 12
            text: view.detail
            width: list.width

            onClicked: steps.show(view.id, root.lab.playback)

            background: Rectangle {
                color: row.hovered ? Theme.accentFill : "transparent"
                radius: 4

                Note {
                    font.family: Theme.mono
                    height: row.height
                    text: row.view.name
                    x: 10
                }
            }
            contentItem: Label {
                font.pixelSize: Theme.bodyText - 1
                font.weight: row.view.id === 0 ? Font.DemiBold : Font.Normal
                text: row.text
            }

            Tip {
                shown: row.hovered && row.implicitContentWidth > row.availableWidth
                text: row.text
            }
        }

        StepsModel {
            id: steps

            active: root.visible
            session: root.lab.session
        }
        Remark {
            anchors.centerIn: parent
            parent: list
            text: qsTr("Nothing has happened yet. Each step will be listed here, and a click goes back to it.")
            horizontalAlignment: Text.AlignHCenter
            visible: list.count === 0
            width: list.width - 2 * Theme.margin
        }
    }
}
