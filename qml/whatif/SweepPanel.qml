pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// What to sweep.
ColumnLayout {
    id: root

    required property WhatIf whatIf
    property int chosenVariant: whatIf.staticVariant
    readonly property int variant: Math.min(chosenVariant, whatIf.variants.length - 1)
    property string key: "session.timeout.ms"
    // Follows the restart time until the user has chosen.
    property string chosenValues: whatIf.sessionsToSweep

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

    enabled: variant >= 0
    spacing: 4

    Label {
        font.weight: Font.Bold
        text: qsTr("Sweep")
    }
    Note {
        text: qsTr("Start from this variant")
    }
    Chooser {
        Accessible.name: qsTr("Start from this variant")
        Layout.fillWidth: true
        choices: root.whatIf.comparison.names
        current: root.variant
        iconName: ""
        objectName: "sweep/variant"
        text: ""

        onChosen: index => root.chosenVariant = index

        Choice {
            text: root.whatIf.comparison.names[root.variant] ?? ""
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
            text: root.key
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
        text: root.chosenValues

        onAccepted: root.run()
        onTextEdited: root.chosenValues = text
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
            text: "5"

            onAccepted: root.run()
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
        Layout.fillWidth: true
        objectName: "sweep/error"
        text: root.whatIf.sweep.error
    }
    SettingPicker {
        id: picker

        acceptText: qsTr("Run the sweep")
        objectName: "sweepSetting"
        sweeps: true
        title: qsTr("Vary this setting")
        variant: root.variant
        whatIf: root.whatIf

        onSubmitted: {
            root.key = key;
            root.chosenValues = value;
            values.cursorPosition = 0;
            close();
            root.run();
        }
    }

    function run(): void {
        whatIf.runSweep(variant, key, values.text, seeds.text);
    }
}
