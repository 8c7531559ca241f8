import QtQuick
import QtQuick.Layouts
import RebalanceLab

Rectangle {
    id: root

    required property Lab lab
    required property bool sandboxShown
    // Where the buttons on the right begin. A notice may cover what lies before.
    readonly property real titleEnd: title.x + title.width + Theme.margin

    signal sandboxToggled
    signal helpRequested
    signal screenChosen(int screen)

    color: Theme.surface
    implicitHeight: 48

    Rectangle {
        anchors.bottom: parent.bottom
        color: Theme.border
        height: 1
        width: root.width
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.margin + 2
        anchors.rightMargin: Theme.margin
        spacing: Theme.gap

        Label {
            Layout.rightMargin: Theme.gap
            font.pixelSize: Theme.titleText + 1
            font.weight: Font.Bold
            text: "Rebalance Lab"
        }
        Button {
            checked: root.sandboxShown
            iconName: "sliders"
            objectName: "sandboxButton"
            text: qsTr("Sandbox")
            tip: qsTr("Topics, producers, groups and their settings (B)")

            onClicked: root.sandboxToggled()
        }
        Button {
            objectName: "whatIfButton"
            text: qsTr("What if…")

            onClicked: root.screenChosen(Workbench.Screen.WhatIf)
        }
        Button {
            objectName: "courseButton"
            text: qsTr("Course")

            onClicked: root.screenChosen(Workbench.Screen.Course)
        }
        Label {
            id: title

            Layout.fillWidth: true
            color: Theme.muted
            font.pixelSize: Theme.bodyText + 1
            leftPadding: Theme.gap
            objectName: "title"
            text: root.lab.session.title
        }
        BranchButton {
            lab: root.lab
            widestName: root.width < 1200 ? 90 : 170
        }
        Button {
            enabled: root.lab.session.canUndo
            iconName: "undo"
            iconOnly: true
            objectName: "undoButton"
            text: qsTr("Undo (Ctrl+Z)")

            onClicked: root.lab.undo()
        }
        Button {
            Layout.leftMargin: -4
            Layout.rightMargin: Theme.gap
            enabled: root.lab.session.canRedo
            iconName: "redo"
            iconOnly: true
            objectName: "redoButton"
            text: qsTr("Redo (Ctrl+Shift+Z)")

            onClicked: root.lab.redo()
        }
        Chooser {
            choices: root.lab.examples
            menuWidth: 300
            objectName: "examples"
            text: qsTr("Examples")

            onChosen: index => root.lab.openExample(index)
        }
        Button {
            text: qsTr("Open…")
            tip: qsTr("Open a scenario file (Ctrl+O)")

            onClicked: root.lab.browse()
        }
        Button {
            iconName: Theme.dark ? "sun" : "moon"
            iconOnly: true
            objectName: "themeButton"
            text: Theme.dark ? qsTr("Light theme (T)") : qsTr("Dark theme (T)")

            onClicked: Theme.dark = !Theme.dark
        }
        Button {
            objectName: "helpButton"
            text: qsTr("Help")
            tip: qsTr("How to read the stage, and the keys (F1)")

            onClicked: root.helpRequested()
        }
    }
}
