pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

Rectangle {
    id: root

    required property GroupView view
    required property Session session
    required property Sandbox sandbox
    required property Parts parts
    // Of the coordinator's card, or of the outcome in its place.
    required property real sideWidth
    required property GroupDialogs dialogs
    readonly property real sideX: width - sideWidth - Theme.gap
    // The outcome leaves the heading its line.
    readonly property real headingEnd: parts.outcome ? width : sideX
    readonly property bool narrow: headingEnd < 540 * Theme.growth

    signal settingsRequested
    signal coordinatorPicked
    signal picked(int consumer)
    signal phasePicked(int kind, int round)
    signal diagramRequested
    signal recordPicked(int topic, int partition, real offset)
    signal recordsRequested

    border.color: view.focused ? Theme.accent : Theme.dark ? Theme.border : color
    color: Theme.sunken
    height: view.height
    objectName: view.name
    radius: 10
    y: view.y

    TapHandler {
        onTapped: root.session.focusedGroup = root.view.id
    }
    RowLayout {
        height: 38
        spacing: Theme.gap
        width: root.headingEnd - x - Theme.gap
        x: 12

        Heading {
            // It takes what the controls leave, before the assignor gets any.
            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(implicitWidth)
            Layout.minimumWidth: Math.min(70, implicitWidth)
            font.pixelSize: Theme.titleText
            text: root.view.name
        }
        Chooser {
            Accessible.description: qsTr("Protocol")
            choices: root.sandbox?.switchNames ?? []
            current: root.view.style
            enabled: !root.view.switching
            menuWidth: 230
            objectName: root.view.name + "/protocol"
            small: true
            tip: qsTr("How it rebalances. Switch by stopping the whole group, or by restarting its consumers one by one.")
            visible: root.parts.protocol && !root.view.share

            onChosen: index => {
                if (index !== current)
                    root.sandbox.switchProtocol(root.view.id, index);
            }
        }
        Chip {
            objectName: root.view.name + "/type"
            text: qsTr("share group")
            visible: root.view.share
        }
        Note {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            opacity: truncated || !root.parts.coordinator ? 0 : 1
            text: root.view.detail
        }
        Switch {
            objectName: root.view.name + "/static"
            on: root.view.allStatic
            text: qsTr("All static")
            tip: qsTr("Gives every consumer its name as group.instance.id, and restarts it.")
            visible: root.parts.statics && !root.view.share

            onClicked: root.sandbox.setGroupStatic(root.view.id, !on)
        }
        IconButton {
            iconName: "sliders"
            objectName: root.view.name + "/settings"
            small: true
            text: qsTr("Settings of this group")
            visible: root.parts.settings

            onClicked: root.settingsRequested()
        }
        PopupButton {
            Layout.leftMargin: -4
            iconName: "more"
            iconOnly: true
            objectName: root.view.name + "/more"
            small: true
            text: qsTr("More for this group")
            visible: root.parts.controls

            popup: Menu {
                y: 28

                MenuItem {
                    objectName: root.view.name + "/rollingRestart"
                    text: qsTr("Rolling restart…")

                    onTriggered: root.dialogs.rollingRestart(root.view.name)
                }
                MenuItem {
                    objectName: root.view.name + "/downstream"
                    text: qsTr("Trouble downstream…")

                    onTriggered: root.dialogs.downstream(root.view.name)
                }
                MenuItem {
                    objectName: root.view.name + "/resetOffsets"
                    text: qsTr("Reset its offsets…")

                    onTriggered: root.dialogs.resetOffsets(root.view.name)
                }
                MenuItem {
                    objectName: root.view.name + "/deleteOffsets"
                    text: qsTr("Delete it or its offsets…")

                    onTriggered: root.dialogs.deleteOffsets(root.view.name)
                }
                MenuItem {
                    objectName: root.view.name + "/addProcess"
                    text: qsTr("Add a consumer with…")

                    onTriggered: root.dialogs.addConsumer(root.view.name)
                }
            }
        }
        Button {
            iconName: "plus"
            implicitHeight: 26
            objectName: root.view.name + "/add"
            primary: true
            small: true
            text: root.narrow ? qsTr("Add") : qsTr("Add consumer")
            tip: root.narrow ? qsTr("Add consumer") : ""
            visible: root.parts.controls

            onClicked: root.sandbox.addConsumer(root.view.id)
        }
    }
    Row {
        objectName: root.view.name + "/totals"
        spacing: 12
        visible: root.view.footer
        x: 12
        y: root.height - 11 - height / 2 - 2

        Note {
            text: root.view.processed
        }
        FateCount {
            fate: "duplicated"
            objectName: root.view.name + "/duplicates"
            text: root.parts.outcome && root.narrow ? "" : root.view.duplicates
        }
        FateCount {
            fate: "lost"
            objectName: root.view.name + "/lost"
            text: root.parts.outcome && root.narrow ? "" : root.view.lost
        }
        FateCount {
            fate: "skipped"
            objectName: root.view.name + "/skipped"
            text: root.parts.outcome && root.narrow ? "" : root.view.skipped
        }
        Note {
            objectName: root.view.name + "/delay"
            text: root.view.delay
            width: Math.max(0, (root.parts.lanes || root.parts.outcome ? root.sideX : root.width) - 24 - x)
        }
    }
    CoordinatorCard {
        closeUp: root.parts.closeUp
        height: root.height - 12
        objectName: root.view.name + "/coordinator"
        timed: root.parts.rings
        view: root.view
        visible: root.parts.lanes
        width: root.sideWidth
        x: root.sideX
        y: 6

        onRecordsRequested: root.recordsRequested()

        TapHandler {
            onTapped: root.coordinatorPicked()
        }
        KeyTarget {
            objectName: root.view.name + "/inspect"
            text: qsTr("Inspect the coordinator of %1").arg(root.view.name)

            onTriggered: root.coordinatorPicked()
        }
    }
    When {
        active: root.parts.outcome

        OutcomeCard {
            group: root.view.id
            height: root.height - y - 6
            objectName: root.view.name + "/outcome"
            session: root.session
            width: root.sideWidth
            x: root.sideX
            y: 38

            onPicked: (topic, partition, offset) => root.recordPicked(topic, partition, offset)
        }
    }
    When {
        active: root.view.phasesHeight > 0

        PhaseStrip {
            objectName: root.view.name + "/phases"
            opacity: Math.pow(root.view.phasesHeight / 38, 3)
            view: root.view
            width: root.sideX - 2 * x
            x: Theme.gap
            y: 38

            onDiagramRequested: root.diagramRequested()
            onPicked: (kind, round) => root.phasePicked(kind, round)
        }
    }
    When {
        active: root.view.dense

        DenseMap {
            id: map

            group: root.view
            height: root.height - y - 28
            objectName: root.view.name + "/map"
            session: root.session
            title: qsTr("Map of the consumers of %1").arg(root.view.name)
            width: root.sideX - 2 * x
            x: Theme.gap
            y: 58 + root.view.phasesHeight

            onPicked: consumer => root.picked(consumer)

            TroubleLine {
                objectName: root.view.name + "/trouble"
                text: root.view.trouble
                troubled: root.view.troubled
            }
            MapTools {
                map: map
                x: map.width - width
                y: map.height + 2
            }
            MapLegend {
                ofPartitions: false
                visible: height < 26
                width: map.width - 56
                x: 4
                y: map.height + 6
            }
        }
    }
}
