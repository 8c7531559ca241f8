import QtQuick
import QtQuick.Layouts
import RebalanceLab

// All that is in the window. Its panels fold away in a small one.
Rectangle {
    id: root

    required property Lab lab
    property bool sandboxShown: width >= 1500
    property bool chartsShown: height >= 680

    color: Theme.background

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
    Item {
        id: page

        anchors.fill: parent

        TopBar {
            id: topBar

            lab: root.lab
            sandboxShown: root.sandboxShown
            width: page.width

            onHelpRequested: help.open()
            onSandboxToggled: root.sandboxShown = !root.sandboxShown
        }
        SandboxPanel {
            id: sandbox

            anchors.bottom: parent.bottom
            anchors.top: topBar.bottom
            lab: root.lab
            visible: root.sandboxShown
        }
        // Anchored by hand: Qt 6.4's layouts miss a hint that changes while the window is resized.
        Item {
            id: main

            anchors.bottomMargin: 10
            anchors.fill: parent
            anchors.leftMargin: Theme.margin + (root.sandboxShown ? sandbox.width : 0)
            anchors.rightMargin: Theme.margin
            anchors.topMargin: topBar.height + Theme.gap

            Stage {
                height: caption.y - Theme.gap
                lab: root.lab
                objectName: "stage"
                width: main.width

                onConsumerSettingsRequested: consumer => {
                    sandbox.settings.editConsumer(consumer);
                    root.sandboxShown = true;
                }
                onGroupSettingsRequested: group => {
                    sandbox.settings.editGroup(group);
                    root.sandboxShown = true;
                }
            }
            CaptionBar {
                id: caption

                lab: root.lab
                width: main.width
                y: transport.y - height - Theme.gap
            }
            Transport {
                id: transport

                chartsShown: root.chartsShown
                lab: root.lab
                width: main.width
                y: (root.chartsShown ? details.y - Theme.gap : main.height) - height

                onChartsToggled: root.chartsShown = !root.chartsShown
            }
            LagPanel {
                height: details.height
                session: root.lab.session
                visible: root.chartsShown
                width: details.x - Theme.gap
                y: details.y
            }
            DetailPanel {
                id: details

                height: Math.round(Math.max(158, page.height * 0.25 - 22))
                lab: root.lab
                visible: root.chartsShown
                width: Math.round(Math.min(main.width - 330, 800 * Theme.growth))
                x: main.width - width
                y: main.height - height
            }
        }
        Toast {
            id: toast

            anchors.horizontalCenter: parent.horizontalCenter
            objectName: "toast"
            width: Math.min(implicitWidth, page.width - 640)
            y: 5

            onUndoRequested: root.lab.undo()
        }
    }
    DropArea {
        anchors.fill: parent

        onDropped: drop => {
            if (drop.hasUrls)
                root.lab.openUrl(drop.urls[0]);
        }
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
    KeyMap {
        lab: root.lab

        onChartsToggled: root.chartsShown = !root.chartsShown
        onHelpRequested: help.open()
        onSandboxToggled: root.sandboxShown = !root.sandboxShown
    }
}
