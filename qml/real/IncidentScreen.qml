pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import RebalanceLab

// Logs, explained in words beside the stage that plays them.
Item {
    id: root

    readonly property IncidentViewer viewer: IncidentViewer {
        objectName: "incidentViewer"
        playback.glides: !Preferences.reducedMotion
    }
    readonly property var inputs: viewer.inputs
    readonly property bool shows: viewer.groups.length > 0 && !viewer.jobs.busy

    signal pasteRequested
    signal lessonRequested(string id)
    signal questionRequested(string text)

    IncidentPanel {
        id: panel

        height: root.height
        viewer: root.viewer
        visible: root.shows
        width: Math.round(Math.max(330, Math.min(480, root.width * 0.28)))

        onLessonRequested: root.lessonRequested(root.viewer.lesson)
        onQuestionRequested: root.questionRequested(root.viewer.question())
    }
    RealRun {
        height: root.height
        note: root.viewer.error || root.viewer.caveat
        noteWarns: root.viewer.error !== ""
        objectName: "incident"
        playback: root.viewer.playback
        source: root.viewer.inputs.length === 1 ? qsTr("From one log") : qsTr("From %1 logs").arg(root.viewer.inputs.length)
        visible: root.shows
        width: root.width - x
        x: panel.width

        Button {
            iconName: "plus"
            objectName: "incident/add"
            text: qsTr("Add logs…")
            tip: qsTr("You can also paste or drop more. So far: %1").arg(root.inputs.join(", "))

            onClicked: root.viewer.browse()
        }
        Button {
            objectName: "incident/clear"
            text: qsTr("Start over")

            onClicked: root.viewer.clear()
        }
    }
    Invitation {
        error: root.viewer.jobs.busy ? "" : root.viewer.error
        objectName: "logs"
        text: qsTr("Paste or drop the logs of your consumers or brokers, from one pod or many. The lab says how often the group rebalanced, who began it and why, and what to change.")
        title: qsTr("What happened to your group?")
        visible: !root.shows

        RowLayout {
            spacing: Theme.gap
            visible: !root.viewer.jobs.busy

            Button {
                iconName: "paste"
                objectName: "logs/paste"
                primary: true
                text: qsTr("Paste")

                onClicked: root.pasteRequested()
            }
            Button {
                iconName: "plus"
                objectName: "logs/browse"
                text: qsTr("Add files…")

                onClicked: root.viewer.browse()
            }
        }
        JobProgress {
            Layout.alignment: Qt.AlignHCenter
            activity: qsTr("Reading… %1%")
            jobs: root.viewer.jobs
            objectName: "logs/progress"
            visible: root.viewer.jobs.busy
        }
        Remark {
            text: qsTr("It reads the Java client, Spring, librdkafka, kafkajs, kafka-python, Sarama and the broker. A log can have up to 1 GiB. Only Kafka's own messages are kept, and nothing leaves this computer.")
        }
    }
}
