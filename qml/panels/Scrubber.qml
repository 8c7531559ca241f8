import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// The time slider. A press on a mark goes to that very moment, and any other drags the handle.
T.Slider {
    id: root

    required property Playback playback

    Accessible.name: qsTr("Time")
    focusPolicy: Qt.NoFocus
    implicitHeight: 32
    objectName: "timeline"
    to: track.length
    value: track.now

    onMoved: playback.seek(value)

    handle: Rectangle {
        border.color: Theme.accent
        border.width: 3
        color: Theme.surface
        height: width
        radius: track.inset
        width: 2 * track.inset
        x: Math.round(root.visualPosition * (root.width - width))
        y: (root.height - height) / 2
    }

    TimelineTrack {
        id: track

        height: root.height + 4
        playback: root.playback
        objectName: "track"
        width: root.width
        y: -2
        z: -1
    }
    MouseArea {
        id: pointer

        anchors.fill: track
        hoverEnabled: true

        onPressed: mouse => mouse.accepted = track.pick(mouse.x, mouse.y)

        PointerTip {
            at: Qt.point(pointer.mouseX, 8)
            objectName: "track/tip"
            text: pointer.containsMouse && !root.pressed ? track.describe(pointer.mouseX, pointer.mouseY) : ""
        }
    }
}
