pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// The limits that a search has to stay within.
ColumnLayout {
    id: root

    required property WhatIf whatIf
    property string error

    spacing: 4

    Heading {
        text: qsTr("At worst, no more than")
    }
    LayoutRepeater {
        model: [["delay", qsTr("Record delay")], ["duplicates", qsTr("Duplicates")], ["lost", qsTr("Lost records")], ["rebalances", qsTr("Rebalances")], ["pods", qsTr("Pods")]]

        EntryRow {
            required property var modelData

            label: modelData[1]
            objectName: "find/" + modelData[0]
            placeholder: qsTr("any")
            value: root.whatIf.limits[modelData[0]]

            onEntered: text => root.error = root.whatIf.setLimit(modelData[0], text)
        }
    }
    ErrorText {
        objectName: "find/error"
        text: root.error || root.whatIf.finder.error
    }
    Button {
        id: start

        Layout.fillWidth: true
        Layout.topMargin: 4
        enabled: !root.whatIf.finder.jobs.busy
        objectName: "find/run"
        primary: true
        text: qsTr("Find settings")

        onClicked: {
            // A limit that is still being typed counts.
            start.forceActiveFocus();
            root.whatIf.runSearch();
        }
    }
}
