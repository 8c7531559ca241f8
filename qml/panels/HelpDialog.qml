pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

Dialog {
    id: root

    property int page

    implicitWidth: 1080 * Theme.growth
    objectName: "help"
    title: qsTr("Help")

    component Part: ColumnLayout {
        id: part

        required property string title
        required property string text

        spacing: 2

        Heading {
            text: part.title
        }
        DialogText {
            text: part.text
        }
    }

    Segments {
        choices: [qsTr("How to read the stage"), qsTr("Keyboard shortcuts")]
        current: root.page
        label: root.title
        objectName: "help/page"

        onChosen: index => root.page = index
    }
    RowLayout {
        Layout.topMargin: 8
        spacing: 36
        visible: root.page === 0

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 1
            spacing: 12

            Part {
                text: qsTr("Each row is a partition, and each box a record with its offset. Lag is the log's end minus the committed offset, so a record counts until it is committed, even if it is processed.")
                title: qsTr("Logs")
            }
            Legend {
                Layout.fillWidth: true
            }
            Part {
                text: qsTr("A solid wire joins a partition to the consumer that reads it. A dashed one is held but not read. A grey one exists only in the coordinator's mind: that process is gone.")
                title: qsTr("Wires")
            }
            Part {
                text: qsTr("The outer ring is the session timeout, and each heartbeat refills it. A classic consumer sets it with session.timeout.ms; under KIP-848 the broker or the group does. The inner ring is max.poll.interval.ms, and each poll() refills it. When either runs out, the consumer is out of the group.")
                title: qsTr("Rings")
            }
        }
        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 1
            spacing: 12

            Part {
                text: qsTr("A request is solid and travels right. Its answer is hollow and travels left. A request that the coordinator holds stays parked beside it. The small dots are routine heartbeats.")
                title: qsTr("Messages")
            }
            Part {
                text: qsTr("During a rebalance the lanes grow, and a strip shows its phases. When records are duplicated or lost, the logs grow, and a column shows what the outside world got. Press V to choose the view yourself, and X for the whole rebalance as one diagram.")
                title: qsTr("Views")
            }
            Part {
                text: qsTr("It slows down for an exchange of messages, runs in real time while records flow, and hurries through a wait.")
                title: qsTr("Story pace")
            }
            Part {
                text: qsTr("Dots are actions, diamonds errors and stripes rebalances. Below the line, squares are duplicates and crosses losses. Click one to go there; act in the past to start a branch.")
                title: qsTr("Timeline")
            }
        }
    }
    ShortcutSheet {
        visible: root.page === 1
    }

    function show(wanted: int): void {
        page = wanted;
        open();
    }
}
