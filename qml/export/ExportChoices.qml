import QtQuick
import QtQuick.Layouts
import RebalanceLab

// What to export. Only the choices that matter to the view and the format are shown.
GridLayout {
    id: root

    required property ExportModel exporter

    columnSpacing: Theme.margin
    columns: 2
    rowSpacing: Theme.gap

    Label {
        text: qsTr("View")
    }
    Chooser {
        Accessible.description: qsTr("View")
        Layout.fillWidth: true
        choices: root.exporter.viewNames
        current: root.exporter.view
        objectName: "export/view"

        onChosen: index => root.exporter.view = index
    }
    Label {
        text: qsTr("About")
        visible: root.exporter.isStage
    }
    Chooser {
        Accessible.description: qsTr("About")
        Layout.fillWidth: true
        choices: [qsTr("Overview"), qsTr("Records and their outcome"), qsTr("Protocol messages")]
        current: root.exporter.stage
        objectName: "export/stage"
        visible: root.exporter.isStage

        onChosen: index => root.exporter.stage = index
    }
    Label {
        text: qsTr("Format")
    }
    Chooser {
        Accessible.description: qsTr("Format")
        Layout.fillWidth: true
        choices: root.exporter.formatNames
        current: root.exporter.format
        objectName: "export/format"

        onChosen: index => root.exporter.format = index
    }
    Label {
        text: qsTr("Size")
        visible: !root.exporter.isText
    }
    Chooser {
        Accessible.description: qsTr("Size")
        Layout.fillWidth: true
        choices: root.exporter.sizeNames
        current: root.exporter.size
        objectName: "export/size"
        visible: !root.exporter.isText

        onChosen: index => root.exporter.size = index
    }
    Label {
        text: qsTr("Theme")
        visible: !root.exporter.isText
    }
    Chooser {
        Accessible.description: qsTr("Theme")
        Layout.fillWidth: true
        choices: [qsTr("Light"), qsTr("Dark")]
        current: root.exporter.dark ? 1 : 0
        objectName: "export/theme"
        visible: !root.exporter.isText

        onChosen: index => root.exporter.dark = index === 1
    }
    Label {
        text: qsTr("From")
        visible: root.exporter.hasStretch
    }
    Field {
        Accessible.name: qsTr("From")
        Layout.fillWidth: true
        objectName: "export/from"
        text: root.exporter.from
        visible: root.exporter.hasStretch

        onTextEdited: root.exporter.from = text
    }
    Label {
        id: endLabel

        Layout.minimumWidth: 60 * Theme.growth
        text: root.exporter.hasStretch ? qsTr("To") : qsTr("Moment")
    }
    Field {
        Accessible.name: endLabel.text
        Layout.fillWidth: true
        objectName: "export/to"
        text: root.exporter.to

        onTextEdited: root.exporter.to = text
    }
    Button {
        Layout.alignment: Qt.AlignRight
        Layout.columnSpan: 2
        objectName: "export/rebalance"
        small: true
        text: qsTr("Just the last rebalance")
        visible: root.exporter.hasStretch && root.exporter.hasRebalance

        onClicked: root.exporter.chooseLastRebalance()
    }
    Switch {
        Layout.columnSpan: 2
        objectName: "export/unfold"
        on: root.exporter.unfold
        text: qsTr("Routine heartbeats and commits too")
        visible: root.exporter.isSequence

        onClicked: root.exporter.unfold = !on
    }
}
