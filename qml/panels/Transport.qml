import QtQuick
import QtQuick.Layouts
import RebalanceLab

RowLayout {
    id: root

    required property Playback playback
    required property bool chartsShown
    property Parts parts: Parts {}
    // Null where the stage has only one way to look.
    property Subject subject: null
    // The run has routine messages to step through.
    property bool detailed: true

    signal chartsToggled
    signal resetRequested

    spacing: 6

    IconButton {
        iconName: "reset"
        objectName: "reset"
        text: qsTr("Reset (R)")

        onClicked: root.resetRequested()
    }
    IconButton {
        iconName: "step-back"
        objectName: "stepBack"
        text: qsTr("Step back (Left)")

        onClicked: root.playback.stepBack()
    }
    IconButton {
        iconName: root.playback.playing ? "pause" : "play"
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
        text: root.playback.session.clock
    }
    IconButton {
        iconName: "previous-rebalance"
        objectName: "previousRebalance"
        text: qsTr("Previous rebalance (Shift+Left)")
        visible: root.parts.coordinator

        onClicked: root.playback.previousRebalance()
    }
    Scrubber {
        Layout.fillWidth: true
        playback: root.playback

        // For a lesson's spotlight.
        Item {
            anchors.fill: parent
            objectName: "timelineSpot"
        }
    }
    IconButton {
        Layout.rightMargin: 6
        iconName: "next-rebalance"
        objectName: "nextRebalance"
        text: qsTr("Next rebalance (Shift+Right)")
        visible: root.parts.coordinator

        onClicked: root.playback.nextRebalance()
    }
    Chooser {
        choices: root.playback.stepNames
        current: root.playback.stepDetail
        iconName: iconOnly ? "more" : "down"
        iconOnly: root.width < 1150
        objectName: "stepDetail"
        visible: root.parts.coordinator && root.detailed

        onChosen: index => root.playback.stepDetail = index
    }
    Chooser {
        Layout.minimumWidth: (root.width < 1050 ? 164 : 200) * Theme.growth
        choices: root.playback.speedNames
        current: root.playback.speed
        numberKeys: true
        objectName: "speed"
        text: root.playback.paceText

        onChosen: index => root.playback.speed = index
    }
    SubjectChooser {
        objectName: "subject"
        subject: root.subject
        visible: root.subject !== null && root.parts.coordinator
    }
    IconButton {
        iconName: root.chartsShown ? "down" : "up"
        objectName: "chartsButton"
        text: root.chartsShown ? qsTr("Hide the lower panels (C)") : qsTr("Show the lower panels (C)")
        visible: root.parts.panels

        onClicked: root.chartsToggled()
    }
}
