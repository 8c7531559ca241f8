pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// The newest line is at the bottom, as in a terminal.
PanelPage {
    id: root

    required property Lab lab

    tools: [
        Field {
            id: search

            Accessible.name: placeholderText
            height: 24
            objectName: "logs/search"
            placeholderText: qsTr("Search")
            width: (root.width > 900 ? 180 : 96) * Theme.growth

            Keys.onEscapePressed: focus = false
        },
        Button {
            checked: log.troubleOnly
            objectName: "logs/trouble"
            small: true
            text: "WARN"
            tip: qsTr("Show only warnings and errors")

            onClicked: log.troubleOnly = !log.troubleOnly
        }
    ]

    LogModel {
        id: log

        active: root.visible
        search: search.text
        session: root.lab.session

        onChanged: list.positionViewAtEnd()
    }
    ScrollList {
        id: list

        anchors.fill: parent
        model: log.lines
        objectName: "logs/list"

        onHeightChanged: positionViewAtEnd()

        delegate: T.ItemDelegate {
            id: row

            required property LogLineView view
            required property int index
            readonly property color ink: view.level === "ERROR" ? Theme.danger : view.level === "WARN" ? Theme.rebalancing : Theme.text

            Accessible.name: view.time + " " + view.source + " " + text
            height: Math.round(19 * Theme.growth)
            hoverEnabled: true
            leftPadding: 174 * Theme.growth
            objectName: "logs/" + index
            rightPadding: 12
            text: view.level.padEnd(6) + view.text
            width: list.width

            onClicked: root.lab.playback.showEvent(view.eventId)

            background: Rectangle {
                color: row.hovered ? Theme.accentFill : "transparent"
                radius: 4

                Note {
                    font.family: Theme.mono
                    height: row.height
                    text: row.view.time
                    x: 8
                }
                Note {
                    color: row.view.color
                    font.family: Theme.mono
                    font.weight: Font.Bold
                    height: row.height
                    text: row.view.source
                    width: 82 * Theme.growth
                    x: 88 * Theme.growth
                }
            }
            contentItem: Note {
                color: row.ink
                font.family: Theme.mono
                text: row.text
            }

            Tip {
                shown: row.hovered && row.implicitContentWidth > row.availableWidth
                text: row.view.text
            }
        }
    }
    Remark {
        anchors.centerIn: parent
        horizontalAlignment: Text.AlignHCenter
        text: search.text === "" && !log.troubleOnly ? qsTr("Nothing has been logged yet.") : qsTr("No such line has been logged so far.")
        visible: list.count === 0
        width: root.width - 2 * Theme.margin
    }
}
