import QtQuick
import QtQuick.Layouts
import RebalanceLab

// All that is in the window: the top bar, and one screen under it.
Rectangle {
    id: root

    enum Screen {
        Sandbox,
        WhatIf,
        Course
    }

    required property Lab lab
    property int screen: Workbench.Screen.Sandbox
    readonly property Lab shownLab: [lab, whatIf.shownLab, course.shownLab][screen]

    color: Theme.background

    onScreenChanged: {
        if (screen !== Workbench.Screen.Sandbox)
            lab.playback.playing = false;
    }

    Binding {
        property: "large"
        target: Theme
        value: root.width >= 1800 && root.height >= 960
    }
    // A click anywhere ends typing, which gives the keys back to playback. A field takes them again.
    MouseArea {
        anchors.fill: parent
        z: 1

        onPressed: mouse => {
            root.forceActiveFocus();
            mouse.accepted = false;
        }
    }
    TopBar {
        id: topBar

        lab: root.lab
        sandboxShown: desk.sandboxShown
        width: root.width

        onHelpRequested: help.open()
        onScreenChosen: screen => root.screen = screen
        onSandboxToggled: desk.sandboxShown = !desk.sandboxShown
    }
    Item {
        anchors.fill: parent
        anchors.topMargin: topBar.height

        Desk {
            id: desk

            anchors.fill: parent
            lab: root.lab
            visible: root.screen === Workbench.Screen.Sandbox

            onNotice: text => toast.show(text, false)
        }
        CourseScreen {
            id: course

            anchors.fill: parent
            lab: root.lab
            visible: root.screen === Workbench.Screen.Course

            onNotice: text => toast.show(text, false)
            onSandboxRequested: root.screen = Workbench.Screen.Sandbox
        }
        WhatIfScreen {
            id: whatIf

            anchors.fill: parent
            lab: root.lab
            visible: root.screen === Workbench.Screen.WhatIf

            onNotice: text => toast.show(text, false)
            onSandboxRequested: root.screen = Workbench.Screen.Sandbox
        }
    }
    Toast {
        id: toast

        objectName: "toast"
        room: Math.max(420, topBar.titleEnd - 284 * Theme.growth)
        x: Math.max(Theme.gap, Math.min(276 * Theme.growth, topBar.titleEnd - width - Theme.gap))
        y: 5

        onUndoRequested: root.lab.undo()
    }
    DropArea {
        anchors.fill: parent

        onDropped: drop => {
            if (drop.hasUrls)
                root.lab.openUrl(drop.urls[0]);
        }
    }
    ExportDialog {
        id: exportDialog

        lab: root.shownLab

        onNotice: text => toast.show(text, false)
    }
    HelpDialog {
        id: help
    }
    Dialog {
        id: errorDialog

        implicitWidth: 620
        objectName: "openError"
        title: qsTr("That scenario cannot be opened")

        Label {
            Layout.fillWidth: true
            color: Theme.danger
            font.family: Theme.mono
            objectName: "openError/text"
            text: root.lab.error
            wrapMode: Text.Wrap
        }
        Note {
            text: qsTr("What was on screen is unchanged.")
        }
    }
    Connections {
        function onErrorChanged(): void {
            if (root.lab.error !== "")
                errorDialog.open();
        }

        function onNotice(text: string, undoable: bool): void {
            toast.show(text, undoable);
        }

        target: root.lab
    }
    Connections {
        // Its Undo would take back the new action instead.
        function onInterrupted(): void {
            toast.hide();
        }

        target: root.lab.session
    }
    Shortcut {
        sequence: "Ctrl+E"

        onActivated: exportDialog.open()
    }
    Shortcut {
        sequence: "Ctrl+O"

        onActivated: root.lab.browse()
    }
    Shortcut {
        autoRepeat: false
        sequence: "T"

        onActivated: Theme.dark = !Theme.dark
    }
    Shortcut {
        sequences: ["F1", "?"]

        onActivated: help.open()
    }
}
