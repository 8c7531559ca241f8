pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// The forms that act on one topic.
Item {
    id: root

    required property Sandbox sandbox
    property string topic

    visible: false

    Form {
        id: produceDialog

        acceptText: qsTr("Produce")
        objectName: "produce"
        title: qsTr("Records for %1").arg(root.topic)

        onSubmitted: finish(root.sandbox.produce(root.topic, count.text, key.text, target.text, recordLabel.text))

        FormField {
            id: count

            label: qsTr("How many")
            text: "100"
        }
        FormField {
            id: key

            label: qsTr("Key")
            placeholder: qsTr("none: spread evenly")
        }
        FormField {
            id: target

            label: qsTr("Partition")
            objectName: "produce/partition"
            placeholder: qsTr("any")
        }
        FormField {
            id: recordLabel

            label: qsTr("Label")
            objectName: "produce/label"
            placeholder: qsTr("such as Ann: order ${offset}")
        }
    }
    Form {
        id: trafficDialog

        acceptText: qsTr("Begin")
        note: [qsTr("Its producers go back to their usual rate afterwards."), qsTr("Its producers get there evenly, and stay there."), qsTr("New producers take over. Their rate rises to the peak at noon, and falls back.")][shape.current]
        objectName: "traffic"
        title: qsTr("The traffic into %1").arg(root.topic)

        onSubmitted: finish(root.sandbox.shapeTraffic(root.topic, shape.current, factor.text, span.text))

        FormField {
            id: shape

            choices: [qsTr("A spike"), qsTr("A ramp"), qsTr("A day")]
            label: qsTr("Shape")
        }
        FormField {
            id: factor

            label: qsTr("Times the rate")
            text: "4"
        }
        FormField {
            id: span

            label: [qsTr("For"), qsTr("Over"), qsTr("A day lasts")][shape.current]
            text: "2m"
        }
    }
    Form {
        id: growDialog

        acceptText: qsTr("Add partitions")
        note: qsTr("Their number can only grow, and most keys then go to another partition.")
        objectName: "addPartitions"
        title: qsTr("More partitions for %1").arg(root.topic)

        onSubmitted: finish(root.sandbox.addPartitions(root.topic, total.text))

        FormField {
            id: total

            label: qsTr("Partitions in all")
            objectName: "addPartitions/total"
        }
    }
    Form {
        id: poisonDialog

        acceptText: qsTr("Poison it")
        note: qsTr("It throws whenever it is processed. What happens then is up to the application's settings.")
        objectName: "poison"
        title: qsTr("A poison record in %1").arg(root.topic)

        onSubmitted: finish(root.sandbox.poison(root.topic, partition.text, offset.text))

        FormField {
            id: partition

            label: qsTr("Partition")
            text: "0"
        }
        FormField {
            id: offset

            label: qsTr("Offset")
            placeholder: qsTr("the next record")
        }
    }
    Form {
        id: retentionDialog

        acceptText: qsTr("Apply")
        note: qsTr("Records are deleted by age, read or not; -1 keeps them for ever. Kafka deletes only whole segments, and only when the brokers next check. To see records go soon, shorten all three. The last is the brokers' log.retention.check.interval.ms, which applies to every topic.")
        objectName: "retention"
        title: qsTr("Retention of %1").arg(root.topic)

        onSubmitted: finish(root.sandbox.setRetention(root.topic, keep.text, segment.text, checkInterval.text))

        FormField {
            id: keep

            label: "retention.ms"
            objectName: "retention/keep"
            placeholder: "604800000"
        }
        FormField {
            id: segment

            label: "segment.ms"
            objectName: "retention/segment"
            placeholder: "604800000"
        }
        FormField {
            id: checkInterval

            label: qsTr("Check every (ms)")
            objectName: "retention/check"
            placeholder: "300000"
        }
    }

    function produce(name: string): void {
        topic = name;
        produceDialog.open();
    }

    function traffic(name: string): void {
        topic = name;
        trafficDialog.open();
    }
    function addPartitions(name: string): void {
        topic = name;
        total.text = String(Number(sandbox.topicSetting(name, "partitions")) + 1);
        growDialog.open();
    }

    function poison(name: string): void {
        topic = name;
        poisonDialog.open();
    }

    function retention(name: string): void {
        topic = name;
        keep.text = sandbox.topicSetting(name, "retention.ms");
        segment.text = sandbox.topicSetting(name, "segment.ms");
        checkInterval.text = sandbox.brokerSetting("log.retention.check.interval.ms");
        retentionDialog.open();
    }
}
