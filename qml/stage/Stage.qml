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
    property alias covered: widths.covered
    readonly property alias leastWidth: widths.least
    readonly property alias suggested: scene.suggested
    // The pointer is on a consumer's card, which should then stay where it is.
    readonly property bool reachedFor: hover.hovered && hover.point.position.x >= widths.boxX && hover.point.position.x < widths.boxX + cardWidth + Theme.gap && scene.consumers.count > 0
    readonly property real cardWidth: Math.round(widths.card)
    readonly property real wireWidth: Math.round(widths.wires)
    readonly property real boxX: widths.boxX
    readonly property real logX: widths.logX
    readonly property real logWidth: widths.logs

    signal consumerSettingsRequested(int consumer)
    signal groupSettingsRequested(int group)
    signal consumerPicked(int consumer)
    signal coordinatorPicked(int group)
    signal messagePicked(int consumer, bool response)
    signal phasePicked(int group, int kind, int round)
    signal diagramRequested(int group)
    signal recordPicked(int topic, int partition, real offset)

    clip: interactive || widths.grouped % 1 > 0
    contentHeight: Math.max(height, scene.contentHeight)
    interactive: scene.contentHeight > height + 1

    onVisibleChanged: offsetsLog.close()

    Widths {
        id: widths

        moves: Theme.animated && root.visible && scene.topics.count > 0
        parts: root.parts
        usable: root.width - (root.bar.visible ? 12 : 0)
    }
    HoverHandler {
        id: hover
    }
    StageModel {
        id: scene

        active: root.visible
        height: root.height
        objectName: "stageModel"
        session: root.session
        subject: root.parts.subject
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
            width: root.logX + root.logWidth + (view.dense || root.logWidth < 200 ? root.wireWidth - Theme.margin : 0)

            onPicked: partition => root.recordPicked(index, partition, -1)
        }
    }
    Repeater {
        model: scene.groups

        GroupBox {
            sideWidth: Math.round(widths.side)
            dialogs: groupDialogs
            parts: root.parts
            sandbox: root.sandbox
            session: root.session
            visible: root.parts.groups
            width: widths.box
            x: root.boxX

            onCoordinatorPicked: root.coordinatorPicked(view.id)
            onPicked: consumer => {
                scene.pick(consumer);
                pickedCard.open();
            }
            onDiagramRequested: root.diagramRequested(view.id)
            onPhasePicked: (kind, round) => root.phasePicked(view.id, kind, round)
            onRecordPicked: (topic, partition, offset) => root.recordPicked(topic, partition, offset)
            onRecordsRequested: root.toggleOffsetsLog(view.id)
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
        sharing: scene.sharing
        parts: root.parts
        visible: root.parts.groups && root.logWidth > 200 && root.session.knowsLogs && scene.partitions.count > 0 && brokers.y - scene.logsHeight >= height + 4
        // It reaches among the wires only for want of more lines.
        width: root.logWidth + (root.logWidth < 380 && brokers.y - scene.logsHeight < 80 * Theme.growth ? root.wireWidth - Theme.gap : 0)
        x: root.logX
        y: scene.logsHeight + 1
    }
    MapLegend {
        objectName: "mapLegend"
        ofPartitions: true
        visible: root.logWidth > 200 && scene.topics.count > 0 && scene.partitions.count === 0 && brokers.y - scene.logsHeight >= height + 2
        width: brokers.room
        x: root.logX
        y: scene.logsHeight
    }
    Row {
        id: brokers

        readonly property real room: root.boxX - Theme.margin - x

        spacing: 6
        visible: root.parts.brokers && !widths.protocol && room > 200
        x: root.logX
        y: Math.max(root.height, scene.logsHeight + 46) - 42

        Repeater {
            model: scene.brokers

            BrokerCard {
                height: 42
                sandbox: root.sandbox
                width: Math.min(190, Math.floor((brokers.room + 6) / Math.max(1, scene.brokers.count)) - 6)

                onRecordsRequested: group => root.toggleOffsetsLog(group)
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

            visible: root.parts.groups && view.height > 0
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
                view: seat.view
                visible: root.parts.lanes
                width: Math.round(widths.lane)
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

    function toggleOffsetsLog(group: int): void {
        offsetsLog.visible = !offsetsLog.visible || session.focusedGroup !== group;
        session.focusedGroup = group;
    }
}
