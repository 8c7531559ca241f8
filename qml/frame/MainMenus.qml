pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// The window's menus, with the keys that work on every screen. A desk's own keys are in KeyMap.
MenuBar {
    id: root

    required property Document document
    required property int screen
    required property bool inLesson
    // The one in view, if any: the sandbox's or a lesson's.
    required property Desk desk
    // While its screen is in view.
    required property WhatIf whatIf
    readonly property Lab lab: document.lab
    readonly property bool inSandbox: screen === Workbench.Sandbox
    readonly property var recentFiles: Preferences.recentFiles

    signal screenChosen(int screen)
    signal exportRequested
    signal screenshotRequested
    signal linkRequested
    signal lessonRequested
    signal preferencesRequested
    signal presentRequested
    signal fullScreenToggled
    signal helpRequested(int page)
    signal aboutRequested

    Menu {
        implicitWidth: 290 * Theme.growth
        objectName: "fileMenu"
        title: qsTr("&File")

        Component.onCompleted: {
            if (Preferences.inBrowser) {
                removeMenu(recentMenu);
                removeItem(beforeQuit);
                removeItem(quit);
                removeItem(watch);
            }
        }

        Command {
            keys: ["Ctrl+O"]
            objectName: "menu/open"
            text: qsTr("&Open…")

            onTriggered: root.document.browse()
        }
        Menu {
            id: recentMenu

            enabled: root.recentFiles.length > 0
            implicitWidth: 420 * Theme.growth
            objectName: "menu/recent"
            title: qsTr("Open &recent")

            Repeater {
                model: root.recentFiles.length

                MenuItem {
                    required property int index
                    readonly property string path: root.recentFiles[index] ?? ""
                    readonly property var parts: path.split("/")

                    keyName: (parts[parts.length - 2] ?? "").substring(0, 24)
                    objectName: "menu/recent/" + index
                    text: parts[parts.length - 1]

                    onTriggered: root.document.openPath(path)
                }
            }
            MenuSeparator {
            }
            MenuItem {
                objectName: "menu/recent/clear"
                text: qsTr("Clear the list")

                onTriggered: Preferences.clearRecentFiles()
            }
        }
        Menu {
            implicitWidth: 320 * Theme.growth
            objectName: "menu/examples"
            title: qsTr("E&xamples")

            Repeater {
                model: root.lab.examples.length

                MenuItem {
                    required property int index

                    objectName: "menu/examples/" + index
                    text: root.lab.examples[index]

                    onTriggered: root.document.openExample(index)
                }
            }
        }
        Command {
            keys: ["Ctrl+I"]
            objectName: "menu/import"
            text: qsTr("&Import your group…")

            onTriggered: root.document.importRequested()
        }
        Command {
            objectName: "menu/explain"
            text: qsTr("Explain a lo&g…")

            onTriggered: root.screenChosen(Workbench.Incident)
        }
        Command {
            id: watch

            objectName: "menu/watch"
            text: qsTr("&Watch a live group…")

            onTriggered: root.screenChosen(Workbench.Live)
        }
        MenuSeparator {
        }
        Command {
            enabled: root.inSandbox || root.document.modified
            keys: ["Ctrl+S"]
            objectName: "menu/save"
            text: qsTr("&Save")

            onTriggered: root.document.save()
        }
        Command {
            enabled: root.inSandbox || root.document.modified
            keys: ["Ctrl+Shift+S"]
            objectName: "menu/saveAs"
            text: qsTr("Save &as…")

            onTriggered: root.document.saveAs()
        }
        Command {
            enabled: root.screen < Workbench.Recording
            keys: ["Ctrl+E"]
            objectName: "menu/export"
            text: qsTr("&Export…")

            onTriggered: root.exportRequested()
        }
        Command {
            keys: ["Ctrl+Shift+E"]
            objectName: "menu/screenshot"
            text: qsTr("Save a scree&nshot…")

            onTriggered: root.screenshotRequested()
        }
        Command {
            enabled: root.screen < Workbench.Recording && (root.screen !== Workbench.Course || root.inLesson)
            keys: ["Ctrl+L"]
            objectName: "menu/link"
            text: qsTr("Copy a &link…")

            onTriggered: root.linkRequested()
        }
        Command {
            enabled: root.inSandbox
            objectName: "menu/makeLesson"
            text: qsTr("&Make a lesson from this run")

            onTriggered: root.lessonRequested()
        }
        MenuSeparator {
            id: beforeQuit
        }
        Command {
            id: quit

            keys: ["Ctrl+Q"]
            text: qsTr("&Quit")

            onTriggered: root.Window.window.close()
        }
    }
    Menu {
        implicitWidth: 290 * Theme.growth
        objectName: "editMenu"
        title: qsTr("&Edit")

        Command {
            enabled: root.whatIf?.canUndo ?? root.desk?.lab.session.canUndo ?? false
            keyName: "Ctrl+Z"
            objectName: "menu/undo"
            text: qsTr("&Undo")

            onTriggered: root.whatIf ? root.whatIf.undo() : root.desk.lab.undo()
        }
        Command {
            enabled: root.whatIf?.canRedo ?? root.desk?.lab.session.canRedo ?? false
            keyName: "Ctrl+Shift+Z"
            text: qsTr("&Redo")

            onTriggered: root.whatIf ? root.whatIf.redo() : root.desk.lab.redo()
        }
        MenuSeparator {
        }
        Command {
            keys: ["Ctrl+V", "Shift+Ins"]
            text: qsTr("&Paste output, config or a log")

            onTriggered: root.document.paste()
        }
        Command {
            enabled: root.desk !== null
            keyName: "A"
            text: qsTr("&Add a consumer")

            onTriggered: root.desk.lab.sandbox.addConsumer(root.desk.lab.session.focusedGroup)
        }
        Command {
            enabled: root.desk !== null
            keyName: "R"
            text: qsTr("Re&set the run")

            onTriggered: root.desk.lab.reset()
        }
        MenuSeparator {
        }
        Command {
            keys: ["Ctrl+,"]
            objectName: "menu/preferences"
            text: qsTr("Pre&ferences…")

            onTriggered: root.preferencesRequested()
        }
    }
    Menu {
        implicitWidth: 260 * Theme.growth
        objectName: "viewMenu"
        title: qsTr("&View")

        Command {
            keys: ["Ctrl+1"]
            text: qsTr("&Course")
            ticked: root.screen === Workbench.Course

            onTriggered: root.screenChosen(Workbench.Course)
        }
        Command {
            keys: ["Ctrl+2"]
            text: qsTr("&Sandbox")
            ticked: root.inSandbox

            onTriggered: root.screenChosen(Workbench.Sandbox)
        }
        Command {
            keys: ["Ctrl+3"]
            text: qsTr("&What if…")
            ticked: root.screen === Workbench.WhatIf

            onTriggered: root.screenChosen(Workbench.WhatIf)
        }
        MenuSeparator {
        }
        Command {
            enabled: root.desk !== null
            keyName: "B"
            text: qsTr("Set&up panel")
            ticked: root.desk?.sandboxShown ?? false

            onTriggered: root.desk.sandboxShown = !root.desk.sandboxShown
        }
        Command {
            enabled: root.desk !== null
            keyName: "C"
            text: qsTr("L&ower panels")
            ticked: root.desk?.panelsShown ?? false

            onTriggered: root.desk.showPanels(!root.desk.panelsShown)
        }
        Command {
            enabled: root.desk?.hasSubjects ?? false
            keyName: "X"
            objectName: "menu/exchange"
            text: qsTr("The whole &rebalance")
            ticked: root.desk?.subject.diagram ?? false

            onTriggered: root.desk.subject.toggleDiagram()
        }
        MenuSeparator {
        }
        Command {
            keys: ["T"]
            text: qsTr("&Dark theme")
            ticked: Theme.dark

            onTriggered: Theme.dark = !Theme.dark
        }
        Command {
            enabled: Theme.textSize < 2
            keys: ["Ctrl++", "Ctrl+="]
            text: qsTr("&Larger text")

            onTriggered: ++Theme.textSize
        }
        Command {
            enabled: Theme.textSize > 0
            keys: ["Ctrl+-"]
            text: qsTr("S&maller text")

            onTriggered: --Theme.textSize
        }
        MenuSeparator {
        }
        Command {
            enabled: root.screen < Workbench.Recording
            keys: ["F5"]
            objectName: "menu/present"
            text: qsTr("&Present")

            onTriggered: root.presentRequested()
        }
        Command {
            keys: ["F11"]
            text: qsTr("&Full screen")
            ticked: root.Window.visibility === Window.FullScreen

            onTriggered: root.fullScreenToggled()
        }
    }
    Menu {
        implicitWidth: 270 * Theme.growth
        objectName: "helpMenu"
        title: qsTr("&Help")

        Command {
            keys: ["F1"]
            objectName: "menu/help"
            text: qsTr("How to read the &stage")

            onTriggered: root.helpRequested(0)
        }
        Command {
            keys: ["Ctrl+G"]
            objectName: "menu/glossary"
            text: qsTr("&Glossary")

            onTriggered: Glossary.show("")
        }
        Command {
            keys: ["?"]
            objectName: "menu/keys"
            text: qsTr("&Keyboard shortcuts")

            onTriggered: root.helpRequested(1)
        }
        Command {
            objectName: "menu/about"
            text: qsTr("&About")

            onTriggered: root.aboutRequested()
        }
    }
}
