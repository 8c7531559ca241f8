import QtQuick
import QtQuick.Layouts
import RebalanceLab

// The offsets table and the list of steps, as tabs.
Card {
    id: root

    required property Lab lab
    property bool showsSteps

    RowLayout {
        spacing: 0
        width: root.width - Theme.margin - x
        x: 2
        y: 2

        Tab {
            current: !root.showsSteps
            objectName: "offsetsTab"
            text: qsTr("Offsets")

            onClicked: root.showsSteps = false
        }
        Tab {
            current: root.showsSteps
            objectName: "stepsTab"
            text: qsTr("Steps so far")

            onClicked: root.showsSteps = true
        }
        Note {
            Layout.fillWidth: true
            color: offsets.notice === "" ? Theme.muted : Theme.rebalancing
            font.family: Theme.mono
            horizontalAlignment: Text.AlignRight
            text: root.showsSteps ? "" : offsets.notice === "" ? "kafka-consumer-groups --describe" : offsets.notice
        }
    }
    Item {
        anchors.fill: parent
        anchors.margins: 4
        anchors.topMargin: 33

        OffsetsTable {
            id: offsets

            anchors.fill: parent
            session: root.lab.session
            visible: !root.showsSteps
        }
        StepList {
            anchors.fill: parent
            lab: root.lab
            visible: root.showsSteps
        }
    }
}
