import QtQuick
import RebalanceLab

// A recording of real Kafka.
RealRun {
    id: root

    readonly property RecordingViewer viewer: RecordingViewer {
        playback.glides: !Preferences.reducedMotion
    }

    signal scenarioRequested(string path)

    note: qsTr("Nothing here is simulated. Messages, timers, offsets and brokers are left out.")
    objectName: "recording"
    playback: viewer.playback
    source: qsTr("Recorded on Kafka %1").arg(viewer.kafkaVersion)

    Button {
        objectName: "recording/simulate"
        text: qsTr("Simulate it")
        tip: qsTr("Opens the same scenario in the sandbox.")

        onClicked: root.scenarioRequested(root.viewer.scenarioPath)
    }
}
