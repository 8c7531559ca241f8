import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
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

        Flickable {
            id: sideways

            anchors.fill: parent
            boundsBehavior: Flickable.StopAtBounds
            clip: interactive
            contentWidth: offsets.width
            interactive: contentWidth > width
            visible: !root.showsSteps

            T.ScrollBar.horizontal: ScrollBar {
            }

            OffsetsTable {
                id: offsets

                height: sideways.height - (sideways.interactive ? 10 : 0)
                objectName: "offsets"
                session: root.lab.session
                width: Math.max(sideways.width, 790)
            }
        }
        StepList {
            anchors.fill: parent
            lab: root.lab
            visible: root.showsSteps
        }
    }
}
