pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// The forms that act on one group.
Item {
    id: root

    required property Sandbox sandbox
    required property StageModel stage
    property string group

    visible: false

    Dialog {
        id: restartDialog

        acceptText: qsTr("Restart them")
        implicitWidth: 560 * Theme.growth
        objectName: "rollingRestart"
        title: qsTr("A rolling restart of %1").arg(root.group)

        onOpened: every.take()
        onSubmitted: finish(root.sandbox.rollingRestart(root.group, every.text, after.text, newConfig.text))

        FormField {
            id: every

            label: qsTr("One consumer every")
            objectName: "rollingRestart/every"
            text: "10s"
        }
        FormField {
            id: after

            label: qsTr("Each is down for")
        }
        FormField {
            id: newConfig

            label: qsTr("New settings")
            objectName: "rollingRestart/config"
            placeholder: "partition.assignment.strategy=sticky"
        }
        Note {
            Layout.fillWidth: true
            text: qsTr("Write settings as key=value, with semicolons between them. Each consumer takes them when its turn comes.")
            wrapMode: Text.Wrap
        }
    }
    Dialog {
        id: resetDialog

        acceptText: qsTr("Reset offsets")
        objectName: "resetOffsets"
        title: qsTr("Reset the offsets of %1").arg(root.group)

        onSubmitted: finish(root.sandbox.resetOffsets(root.group, ["earliest", "latest", offset.text][to.current], topic.current === 0 ? "" : topic.text))

        FormChoice {
            id: to

            choices: [qsTr("The earliest record"), qsTr("The end of the log"), qsTr("An offset")]
            label: qsTr("To")
        }
        FormField {
            id: offset

            label: qsTr("Offset")
            text: "0"
            visible: to.current === 2
        }
        FormChoice {
            id: topic

            choices: []
            label: qsTr("Topic")
        }
        Note {
            Layout.fillWidth: true
            text: qsTr("As in Kafka, this is refused unless the group is empty. Stop its consumers first.")
            wrapMode: Text.Wrap
        }
    }
    Dialog {
        id: addDialog

        acceptText: qsTr("Add consumer")
        implicitWidth: 560 * Theme.growth
        objectName: "addProcess"
        title: qsTr("A new consumer in %1").arg(root.group)

        onOpened: name.take()
        onSubmitted: finish(root.sandbox.addConsumers(root.group, name.text, concurrency.text, config.text))

        FormField {
            id: name

            label: qsTr("Name")
        }
        FormField {
            id: concurrency

            label: qsTr("Members in it")
            objectName: "addProcess/concurrency"
            text: "1"
        }
        FormField {
            id: config

            label: qsTr("Settings")
            objectName: "addProcess/config"
            placeholder: "group.instance.id=pod-1; workers=4"
        }
        Note {
            Layout.fillWidth: true
            text: qsTr("Several members in one process (concurrency) start and die together. Write settings as key=value, with semicolons between them.")
            wrapMode: Text.Wrap
        }
    }

    function rollingRestart(target: string): void {
        group = target;
        after.text = sandbox.downtime;
        restartDialog.open();
    }

    function resetOffsets(target: string): void {
        group = target;
        topic.choices = [qsTr("All that it reads"), ...stage.topicNames()];
        topic.current = 0;
        resetDialog.open();
    }

    function addConsumer(target: string): void {
        group = target;
        name.text = sandbox.freeConsumerName();
        addDialog.open();
    }
}
