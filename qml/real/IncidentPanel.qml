pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import RebalanceLab

// What the logs tell of a group: the cause, what to do about it, and each claim with its lines.
Rectangle {
    id: root

    required property IncidentViewer viewer
    // The claim whose lines are shown.
    property int opened: -1

    signal lessonRequested
    signal questionRequested

    color: Theme.surface

    Connections {
        function onRowsChanged(): void {
            root.opened = -1;
            scroller.contentY = 0;
        }

        target: root.viewer
    }
    Scroller {
        id: scroller

        contentHeight: column.height + 2 * column.y
        height: ways.y - Theme.gap
        objectName: "incident/panel"
        width: root.width

        Column {
            id: column

            spacing: 6
            width: root.width - 2 * x
            x: Theme.margin
            y: Theme.margin

            Chooser {
                choices: root.viewer.groups
                current: root.viewer.group
                menuWidth: column.width
                objectName: "incident/group"
                text: qsTr("Group %1 of %2").arg(current + 1).arg(choices.length)
                visible: choices.length > 1

                onChosen: index => root.viewer.group = index
            }
            Rectangle {
                color: root.viewer.explained ? Theme.rebalancingFill : Theme.sunken
                height: verdict.height
                radius: Theme.radius
                width: column.width

                Column {
                    id: verdict

                    padding: 12
                    spacing: 6

                    DialogText {
                        font.pixelSize: Theme.titleText
                        font.weight: Font.Bold
                        lineHeight: 1.05
                        objectName: "incident/headline"
                        text: root.viewer.headline
                        width: column.width - 24

                        Announcement {
                            text: root.visible ? root.viewer.headline : ""
                        }
                    }
                    DialogText {
                        objectName: "incident/summary"
                        text: root.viewer.summary
                        width: column.width - 24
                    }
                }
            }
            Repeater {
                model: root.viewer.rows

                IncidentRow {
                    required property int index

                    objectName: "incident/row/" + index
                    open: root.opened === index
                    width: column.width

                    onActiveFocusChanged: {
                        if (activeFocus)
                            scroller.contentY = Math.max(0, Math.min(y, Math.max(scroller.contentY, y + height + 2 * column.y - scroller.height)));
                    }
                    onPicked: seconds => {
                        root.opened = open ? -1 : index;
                        root.viewer.playback.playing = false;
                        root.viewer.playback.seek(seconds);
                    }
                }
            }
        }
    }
    Rule {
        width: root.width
        y: scroller.height
    }
    RowLayout {
        id: ways

        spacing: Theme.gap
        width: root.width - 2 * x
        x: Theme.margin
        y: root.height - height - Theme.gap

        Button {
            Layout.fillWidth: true
            objectName: "incident/lesson"
            text: qsTr("Open the lesson")
            tip: qsTr("The lesson of the course that is about this cause")

            onClicked: root.lessonRequested()
        }
        Button {
            Layout.fillWidth: true
            objectName: "incident/whatIf"
            primary: true
            text: qsTr("Try a fix")
            tip: qsTr("A what-if in which a group like this one meets the same trouble")

            onClicked: root.questionRequested()
        }
    }
    Rule {
        height: root.height
        width: 1
        x: root.width - 1
    }
}
