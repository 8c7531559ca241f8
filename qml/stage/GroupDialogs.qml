pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// The forms that act on one group.
Item {
    id: root

    required property Sandbox sandbox
    required property StageModel stage
    property string group
    property bool inPods

    visible: false

    Form {
        id: restartDialog

        acceptText: qsTr("Restart them")
        dialogWidth: 560
        note: qsTr("Write settings as key=value, with semicolons between them. Each consumer takes them when its turn comes.")
        objectName: "rollingRestart"
        title: qsTr("A rolling restart of %1").arg(root.group)

        onSubmitted: finish(root.sandbox.rollingRestart(root.group, every.text, after.text, newConfig.text))

        FormField {
            id: every

            label: qsTr("One consumer every")
            objectName: "rollingRestart/every"
            shown: !root.inPods
            text: "10s"
        }
        FormField {
            id: after

            label: qsTr("Each is down for")
            shown: !root.inPods
        }
        FormField {
            id: newConfig

            label: qsTr("New settings")
            objectName: "rollingRestart/config"
            placeholder: "partition.assignment.strategy=sticky"
        }
    }
    Form {
        id: downstreamDialog

        acceptText: qsTr("Begin")
        note: qsTr("The consumers call another service for each record, such as a database.")
        objectName: "downstream"
        title: qsTr("Trouble downstream of %1").arg(root.group)

        onSubmitted: finish(root.sandbox.troubleDownstream(root.group, trouble.current === 1 ? "" : times.text, lasting.text))

        FormField {
            id: trouble

            choices: [qsTr("Slow"), qsTr("Down")]
            label: qsTr("That service is")
        }
        FormField {
            id: times

            label: qsTr("Times as slow")
            shown: trouble.current === 0
            text: "10"
        }
        FormField {
            id: lasting

            label: qsTr("For")
            text: "60s"
        }
    }
    Form {
        id: resetDialog

        acceptText: qsTr("Reset offsets")
        note: qsTr("As in Kafka, this is refused unless the group is empty. Stop its consumers first.")
        objectName: "resetOffsets"
        title: qsTr("Reset the offsets of %1").arg(root.group)

        onSubmitted: finish(root.sandbox.resetOffsets(root.group, ["earliest", "latest", offset.text][to.current], topic.current === 0 ? "" : topic.text))

        FormField {
            id: to

            choices: [qsTr("The earliest record"), qsTr("The end of the log"), qsTr("An offset")]
            label: qsTr("To")
        }
        FormField {
            id: offset

            label: qsTr("Offset")
            text: "0"
            shown: to.current === 2
        }
        FormField {
            id: topic

            choices: []
            label: qsTr("Topic")
        }
    }
    Form {
        id: deleteDialog

        acceptText: qsTr("Delete")
        note: qsTr("Kafka deletes a group only while it is empty, and a topic's offsets only while no member subscribes to it.")
        objectName: "deleteOffsets"
        title: qsTr("Delete %1 or its offsets").arg(root.group)

        onSubmitted: finish(root.sandbox.deleteOffsets(root.group, deleted.current === 0 ? "" : deleted.text))

        FormField {
            id: deleted

            choices: []
            label: qsTr("Offsets of")
        }
    }
    Form {
        id: addDialog

        acceptText: qsTr("Add consumer")
        dialogWidth: 560
        note: qsTr("Several members in one process (concurrency) start and die together. Write settings as key=value, with semicolons between them.")
        objectName: "addProcess"
        title: qsTr("A new consumer in %1").arg(root.group)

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
    }

    function rollingRestart(target: string): void {
        group = target;
        inPods = sandbox.runsOnKubernetes(target);
        after.text = sandbox.downtime;
        restartDialog.open();
    }

    function downstream(target: string): void {
        group = target;
        downstreamDialog.open();
    }
    function resetOffsets(target: string): void {
        group = target;
        topic.choices = [qsTr("All that it reads"), ...stage.topicNames()];
        topic.current = 0;
        resetDialog.open();
    }

    function deleteOffsets(target: string): void {
        group = target;
        deleted.choices = [qsTr("All topics, and the group too"), ...stage.topicNames()];
        deleted.current = 0;
        deleteDialog.open();
    }

    function addConsumer(target: string): void {
        group = target;
        name.text = sandbox.freeConsumerName();
        addDialog.open();
    }
}
