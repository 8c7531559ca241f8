pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// What to sweep.
ColumnLayout {
    id: root

    required property WhatIf whatIf
    readonly property var variants: whatIf.variants

    // A button whose text may be too long for it.
    component Choice: Label {
        anchors.fill: parent
        elide: Text.ElideMiddle
        leftPadding: 10
        rightPadding: 30

        Icon {
            anchors.right: parent.right
            anchors.rightMargin: 8
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.text
            name: "down"
        }
    }

    enabled: variants.length > 0
    spacing: 4

    Heading {
        text: qsTr("Sweep")
    }
    Note {
        text: qsTr("Start from this variant")
    }
    Chooser {
        Accessible.name: qsTr("Start from this variant")
        Layout.fillWidth: true
        choices: root.variants.map(each => each.name)
        current: root.whatIf.sweepVariant
        iconName: ""
        objectName: "sweep/variant"
        text: ""

        onChosen: index => root.whatIf.setSweepVariant(index)

        Choice {
            text: root.whatIf.sweepBase
        }
    }
    Note {
        Layout.topMargin: 4
        text: qsTr("Vary this setting")
    }
    Button {
        Accessible.name: qsTr("Vary this setting")
        Layout.fillWidth: true
        objectName: "sweep/key"

        onClicked: picker.open()

        Choice {
            font.family: Theme.mono
            font.pixelSize: Theme.bodyText - 1
            text: root.whatIf.sweepKey
        }
    }
    Note {
        Layout.topMargin: 4
        text: qsTr("Over these values")
    }
    Field {
        id: values

        Accessible.name: qsTr("Over these values")
        Layout.fillWidth: true
        font.family: Theme.sans
        objectName: "sweep/values"
        text: root.whatIf.sweepValues

        onAccepted: root.run()
        onActiveFocusChanged: root.leave(activeFocus)
        onTextChanged: {
            if (!activeFocus)
                cursorPosition = 0;
        }
    }
    RowLayout {
        Layout.topMargin: 4

        Label {
            Layout.fillWidth: true
            text: qsTr("Seeds for each")
        }
        Field {
            id: seeds

            Accessible.name: qsTr("Seeds for each")
            implicitHeight: 26
            objectName: "sweep/seeds"
            text: root.whatIf.sweepSeeds

            onAccepted: root.run()
            onActiveFocusChanged: root.leave(activeFocus)
        }
    }
    Button {
        Layout.fillWidth: true
        Layout.topMargin: 6
        iconName: "play"
        objectName: "sweep/run"
        primary: true
        text: qsTr("Run the sweep")

        onClicked: root.run()
    }
    ErrorText {
        objectName: "sweep/error"
        text: root.whatIf.sweep.error
    }
    SettingPicker {
        id: picker

        acceptText: qsTr("Run the sweep")
        objectName: "sweepSetting"
        startKey: root.whatIf.sweepKey
        startValue: values.text
        sweeps: true
        title: qsTr("Vary this setting")
        variant: -1
        whatIf: root.whatIf

        onSubmitted: {
            finish(root.whatIf.setSweep(key, value, root.whatIf.sweepSeeds));
            if (error === "")
                root.whatIf.runSweep();
        }
    }

    // What was typed counts as work even if the sweep is not run.
    function leave(focused: bool): void {
        if (!focused && (values.text !== whatIf.sweepValues || seeds.text !== whatIf.sweepSeeds))
            store();
    }

    function store(): bool {
        const problem = whatIf.setSweep(whatIf.sweepKey, values.text, seeds.text);
        if (problem !== "")
            whatIf.sweep.clear(problem);
        return problem === "";
    }

    function run(): void {
        if (store())
            whatIf.runSweep();
    }
}
