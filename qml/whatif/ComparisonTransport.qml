pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

RowLayout {
    id: root

    required property Comparison comparison
    required property bool takesKeys

    component Key: Shortcut {
        enabled: root.visible && root.takesKeys
    }

    spacing: 6

    onVisibleChanged: {
        if (!visible && comparison)
            comparison.playing = false;
    }

    IconButton {
        iconName: "reset"
        objectName: "comparison/rewind"
        text: qsTr("Back to the start")

        onClicked: root.comparison.seek(0)
    }
    IconButton {
        iconName: "step-back"
        objectName: "comparison/stepBack"
        text: qsTr("Step back")

        onClicked: root.comparison.stepBack()
    }
    IconButton {
        iconName: root.comparison.playing ? "pause" : "play"
        implicitWidth: 44
        objectName: "comparison/play"
        primary: true
        text: root.comparison.playing ? qsTr("Pause") : qsTr("Play")

        onClicked: root.comparison.playing = !root.comparison.playing
    }
    Button {
        iconName: "step"
        objectName: "comparison/step"
        text: qsTr("Step")
        tip: qsTr("To the next thing that happens in any variant")

        onClicked: root.comparison.step()
    }
    Label {
        Layout.leftMargin: 6
        Layout.minimumWidth: 86
        font.family: Theme.mono
        font.pixelSize: Theme.titleText - 1
        objectName: "comparison/clock"
        text: root.comparison.clock
    }
    TimeSlider {
        id: slider

        Layout.fillWidth: true
        objectName: "comparison/time"
        to: root.comparison.length
        value: root.comparison.now

        onMoved: root.comparison.seek(value)

        ShareBar {
            id: groove

            share: slider.visualPosition
            width: slider.width - 18
            x: 9
            y: 13
            z: -1

            Icon {
                color: Theme.text
                height: 14
                name: "branch"
                visible: root.comparison.partsAt >= 0
                width: 14
                x: Math.round(groove.width * root.comparison.partsAt / Math.max(slider.to, 0.001)) - 4
                y: -14
            }
        }
    }
    // The first results are there, and more are to come.
    Button {
        readonly property BackgroundJobs jobs: root.comparison.jobs

        Layout.minimumWidth: 150 * Theme.growth
        iconName: jobs.busy ? "close" : "play"
        iconTrails: jobs.busy
        objectName: "comparison/more"
        text: jobs.busy ? qsTr("Simulating… %1%").arg(Math.floor(jobs.progress * 100)) : qsTr("Run again")
        tip: jobs.busy ? qsTr("Cancel") : jobs.failure
        visible: root.comparison.drawn && !root.comparison.ready

        onClicked: jobs.busy ? jobs.cancel() : root.comparison.simulate()
    }
    Chooser {
        Layout.minimumWidth: 150 * Theme.growth
        choices: root.comparison.choices
        current: root.comparison.choice
        menuWidth: 240
        objectName: "comparison/choice"
        tip: qsTr("Which run of each variant is played")
        visible: root.comparison.ready && root.comparison.choices.length > 0

        onChosen: index => root.comparison.choice = index
    }
    Chooser {
        Layout.minimumWidth: 84 * Theme.growth
        choices: root.comparison.speedNames
        current: root.comparison.speed
        menuWidth: 110
        objectName: "comparison/speed"
        tip: qsTr("Speed")

        onChosen: index => root.comparison.speed = index
    }
    Key {
        autoRepeat: false
        sequence: "Space"

        onActivated: root.comparison.playing = !root.comparison.playing
    }
    Key {
        sequences: ["Right", "PgDown"]

        onActivated: root.comparison.step()
    }
    Key {
        sequences: ["Left", "PgUp"]

        onActivated: root.comparison.stepBack()
    }
    Key {
        sequences: ["+", "="]

        onActivated: ++root.comparison.speed
    }
    Key {
        sequence: "-"

        onActivated: --root.comparison.speed
    }
    Key {
        sequence: "Home"

        onActivated: root.comparison.seek(0)
    }
}
