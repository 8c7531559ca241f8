pragma ComponentBehavior: Bound

import QtQuick
import RebalanceLab

// One of an IncidentViewer's rows. A click on a claim shows its lines, and its moment on the stage.
FocusScope {
    id: root

    required property var modelData
    required property bool open
    readonly property bool isClaim: modelData.kind === "claim"
    readonly property bool isHeading: modelData.kind === "heading"

    signal picked(real seconds)

    height: body.height

    Rectangle {
        anchors.fill: parent
        border.color: root.open || pointer.containsMouse ? Theme.accent : Theme.border
        color: root.open ? Theme.accentFill : Theme.surface
        radius: 6
        visible: root.isClaim

        MouseArea {
            id: pointer

            anchors.fill: parent
            cursorShape: Qt.PointingHandCursor
            hoverEnabled: true

            onClicked: root.picked(root.modelData.seconds)
        }
        KeyTarget {
            text: root.modelData.text

            onTriggered: root.picked(root.modelData.seconds)
        }
    }
    Label {
        color: Theme.muted
        text: "•"
        visible: root.modelData.kind === "point"
    }
    Column {
        id: body

        bottomPadding: root.isClaim ? 7 : 0
        spacing: 2
        topPadding: root.isClaim ? 6 : root.isHeading ? 8 : 0
        width: root.width - x - (root.isClaim ? x : 0)
        x: root.isHeading ? 0 : root.isClaim ? 9 : 13

        Item {
            height: more.height
            visible: root.isClaim
            width: body.width

            Note {
                text: root.modelData.title ?? ""
                width: body.width - more.width
            }
            Note {
                id: more

                color: Theme.accent
                text: root.open ? qsTr("Hide the lines") : qsTr("Show the lines")
                x: body.width - width
            }
        }
        DialogText {
            font.pixelSize: root.isHeading ? Theme.bodyText : Theme.bodyText - 1
            font.weight: root.isHeading ? Font.Bold : Font.Normal
            lineHeight: 1.08
            text: root.modelData.text
            width: body.width
        }
        Repeater {
            model: root.open ? root.modelData.lines : []

            Column {
                id: line

                required property var modelData

                topPadding: 4

                Note {
                    elide: Text.ElideMiddle
                    text: line.modelData.place
                    width: body.width
                }
                DialogText {
                    font.family: Theme.mono
                    font.pixelSize: Theme.smallText
                    lineHeight: 1
                    objectName: "incident/quote"
                    text: line.modelData.text
                    width: body.width
                }
            }
        }
    }
}
