import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RebalanceLab

RowLayout {
    id: root

    required property Lab lab
    required property bool chartsShown
    readonly property Playback playback: lab.playback

    signal chartsToggled

    spacing: 6

    Button {
        iconName: "reset"
        iconOnly: true
        objectName: "reset"
        text: qsTr("Reset (R)")

        onClicked: root.lab.reset()
    }
    Button {
        iconName: "step-back"
        iconOnly: true
        objectName: "stepBack"
        text: qsTr("Step back (Left)")

        onClicked: root.playback.stepBack()
    }
    Button {
        iconName: root.playback.playing ? "pause" : "play"
        iconOnly: true
        implicitWidth: 44
        objectName: "play"
        primary: true
        text: root.playback.playing ? qsTr("Pause (Space)") : qsTr("Play (Space)")

        onClicked: root.playback.playing = !root.playback.playing
    }
    Button {
        iconName: "step"
        objectName: "step"
        text: qsTr("Step")
        tip: qsTr("To the next thing that happens (Right)")

        onClicked: root.playback.step()
    }
    Label {
        Layout.leftMargin: 6
        Layout.minimumWidth: 86
        font.family: Theme.mono
        font.pixelSize: Theme.titleText - 1
        objectName: "clock"
        text: root.lab.session.clock
    }
    T.Slider {
        id: slider

        Accessible.name: qsTr("Time")
        Layout.fillWidth: true
        Layout.rightMargin: 6
        focusPolicy: Qt.NoFocus
        implicitHeight: 32
        objectName: "timeline"
        to: track.length
        value: track.now

        onMoved: root.playback.seek(value)

        handle: Rectangle {
            border.color: Theme.accent
            border.width: 3
            color: Theme.surface
            height: 16
            radius: 8
            width: 16
            x: Math.round(slider.visualPosition * (slider.width - width))
            y: 8
        }

        TimelineTrack {
            id: track

            height: slider.height
            session: root.lab.session
            width: slider.width - 16
            x: 8
            z: -1
        }
    }
    Chooser {
        choices: root.playback.stepNames
        current: root.playback.stepDetail
        objectName: "stepDetail"

        onChosen: index => root.playback.stepDetail = index
    }
    Chooser {
        Layout.minimumWidth: 200 * Theme.growth
        choices: root.playback.speedNames
        current: root.playback.speed
        numberKeys: true
        objectName: "speed"
        text: root.playback.paceText

        onChosen: index => root.playback.speed = index
    }
    Button {
        iconName: root.chartsShown ? "down" : "up"
        iconOnly: true
        objectName: "chartsButton"
        text: root.chartsShown ? qsTr("Hide the chart and the table (C)") : qsTr("Show the chart and the table (C)")

        onClicked: root.chartsToggled()
    }
}
