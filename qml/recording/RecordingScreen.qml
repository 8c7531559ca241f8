import QtQuick
import QtQuick.Layouts
import RebalanceLab

// A recording of real Kafka on the stage, the timeline and the ownership lanes.
Item {
    id: root

    readonly property Playback playback: viewer.playback
    readonly property int gap: height < 752 ? 6 : Theme.gap

    signal scenarioRequested(string path)

    objectName: "recording"

    onVisibleChanged: playback.playing = false

    RecordingViewer {
        id: viewer

        playback.glides: !Preferences.reducedMotion
    }
    Parts {
        id: parts

        names: ["groups", "coordinator"]
    }
    TimeAxis {
        id: axis

        active: root.visible
        session: root.playback.session
    }
    RowLayout {
        id: heading

        height: 44 * Theme.growth
        spacing: Theme.gap
        width: root.width - 2 * x
        x: Theme.margin
        y: root.gap

        Chip {
            objectName: "recording/source"
            text: qsTr("Recorded on Kafka %1").arg(viewer.kafkaVersion)
        }
        ColumnLayout {
            spacing: 0

            Label {
                Layout.fillWidth: true
                font.pixelSize: Theme.titleText
                font.weight: Font.Bold
                text: root.playback.session.title
            }
            Note {
                Layout.fillWidth: true
                text: qsTr("Nothing here is simulated. Messages, timers, offsets and brokers are left out.")
            }
        }
        Button {
            objectName: "recording/simulate"
            text: qsTr("Simulate it")
            tip: qsTr("Opens the same scenario in the sandbox.")

            onClicked: root.scenarioRequested(viewer.scenarioPath)
        }
    }
    Stage {
        height: caption.y - root.gap - y
        objectName: "stage"
        parts: parts
        session: root.playback.session
        width: heading.width
        x: heading.x
        y: heading.y + heading.height + root.gap
    }
    CaptionBar {
        id: caption

        asks: false
        low: root.height < 752
        playback: root.playback
        width: heading.width
        x: heading.x
        y: transport.y - root.gap - height
    }
    Transport {
        id: transport

        chartsShown: true
        detailed: false
        parts: parts
        playback: root.playback
        width: heading.width
        x: heading.x
        y: lanes.y - root.gap - height

        onResetRequested: root.playback.seek(0)
    }
    Card {
        id: lanes

        height: Math.round(root.height * 0.26)
        width: heading.width
        x: heading.x
        y: root.height - height - root.gap

        Label {
            id: title

            font.weight: Font.DemiBold
            height: tools.height + 4
            text: qsTr("Ownership")
            x: 12
        }
        Note {
            height: title.height
            text: ownership.summary
            x: title.x + title.width + Theme.margin
        }
        ZoomTools {
            id: tools

            axis: axis
            x: lanes.width - width - 4
            y: 2
        }
        OwnershipView {
            id: ownership

            axis: axis
            height: lanes.height - y - 2
            playback: root.playback
            width: lanes.width - 4
            y: title.height
        }
    }
    KeyMap {
        playback: root.playback
    }

    // Returns why not, or an empty text.
    function open(path: string): string {
        return viewer.open(path);
    }
}
