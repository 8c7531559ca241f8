import QtQuick
import QtQuick.Layouts
import RebalanceLab

// The menus, the switch between the screens, and on the sandbox what belongs to its run.
Rectangle {
    id: root

    required property Document document
    required property int screen
    required property bool sandboxShown
    // These two screens have a button once they have been opened.
    required property bool hasLogs
    required property bool hasLive
    // A notice lies where the title is.
    property bool covered
    // The menus stand first.
    default property alias menus: menuSlot.data
    // Something small beside the switch, such as a count of warnings.
    property alias badge: badgeSlot.data
    readonly property Lab lab: document.lab
    readonly property bool inSandbox: screen === Workbench.Sandbox
    readonly property bool roomy: width >= (1220 + (hasLogs && hasLive ? 70 : 0)) * Theme.growth
    readonly property var screens: offered([Workbench.Course, Workbench.Sandbox, Workbench.WhatIf, Workbench.Incident, Workbench.Live])
    // A notice may cover what lies between these two.
    readonly property real noticeStart: row.x + title.x
    readonly property real noticeEnd: row.x + title.x + title.width

    signal presentRequested
    signal sandboxToggled
    signal screenChosen(int screen)

    color: Theme.surface
    implicitHeight: 48

    children: [
        Rule {
            anchors.bottom: parent.bottom
            width: root.width
        },
        RowLayout {
            id: row

            anchors.fill: parent
            anchors.leftMargin: 6
            anchors.rightMargin: Theme.margin
            spacing: 6

            Row {
                id: menuSlot

                Layout.rightMargin: 4
            }
            Segments {
                choices: root.offered([qsTr("Course"), qsTr("Sandbox"), qsTr("What if…"), qsTr("Logs"), qsTr("Live")])
                current: root.screens.indexOf(root.screen)
                label: qsTr("Screen")
                objectNames: root.offered(["courseButton", "sandboxScreenButton", "whatIfButton", "logsButton", "liveButton"])
                tips: [qsTr("Lessons and challenges (Ctrl+1)"), qsTr("Build a group and break it (Ctrl+2)"), qsTr("Change one thing and compare (Ctrl+3)")]

                onChosen: index => root.screenChosen(root.screens[index])
            }
            Row {
                id: badgeSlot

                Layout.rightMargin: 4
                visible: root.inSandbox
            }
            Button {
                checked: root.sandboxShown
                iconName: "sliders"
                iconOnly: !root.roomy
                objectName: "sandboxButton"
                text: qsTr("Setup")
                tip: qsTr("Topics, producers, groups and their settings (B)")
                visible: root.inSandbox

                onClicked: root.sandboxToggled()
            }
            Chooser {
                choices: root.lab.examples
                menuWidth: 300
                objectName: "examples"
                text: qsTr("Examples")
                visible: root.inSandbox && root.roomy

                onChosen: index => root.document.openExample(index)
            }
            Item {
                id: title

                Layout.fillHeight: true
                Layout.fillWidth: true
                opacity: root.covered ? 0 : 1

                Label {
                    id: name

                    color: Theme.muted
                    font.pixelSize: Theme.bodyText + 1
                    height: title.height
                    leftPadding: Theme.gap
                    objectName: "title"
                    text: root.lab.session.title
                    visible: root.inSandbox
                    width: Math.min(Math.ceil(implicitWidth), title.width - 18)
                }
                Rectangle {
                    Accessible.name: qsTr("Not saved")
                    Accessible.role: Accessible.Indicator
                    anchors.verticalCenter: parent.verticalCenter
                    color: Theme.muted
                    height: 7
                    objectName: "unsavedMark"
                    radius: 3.5
                    visible: root.inSandbox && root.document.modified
                    width: 7
                    x: name.width + 7
                }
            }
            BranchButton {
                lab: root.lab
                visible: root.inSandbox
                widestName: root.width < 1400 * Theme.growth ? 116 * Theme.growth : 190
            }
            IconButton {
                enabled: root.lab.session.canUndo
                iconName: "undo"
                objectName: "undoButton"
                text: qsTr("Undo (Ctrl+Z)")
                visible: root.inSandbox

                onClicked: root.lab.undo()
            }
            IconButton {
                Layout.leftMargin: -2
                enabled: root.lab.session.canRedo
                iconName: "redo"
                objectName: "redoButton"
                text: qsTr("Redo (Ctrl+Shift+Z)")
                visible: root.inSandbox

                onClicked: root.lab.redo()
            }
            Button {
                iconName: "present"
                iconOnly: root.inSandbox && root.width < 1500 * Theme.growth
                objectName: "presentButton"
                text: qsTr("Present")
                tip: qsTr("Full screen, for a room (F5)")
                visible: root.inSandbox ? root.roomy : root.screen < Workbench.Recording

                onClicked: root.presentRequested()
            }
            IconButton {
                iconName: Theme.dark ? "sun" : "moon"
                objectName: "themeButton"
                text: Theme.dark ? qsTr("Light theme (T)") : qsTr("Dark theme (T)")
                visible: root.roomy

                onClicked: Theme.dark = !Theme.dark
            }
        }
    ]

    // Of five things, one for each screen, those whose screens have a button.
    function offered(all: var): var {
        return all.filter((each, index) => index < 3 || (index === 3 ? hasLogs : hasLive));
    }
}
