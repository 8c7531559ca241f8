import QtQuick
import RebalanceLab

// How far the work in the background has come, or why it ended early.
Column {
    id: root

    required property BackgroundJobs jobs
    property string activity: qsTr("Simulating… %1%")
    readonly property bool wanted: jobs.busy || jobs.failure !== ""

    signal retried

    spacing: Theme.gap
    visible: wanted
    width: 260

    Paragraph {
        horizontalAlignment: Text.AlignHCenter
        objectName: root.objectName + "/text"
        text: root.jobs.busy ? root.activity.arg(Math.floor(root.jobs.progress * 100)) : root.jobs.failure
        width: root.width
    }
    ShareBar {
        Accessible.name: qsTr("Progress")
        Accessible.role: Accessible.ProgressBar
        share: root.jobs.progress
        visible: root.jobs.busy
        width: root.width
    }
    Button {
        anchors.horizontalCenter: parent.horizontalCenter
        objectName: root.objectName + "/button"
        text: root.jobs.busy ? qsTr("Cancel") : qsTr("Run again")

        onClicked: root.jobs.busy ? root.jobs.cancel() : root.retried()
    }
}
