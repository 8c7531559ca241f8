pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// The stage with the panels around it. They fold away in a small window.
Item {
    id: root

    required property Lab lab
    // Of strings, or null for all. See Parts.
    property var shownParts: null
    readonly property alias stage: stage
    readonly property alias subject: subject
    // Before that, a lesson decides alone what the stage shows.
    readonly property bool hasSubjects: parts.coordinator
    readonly property alias inspector: inspector
    readonly property alias lower: lower
    property alias dataTab: lower.dataTab
    property alias protocolTab: lower.protocolTab
    // Where a side panel has no room, it may lie over the logs.
    property bool overlays
    readonly property bool floating: presenting || (overlays || Theme.textSize > 0) && width - 340 * Theme.growth < leastMain
    // A room must see what a setting does to the logs.
    readonly property bool setupFloats: floating && !presenting
    readonly property real inspectorWidth: !floating ? dockWidth : presenting ? 290 * panelScale : 322 * Theme.growth
    // Shown in place of the caption.
    property string captionCover
    // What a stage with little on it needs. It is enlarged to fill the room.
    property size sparseSize: Qt.size(0, 0)
    // The presenter has a caption, controls and keys of its own.
    property bool presenting
    // Of the sandbox's run. A lesson has none.
    property Bookmarks bookmarks: null
    property bool sandboxShown: width >= 1500
    // A presenter's height depends on this, so there it must not depend on the height.
    property bool chartsShown: !presenting && height >= 632
    // The diagram of a rebalance needs their room.
    readonly property bool panelsShown: chartsShown && !subject.diagram
    readonly property real dockWidth: inspector.open && !floating ? Math.min(340 * Theme.growth, Math.max(240, width - leastMain)) : 0
    // What the stage and the transport need, with their margins.
    readonly property real leastMain: 988
    // What the user has dragged the lower panels to, as a share of the height.
    property real lowerShare: 0.28
    // The back row must be able to read a panel too.
    readonly property real panelScale: presenting ? 1.5 : 1
    readonly property int gap: height < 752 ? 6 : Theme.gap

    signal notice(string text)

    // Where only one of them fits, the newer one stays.
    onDockWidthChanged: {
        if (crowded())
            sandboxShown = false;
    }
    // Whoever puts the panels away and back wants to choose among them.
    onChartsShownChanged: {
        if (!chartsShown && !presenting && parts.settings)
            lower.only = null;
    }
    onSandboxShownChanged: {
        if (sandboxShown && (crowded() || floating))
            inspector.open = false;
    }

    Parts {
        id: parts

        names: root.shownParts
        subject: subject.staged
    }
    Subject {
        id: subject

        playback: root.lab.playback
        stage: stage

        onCycled: title => root.notice(title)
    }
    Inspector {
        id: inspector

        objectName: "inspectorModel"
        playback: root.lab.playback
        session: root.lab.session

        onRefused: reason => root.notice(reason)
        onSubjectChanged: {
            if (root.floating)
                root.sandboxShown = false;
        }
    }
    SandboxPanel {
        id: sandbox

        height: root.setupFloats ? main.floatHeight : root.height
        lab: root.lab
        visible: root.sandboxShown
        z: 1
    }
    Once {
        wanted: inspector.open

        Zoom {
            scale: root.panelScale
            visible: inspector.open
            x: root.floating ? 0 : root.width - root.inspectorWidth
            z: 1

            InspectorPanel {
                border.color: root.floating ? Theme.outline : color
                height: (root.floating ? main.floatHeight : root.height) / root.panelScale
                inspector: root.inspector
                width: root.inspectorWidth / root.panelScale
            }
        }
    }
    // Anchored by hand: Qt 6.4's layouts miss a hint that changes while the window is resized.
    Item {
        id: main

        readonly property bool enlarged: root.panelsShown && lower.enlarged !== null
        // All but the caption and the transport.
        readonly property real shared: root.presenting ? height : height - caption.height - transport.height - 2 * root.gap
        readonly property real lowerHeight: Math.round(Math.max(150, Math.min(shared - 220, root.lowerShare * root.height - 15)))
        // How far the lower panels have slid in.
        property real opened: root.panelsShown ? 1 : 0
        readonly property real stageHeight: shared - Math.round(opened * (lowerHeight + root.gap))
        property real diagrammed: subject.diagram ? 1 : 0
        readonly property real floatHeight: stageHeight + root.gap + 3

        anchors.bottomMargin: root.gap + 1
        anchors.fill: parent
        anchors.leftMargin: Theme.margin + (root.sandboxShown && !root.setupFloats ? sandbox.width : 0)
        anchors.rightMargin: Theme.margin + root.dockWidth
        anchors.topMargin: root.gap

        Behavior on diagrammed {
            enabled: Theme.animated && root.visible

            Ease {}
        }
        Behavior on opened {
            enabled: Theme.animated && root.visible

            Ease {}
        }

        Zoom {
            id: frame

            // A few logs alone stand a little above the middle.
            readonly property real room: parts.groups ? main.stageHeight : Math.min(main.stageHeight, root.sparseSize.height * scale + 20)

            scale: main.width < stage.leastWidth ? Math.max(0.75, main.width / stage.leastWidth) : root.sparseSize.width > 0 ? Math.max(1, Math.floor(4 * Math.min(2, main.width / root.sparseSize.width, main.stageHeight / root.sparseSize.height)) / 4) : 1
            visible: !main.enlarged && main.diagrammed < 1
            y: Math.round((main.stageHeight - room) * 0.4)

            Behavior on scale {
                enabled: Theme.animated && root.visible

                Ease {}
            }

            Stage {
                id: stage

                covered: root.floating && inspector.open ? (root.inspectorWidth - Theme.margin) / frame.scale : 0
                height: Math.floor(frame.room / frame.scale)
                sandbox: root.lab.sandbox
                session: root.lab.session
                objectName: "stage"
                parts: parts
                width: Math.floor(main.width / frame.scale)

                onConsumerPicked: consumer => {
                    root.lab.session.selectedConsumer = consumer;
                    // With its code in view, that is what a click asks for.
                    if (!lower.showsCode)
                        root.inspect(() => inspector.showConsumer(consumer));
                }
                onDiagramRequested: group => {
                    root.lab.session.focusedGroup = group;
                    subject.choose("rebalance");
                }
                onPhasePicked: (group, kind, round) => root.lab.playback.showPhase(group, kind, round)
                onCoordinatorPicked: group => root.inspect(() => inspector.showCoordinator(group))
                onMessagePicked: (consumer, response) => root.inspect(() => inspector.showMessage(consumer, response))
                onRecordPicked: (topic, partition, offset) => root.inspect(() => inspector.showRecord(topic, partition, offset))
                onConsumerSettingsRequested: consumer => {
                    sandbox.settings.editConsumer(consumer);
                    root.sandboxShown = true;
                }
                onGroupSettingsRequested: group => {
                    sandbox.settings.editGroup(group);
                    root.sandboxShown = true;
                }
            }
        }
        When {
            active: main.diagrammed > 0

            ExchangeView {
                closable: !root.presenting
                height: main.stageHeight
                opacity: main.diagrammed
                playback: root.lab.playback
                visible: !main.enlarged
                width: main.width

                onCloseRequested: subject.toggleDiagram()
            }
        }
        CaptionBar {
            id: caption

            height: visible ? implicitHeight : 0
            playback: root.lab.playback
            low: root.height < 752
            objectName: "captionBar"
            offer: root.lab.sandbox.offer
            visible: parts.captions && !root.presenting
            width: main.width
            y: main.enlarged ? 0 : main.stageHeight + root.gap

            onOfferAccepted: root.lab.sandbox.acceptOffer()
            onWhyRequested: inspector.explainCaption()

            Rectangle {
                anchors.fill: parent
                color: Theme.captionFill
                objectName: "captionCover"
                radius: caption.radius
                visible: root.captionCover !== ""

                MouseArea {
                    anchors.fill: parent
                    hoverEnabled: true
                }
                Label {
                    anchors.fill: parent
                    color: Theme.captionText
                    font.pixelSize: Theme.titleText + 3
                    leftPadding: 18
                    text: root.captionCover
                }
            }
        }
        Transport {
            id: transport

            chartsShown: root.panelsShown
            playback: root.lab.playback
            parts: parts
            subject: subject
            visible: !root.presenting
            width: main.width - (root.bookmarks ? 34 + Theme.gap : 0)
            y: caption.y + caption.height + root.gap

            onChartsToggled: root.showPanels(!root.panelsShown)
            onResetRequested: root.lab.reset()
        }
        When {
            active: root.bookmarks !== null

            BookmarkButton {
                bookmarks: root.bookmarks
                x: main.width - width
                y: transport.y + Math.round((transport.height - height) / 2)
            }
        }
        Zoom {
            id: lowerFrame

            scale: root.panelScale
            visible: main.opened > 0
            y: root.presenting ? (main.enlarged ? 0 : main.stageHeight + root.gap) : transport.y + transport.height + root.gap

            LowerPanels {
                id: lower

                height: Math.floor(Math.max(main.lowerHeight, main.height - lowerFrame.y) / lowerFrame.scale)
                lab: root.lab
                width: Math.floor(main.width / lowerFrame.scale)

                onRecordPicked: (topic, partition, offset) => inspector.showRecord(topic, partition, offset)
            }
        }
        MouseArea {
            cursorShape: Qt.SplitVCursor
            height: root.gap + 1
            objectName: "splitter"
            visible: root.panelsShown && !main.enlarged
            width: main.width
            y: lowerFrame.y - root.gap + 2

            onPositionChanged: mouse => root.lowerShare = (main.height - y - mouse.y + 13) / root.height
        }
    }
    KeyMap {
        lab: root.lab
        playback: root.lab.playback
        subject: root.hasSubjects ? subject : null
        visible: !root.presenting

        onChartsToggled: root.showPanels(!root.panelsShown)
        onEnlargeRequested: {
            root.showPanels(true);
            lower.enlargeNext();
        }
        onInspectorToggled: inspector.open = !inspector.open
        onResizeRequested: by => {
            if (root.chartsShown)
                root.lowerShare = Math.max(0.2, Math.min(0.6, root.lowerShare + by));
        }
        onSandboxToggled: root.sandboxShown = !root.sandboxShown
        onWhyRequested: inspector.explainCaption()
    }

    function inspect(show: var): void {
        if (parts.panels)
            show();
    }
    function showPanels(shown: bool): void {
        if (subject.diagram)
            subject.toggleDiagram();
        chartsShown = shown;
    }
    function crowded(): bool {
        return dockWidth > 0 && width - sandbox.width - dockWidth < leastMain;
    }
}
