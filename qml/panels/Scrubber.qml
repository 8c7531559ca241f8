import QtQuick
import RebalanceLab

// The time slider. A press on a mark goes to that very moment, and any other drags the handle.
TimeSlider {
    id: root

    required property Playback playback

    handleSize: 2 * track.inset
    objectName: "timeline"
    to: track.length
    value: track.now

    onMoved: playback.seek(value)

    TimelineTrack {
        id: track

        height: root.height + 4
        playback: root.playback
        objectName: "track"
        width: root.width
        y: -2
        z: -1
    }
    TipArea {
        anchors.fill: track
        tip: containsMouse && !root.pressed ? track.describe(mouseX, mouseY) : ""
        tipName: "track/tip"
        tipY: 8

        onPressed: mouse => mouse.accepted = track.pick(mouse.x, mouse.y)
    }
}
