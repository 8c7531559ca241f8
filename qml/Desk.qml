import QtQuick
import RebalanceLab

// The stage with the panels around it. They fold away in a small window.
Item {
    id: root

    required property Lab lab
    property bool sandboxShown: width >= 1500
    property bool chartsShown: height >= 632
    readonly property real dockWidth: inspector.open ? Math.min(340 * Theme.growth, Math.max(240, width - leastMain)) : 0
    // What the stage and the transport need, with their margins.
    readonly property real leastMain: 988
    // What the user has dragged the lower panels to, as a share of the height.
    property real lowerShare: 0.28
    readonly property int gap: height < 752 ? 6 : Theme.gap

    signal notice(string text)

    // Where only one of them fits, the newer one stays.
    onDockWidthChanged: {
        if (crowded())
            sandboxShown = false;
    }
    onSandboxShownChanged: {
        if (sandboxShown && crowded())
            inspector.open = false;
    }

    Inspector {
        id: inspector

        objectName: "inspectorModel"
        playback: root.lab.playback
        session: root.lab.session

        onRefused: reason => root.notice(reason)
    }
    SandboxPanel {
        id: sandbox

        anchors.bottom: parent.bottom
        anchors.top: parent.top
        lab: root.lab
        visible: root.sandboxShown
    }
    InspectorPanel {
        id: dock

        anchors.bottom: parent.bottom
        anchors.right: parent.right
        anchors.top: parent.top
        inspector: inspector
        visible: inspector.open
        width: root.dockWidth
    }
    // Anchored by hand: Qt 6.4's layouts miss a hint that changes while the window is resized.
    Item {
        id: main

        readonly property bool enlarged: root.chartsShown && lower.enlarged !== null
        // All but the caption and the transport.
        readonly property real shared: height - caption.height - transport.height - 2 * root.gap
        readonly property real lowerHeight: Math.round(Math.max(150, Math.min(shared - 220, root.lowerShare * root.height - 15)))
        readonly property real stageHeight: shared - (root.chartsShown ? lowerHeight + root.gap : 0)

        anchors.bottomMargin: root.gap + 1
        anchors.fill: parent
        anchors.leftMargin: Theme.margin + (root.sandboxShown ? sandbox.width : 0)
        anchors.rightMargin: Theme.margin + dock.width
        anchors.topMargin: root.gap

        Stage {
            height: main.stageHeight
            lab: root.lab
            objectName: "stage"
            visible: !main.enlarged
            width: main.width

            onConsumerPicked: consumer => inspector.showConsumer(consumer)
            onCoordinatorPicked: group => inspector.showCoordinator(group)
            onMessagePicked: (consumer, response) => inspector.showMessage(consumer, response)
            onRecordPicked: (topic, partition, offset) => inspector.showRecord(topic, partition, offset)
            onConsumerSettingsRequested: consumer => {
                sandbox.settings.editConsumer(consumer);
                root.sandboxShown = true;
            }
            onGroupSettingsRequested: group => {
                sandbox.settings.editGroup(group);
                root.sandboxShown = true;
            }
        }
        CaptionBar {
            id: caption

            lab: root.lab
            low: root.height < 752
            width: main.width
            y: main.enlarged ? 0 : main.stageHeight + root.gap

            onWhyRequested: inspector.explainCaption()
        }
        Transport {
            id: transport

            chartsShown: root.chartsShown
            lab: root.lab
            width: main.width
            y: caption.y + caption.height + root.gap

            onChartsToggled: root.chartsShown = !root.chartsShown
        }
        LowerPanels {
            id: lower

            height: main.height - y
            lab: root.lab
            visible: root.chartsShown
            width: main.width
            y: transport.y + transport.height + root.gap

            onRecordPicked: (topic, partition, offset) => inspector.showRecord(topic, partition, offset)
        }
        MouseArea {
            cursorShape: Qt.SplitVCursor
            height: root.gap + 1
            objectName: "splitter"
            visible: root.chartsShown && !main.enlarged
            width: main.width
            y: lower.y - root.gap + 2

            onPositionChanged: mouse => root.lowerShare = (main.height - y - mouse.y + 13) / root.height
        }
    }
    KeyMap {
        lab: root.lab

        onChartsToggled: root.chartsShown = !root.chartsShown
        onEnlargeRequested: {
            root.chartsShown = true;
            lower.enlargeNext();
        }
        onInspectorToggled: inspector.open = !inspector.open
        onSandboxToggled: root.sandboxShown = !root.sandboxShown
        onWhyRequested: inspector.explainCaption()
    }

    function crowded(): bool {
        return dockWidth > 0 && width - sandbox.width - dockWidth < leastMain;
    }
}
