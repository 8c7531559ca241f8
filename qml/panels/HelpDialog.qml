pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

Dialog {
    implicitWidth: 940 * Theme.growth
    objectName: "help"
    title: qsTr("How to read the stage")

    component Part: ColumnLayout {
        id: part

        required property string title
        required property string text

        spacing: 2

        Label {
            font.weight: Font.Bold
            text: part.title
        }
        Label {
            Layout.fillWidth: true
            lineHeight: 1.15
            text: part.text
            wrapMode: Text.Wrap
        }
    }
    component Key: RowLayout {
        id: key

        required property string keys
        required property string text

        Item {
            implicitHeight: 22
            implicitWidth: 90

            Chip {
                height: 22
                radius: 5
                text: key.keys
            }
        }
        Label {
            text: key.text
        }
    }

    RowLayout {
        spacing: 36

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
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
                text: qsTr("The outer ring is session.timeout.ms, and each heartbeat refills it. The inner ring is max.poll.interval.ms, and each poll() refills it. When either runs out, the consumer is out of the group.")
                title: qsTr("Rings")
            }
            Part {
                text: qsTr("Requests travel right and answers left. A request that the coordinator holds stays parked beside it. The small dots are routine heartbeats.")
                title: qsTr("Messages")
            }
            Part {
                text: qsTr("It slows down for an exchange of messages, runs in real time while records flow, and hurries through a wait.")
                title: qsTr("Story pace")
            }
            Part {
                text: qsTr("Triangles are actions, diamonds errors and stripes rebalances. Below the line, squares are duplicates and crosses losses. Click one to go there; act in the past to start a branch.")
                title: qsTr("Timeline")
            }
        }
        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.fillWidth: false
            spacing: 5

            Key {
                keys: qsTr("Space")
                text: qsTr("Play or pause")
            }
            Key {
                keys: "→"
                text: qsTr("Step")
            }
            Key {
                keys: "←"
                text: qsTr("Step back")
            }
            Key {
                keys: qsTr("Shift+← →")
                text: qsTr("Previous, next rebalance")
            }
            Key {
                keys: qsTr("Home")
                text: qsTr("Rewind to the start")
            }
            Key {
                keys: "R"
                text: qsTr("Reset, without your changes")
            }
            Key {
                keys: "0"
                text: qsTr("Story pace")
            }
            Key {
                keys: "1 … 9"
                text: qsTr("Fixed speeds; 4 is real time")
            }
            Key {
                keys: "−  +"
                text: qsTr("Slower, faster")
            }
            Key {
                keys: "A"
                text: qsTr("Add a consumer")
            }
            Key {
                keys: "Ctrl+Z, Y"
                text: qsTr("Undo, redo")
            }
            Key {
                keys: "Ctrl+O"
                text: qsTr("Open a scenario")
            }
            Key {
                keys: "B"
                text: qsTr("Sandbox panel")
            }
            Key {
                keys: "C, E"
                text: qsTr("Lower panels: hide, enlarge")
            }
            Key {
                keys: "I, W"
                text: qsTr("Inspector, and why?")
            }
            Key {
                keys: "T"
                text: qsTr("Light or dark")
            }
            Key {
                keys: "F11"
                text: qsTr("Full screen")
            }
        }
    }
}
