pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// Data on the left, control on the right, and the consumers between.
Scroller {
    id: root

    required property Session session
    // Null for a run that cannot be changed. Its parts must then leave out the controls.
    property Sandbox sandbox: null
    property Parts parts: Parts {}
    readonly property real usable: width - (bar.visible ? 12 : 0)
    readonly property bool narrow: usable < 1120 * Theme.growth && parts.coordinator
    // With larger text in little room, these give way to the logs.
    readonly property real tightGrowth: (1 + Theme.growth) / 2
    readonly property real sideGrowth: narrow ? tightGrowth : Theme.growth
    // In less, the logs have no room for their offsets.
    readonly property real leastWidth: parts.coordinator ? 278 + 430 * tightGrowth + 230 * Theme.growth : 0
    readonly property real cardWidth: !parts.coordinator ? 300 * Theme.growth : narrow ? 262 : Theme.large ? 392 : 340
    readonly property real laneWidth: !parts.coordinator ? 0 : Math.round(Math.max(180 * sideGrowth, Math.min(270, usable * 0.15)))
    readonly property real coordinatorWidth: !parts.coordinator ? 0 : narrow ? Math.round(176 * sideGrowth) : Theme.large ? 220 : 192
    readonly property real boxWidth: !parts.groups ? 0 : cardWidth + laneWidth + coordinatorWidth + 2 * Theme.gap
    readonly property real boxX: usable - boxWidth
    readonly property real wireWidth: !parts.groups ? 4 : !parts.coordinator ? 84 : Math.round(Math.max(74 * Theme.growth, Math.min(130, (usable - 1100) * 0.2 + 60)))
    readonly property real logX: usable < (parts.coordinator ? 1230 * Theme.growth : parts.groups ? 860 : 0) ? 0 : Theme.large ? 92 : 80
    readonly property real logWidth: boxX - wireWidth - logX

    signal consumerSettingsRequested(int consumer)
    signal groupSettingsRequested(int group)
    signal consumerPicked(int consumer)
    signal coordinatorPicked(int group)
    signal messagePicked(int consumer, bool response)
    signal recordPicked(int topic, int partition, real offset)

    clip: interactive
    contentHeight: Math.max(height, scene.contentHeight)
    interactive: scene.contentHeight > height + 1

    onVisibleChanged: offsetsLog.close()

    StageModel {
        id: scene

        active: root.visible
        height: root.height
        objectName: "stageModel"
        session: root.session
    }
    TopicDialogs {
        id: topicDialogs

        sandbox: root.sandbox
    }
    GroupDialogs {
        id: groupDialogs

        sandbox: root.sandbox
        stage: scene
    }
    Repeater {
        model: scene.topics

        TopicBlock {
            required property int index

            dialogs: topicDialogs
            editable: root.sandbox !== null
            logX: root.logX
            parts: root.parts
            stage: scene
            width: root.logX + root.logWidth + (view.dense ? root.wireWidth - Theme.margin : 0)

            onPicked: partition => root.recordPicked(index, partition, -1)
        }
    }
    Repeater {
        model: scene.groups

        GroupBox {
            coordinatorWidth: root.coordinatorWidth
            dialogs: groupDialogs
            parts: root.parts
            sandbox: root.sandbox
            session: root.session
            visible: root.parts.groups
            width: root.boxWidth
            x: root.boxX

            onCoordinatorPicked: root.coordinatorPicked(view.id)
            onPicked: consumer => {
                scene.pick(consumer);
                pickedCard.open();
            }
            onSettingsRequested: root.groupSettingsRequested(view.id)
        }
    }
    Wires {
        height: root.contentHeight
        inset: Theme.gap
        stage: scene
        visible: root.parts.groups
        width: root.wireWidth + Theme.gap
        x: root.boxX - root.wireWidth
    }
    Repeater {
        model: scene.partitions

        PartitionRow {
            feederWidth: root.logX > 0 ? 8 : 0
            parts: root.parts
            width: root.logWidth
            wireWidth: root.wireWidth
            x: root.logX

            onPicked: offset => root.recordPicked(view.topic, view.number, offset)
        }
    }
    Legend {
        parts: root.parts
        visible: root.parts.groups && root.session.knowsLogs && scene.partitions.count > 0 && brokers.y - scene.logsHeight >= height + 4
        // It reaches among the wires only for want of more lines.
        width: root.logWidth + (root.logWidth < 380 && brokers.y - scene.logsHeight < 80 * Theme.growth ? root.wireWidth - Theme.gap : 0)
        x: root.logX
        y: scene.logsHeight + 1
    }
    MapLegend {
        objectName: "mapLegend"
        ofPartitions: true
        visible: scene.topics.count > 0 && scene.partitions.count === 0 && brokers.y - scene.logsHeight >= height + 2
        width: brokers.room
        x: root.logX
        y: scene.logsHeight
    }
    Row {
        id: brokers

        readonly property real room: root.boxX - Theme.margin - x

        spacing: 6
        visible: root.parts.brokers
        x: root.logX
        y: Math.max(root.height, scene.logsHeight + 46) - 42

        Repeater {
            model: scene.brokers

            BrokerCard {
                height: 42
                sandbox: root.sandbox
                width: Math.min(190, Math.floor((brokers.room + 6) / Math.max(1, scene.brokers.count)) - 6)

                onRecordsRequested: group => {
                    offsetsLog.visible = !offsetsLog.visible || root.session.focusedGroup !== group;
                    root.session.focusedGroup = group;
                }
            }
        }
    }
    Connections {
        function onLoaded(): void {
            offsetsLog.close();
        }

        target: root.session
    }
    OffsetsLogSheet {
        id: offsetsLog

        height: root.height - 78
        parent: root
        session: root.session
        width: Math.max(380, Math.min(480 * Theme.growth, brokers.room))
        x: root.logX
        y: root.height - height - 48
    }
    Repeater {
        model: scene.ghosts

        GhostRow {
            visible: root.parts.groups
            width: root.cardWidth
            x: root.boxX + Theme.gap
        }
    }
    Repeater {
        model: scene.consumers

        Item {
            id: seat

            required property ConsumerView view

            visible: root.parts.groups
            x: root.boxX + Theme.gap
            y: view.y

            NumberAnimation on opacity {
                duration: Theme.motion
                from: 0
                running: Theme.animated
                to: 1
            }

            ConsumerCard {
                height: seat.view.height
                parts: root.parts
                sandbox: root.sandbox
                view: seat.view
                width: root.cardWidth

                onPicked: root.consumerPicked(seat.view.id)
                onSettingsRequested: root.consumerSettingsRequested(seat.view.id)
            }
            Lane {
                height: seat.view.height
                objectName: seat.view.name + "/lane"
                view: seat.view
                visible: root.parts.coordinator
                width: root.laneWidth
                x: root.cardWidth

                onPicked: response => root.messagePicked(seat.view.id, response)
            }
        }
    }
    T.Popup {
        id: pickedCard

        height: 96
        parent: root
        width: 350 * Theme.growth
        x: root.boxX + 40
        y: 60

        contentItem: ConsumerCard {
            border.color: Theme.accent
            border.width: 2
            parts: root.parts
            sandbox: root.sandbox
            view: scene.picked

            onPicked: root.consumerPicked(scene.picked.id)
            onSettingsRequested: {
                pickedCard.close();
                root.consumerSettingsRequested(scene.picked.id);
            }
        }
    }
}
