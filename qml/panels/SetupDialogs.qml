pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// The forms that add things to a running lab.
Item {
    id: root

    required property Sandbox sandbox
    required property SetupModel setup

    Form {
        id: topicDialog

        acceptText: qsTr("Add topic")
        objectName: "addTopic"
        title: qsTr("A new topic")

        onSubmitted: finish(root.sandbox.addTopic(topicName.text, partitions.text, records.text))

        FormField {
            id: topicName

            label: qsTr("Name")
            objectName: "addTopic/name"
        }
        FormField {
            id: partitions

            label: qsTr("Partitions")
            objectName: "addTopic/partitions"
            text: "3"
        }
        FormField {
            id: records

            label: qsTr("Records in each")
            text: "0"
        }
    }
    Form {
        id: producerDialog

        acceptText: qsTr("Add producer")
        objectName: "addProducer"
        title: qsTr("A new producer")

        onSubmitted: finish(root.sandbox.addProducer(producerName.text, topic.text, rate.text, ["even", "none", keyCount.text][keys.current], hotShare.text, recordSize.text, metadataMaxAge.text))

        FormField {
            id: producerName

            label: qsTr("Name")
        }
        FormField {
            id: topic

            choices: root.setup.topicNames
            label: qsTr("Topic")
        }
        FormField {
            id: rate

            label: qsTr("Records a second")
            text: "3"
        }
        FormField {
            id: keys

            choices: [qsTr("Dealt evenly"), qsTr("No keys (sticky)"), qsTr("By key")]
            label: qsTr("Partitioning")
        }
        FormField {
            id: keyCount

            label: qsTr("Number of keys")
            text: "10"
            shown: keys.current === 2
        }
        FormField {
            id: hotShare

            label: qsTr("% on one hot key")
            text: "0"
            shown: keys.current === 2
        }
        FormField {
            id: recordSize

            label: qsTr("Bytes in a record")
            text: "100"
        }
        FormField {
            id: metadataMaxAge

            label: qsTr("Metadata age (ms)")
            text: "300000"
        }
    }
    Form {
        id: groupDialog

        acceptText: qsTr("Add group")
        note: groupType.current === 0 ? qsTr("Put commas between topics. The group starts with client.id=${name} and auto.offset.reset=earliest.") : qsTr("In a share group, several consumers read one partition. It starts at the earliest record, and each consumer takes one record at a time.")
        objectName: "addGroup"
        title: qsTr("A new group")

        onSubmitted: finish(root.sandbox.addGroup(groupName.text, subscribe.text, consumers.text, groupType.current === 1))

        FormField {
            id: groupName

            label: "group.id"
        }
        FormField {
            id: groupType

            choices: [qsTr("Consumer group"), qsTr("Share group")]
            label: qsTr("Type")
            objectName: "addGroup/type"
        }
        FormField {
            id: subscribe

            label: qsTr("Topics to read")
        }
        FormField {
            id: consumers

            label: qsTr("Consumers")
            text: "2"
        }
    }

    function addTopic(): void {
        topicName.text = setup.freeName(["payments", "clicks", "shipments"]);
        topicDialog.open();
    }

    function addProducer(): void {
        producerName.text = setup.freeName(["web", "mobile", "batch"]);
        topic.current = setup.topicNames.length - 1;
        producerDialog.open();
    }

    function addGroup(): void {
        groupName.text = setup.freeName(["analytics", "audit", "search"]);
        subscribe.text = setup.topicNames[setup.topicNames.length - 1] ?? "";
        groupDialog.open();
    }
}
