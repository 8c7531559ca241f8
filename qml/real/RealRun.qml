import QtQuick
import QtQuick.Layouts
import RebalanceLab

// Something that happened on real Kafka, on the stage and the timeline, with a card of lanes or charts below.
Item {
    id: root

    required property Playback playback
    // Where it comes from, and what the stage leaves out.
    required property string source
    required property string note
    property color ink: Theme.text
    property color fill: Theme.sunken
    property bool noteWarns
    property bool hasOffsets
    // They stand at the end of the heading.
    default property alias buttons: buttonRow.data
    readonly property int gap: height < 752 ? 6 : Theme.gap

    onVisibleChanged: playback.playing = false

    children: [
        RowLayout {
            id: heading

            height: 44 * Theme.growth
            spacing: Theme.gap
            width: root.width - 2 * x
            x: Theme.margin
            y: root.gap

            Chip {
                color: root.fill
                ink: root.ink
                objectName: root.objectName + "/source"
                text: root.source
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
                    color: root.noteWarns ? Theme.danger : Theme.muted
                    objectName: root.objectName + "/note"
                    text: root.note

                    Announcement {
                        text: root.noteWarns ? root.note : ""
                    }
                }
            }
            Row {
                id: buttonRow

                spacing: Theme.gap
            }
        },
        Zoom {
            id: frame

            scale: Math.max(0.7, Math.min(1, heading.width / stage.leastWidth))
            x: heading.x
            y: heading.y + heading.height + root.gap

            Stage {
                id: stage

                height: Math.floor((caption.y - root.gap - frame.y) / frame.scale)
                objectName: "stage"
                parts: parts
                session: root.playback.session
                width: Math.floor(heading.width / frame.scale)
            }
        },
        CaptionBar {
            id: caption

            asks: false
            low: root.height < 752
            playback: root.playback
            width: heading.width
            x: heading.x
            y: transport.y - root.gap - height
        },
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
        },
        RealLanes {
            id: lanes

            hasOffsets: root.hasOffsets
            height: Math.round(root.height * 0.26)
            objectName: root.objectName + "/lanes"
            playback: root.playback
            width: heading.width
            x: heading.x
            y: root.height - height - root.gap
        },
        KeyMap {
            playback: root.playback
        }
    ]
    resources: Parts {
        id: parts

        names: root.hasOffsets ? ["groups", "coordinator", "offsets"] : ["groups", "coordinator"]
        sampled: root.hasOffsets
    }
}
