pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// What happens to the group, alike in all variants.
ColumnLayout {
    id: root

    required property Document document
    required property WhatIf whatIf
    property string error

    spacing: 4

    Connections {
        function onEdited(): void {
            root.error = "";
        }

        target: root.whatIf
    }
    Remark {
        text: qsTr("This is still about the run from before the one that you opened.")
        visible: root.whatIf.detached
    }
    Button {
        objectName: "whatIf/back"
        small: true
        text: qsTr("Put that run back in the sandbox")
        visible: root.whatIf.detached

        onClicked: root.document.returnToEarlier()
    }
    Button {
        Layout.bottomMargin: 6
        objectName: "whatIf/startOver"
        small: true
        text: qsTr("Start from the sandbox's run")
        visible: root.whatIf.detached

        onClicked: root.document.leaveEarlier()
    }
    RowLayout {
        Heading {
            Layout.fillWidth: true
            text: qsTr("What happens")
        }
        Chooser {
            choices: root.whatIf.groups
            current: root.whatIf.group
            objectName: "whatIf/group"
            small: true
            text: name.elidedText
            tip: qsTr("The group that is changed and scored")
            visible: root.whatIf.groups.length > (root.whatIf.group < 0 ? 0 : 1)

            onChosen: index => root.error = root.whatIf.setGroup(index)
        }
    }
    TextMetrics {
        id: name

        elide: Text.ElideMiddle
        elideWidth: 110
        font.pixelSize: 12
        text: root.whatIf.groups[root.whatIf.group] ?? qsTr("Group")
    }
    LayoutRepeater {
        model: root.whatIf.trialWords

        CheckRow {
            id: trial

            required property int index
            required property var modelData

            Layout.bottomMargin: -4
            Layout.fillWidth: true
            Layout.leftMargin: -6
            objectName: "whatIf/trial/" + index
            on: root.whatIf.trials[index]
            text: modelData[0]

            onClicked: root.error = root.whatIf.toggleTrial(index)

            Tip {
                shown: trial.hovered
                text: trial.modelData[1]
            }
        }
    }
    RowLayout {
        Layout.topMargin: 4
        visible: root.whatIf.asksHowRun && root.whatIf.trials[0]

        Label {
            Layout.fillWidth: true
            color: root.whatIf.runsAs < 0 ? Theme.rebalancing : Theme.text
            text: qsTr("How do you deploy?")
        }
        Chooser {
            choices: [qsTr("One by one"), "Deployment", "StatefulSet"]
            current: Math.max(root.whatIf.runsAs, 0)
            objectName: "whatIf/runsAs"
            small: true
            tip: qsTr("One by one stops each process before it starts it again. The other two are how Kubernetes replaces pods.")

            onChosen: index => root.error = root.whatIf.setRunsAs(index)
        }
    }
    EntryRow {
        Layout.topMargin: 4
        label: qsTr("Times the usual traffic")
        objectName: "whatIf/surgeTimes"
        value: root.whatIf.surgeTimes
        visible: root.whatIf.trials[4]

        onEntered: text => root.error = root.whatIf.setSurge(text, root.whatIf.surgeLength)
    }
    EntryRow {
        label: qsTr("The rise lasts")
        objectName: "whatIf/surgeLength"
        value: root.whatIf.surgeLength
        visible: root.whatIf.trials[4]

        onEntered: text => root.error = root.whatIf.setSurge(root.whatIf.surgeTimes, text)
    }
    EntryRow {
        Layout.topMargin: 4
        label: qsTr("A restart takes")
        objectName: "whatIf/downtime"
        value: root.whatIf.downtime
        visible: !root.whatIf.inPods

        onEntered: text => root.error = root.whatIf.setDowntime(text)
    }
    EntryRow {
        label: qsTr("The run lasts")
        objectName: "whatIf/length"
        value: root.whatIf.length

        onEntered: text => root.error = root.whatIf.setLength(text)
    }
    ErrorText {
        objectName: "whatIf/error"
        text: root.error
    }
    Rectangle {
        Layout.fillWidth: true
        Layout.topMargin: 2
        color: Theme.rebalancingFill
        implicitHeight: hint.implicitHeight
        radius: 6
        visible: root.whatIf.uneventful

        Remark {
            id: hint

            color: Theme.rebalancing
            objectName: "whatIf/hint"
            padding: Theme.gap
            text: qsTr("Nothing happens in this run yet. Tick a trial above, and every variant meets it.")
            width: root.width
        }
    }
}
