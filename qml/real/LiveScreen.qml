import QtQuick
import RebalanceLab

// A real group, as its cluster describes it every few seconds.
Item {
    id: root

    readonly property LiveViewer viewer: LiveViewer {
        objectName: "liveViewer"
        playback.glides: !Preferences.reducedMotion
    }
    readonly property bool healthy: viewer.watching && viewer.trouble === ""

    signal questionRequested(string text)

    LiveConnection {
        viewer: root.viewer
        visible: !root.viewer.hasSamples
    }
    RealRun {
        anchors.fill: parent
        fill: !root.viewer.watching ? Theme.sunken : root.healthy ? Theme.stableFill : Theme.dangerFill
        hasOffsets: true
        ink: !root.viewer.watching ? Theme.text : root.healthy ? Theme.stable : Theme.danger
        note: root.viewer.trouble || qsTr("This is a real group. The lab samples it every 2 s, and so can miss a short rebalance.")
        noteWarns: root.viewer.trouble !== ""
        objectName: "live"
        playback: root.viewer.playback
        source: !root.viewer.watching ? qsTr("Stopped") : root.healthy ? qsTr("Live") : qsTr("No answer")
        visible: root.viewer.hasSamples

        Button {
            objectName: "live/follow"
            text: qsTr("Back to now")
            visible: root.viewer.watching && !root.viewer.following

            onClicked: root.viewer.follow()
        }
        Button {
            objectName: "live/stop"
            text: root.viewer.watching ? qsTr("Stop watching") : qsTr("Watch another group")

            onClicked: root.viewer.watching ? root.viewer.stop() : root.viewer.close()
        }
        Button {
            objectName: "live/whatIf"
            primary: true
            text: qsTr("What if, from here")
            tip: qsTr("Simulates the group from the moment on the stage, with the rates of the minute before")

            onClicked: root.questionRequested(root.viewer.question())
        }
    }
}
