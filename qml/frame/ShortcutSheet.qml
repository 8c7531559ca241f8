import QtQuick
import QtQuick.Layouts
import RebalanceLab

// Every key of MainMenus and KeyMap, which a test holds it to.
RowLayout {
    spacing: 20

    component Part: ColumnLayout {
        Layout.alignment: Qt.AlignTop
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        spacing: 4
    }
    component Section: Heading {
        Layout.topMargin: 8
    }
    component Key: RowLayout {
        id: key

        required property string keys
        required property string text

        Accessible.name: keys + ": " + text
        Accessible.role: Accessible.StaticText
        objectName: "shortcut"

        Item {
            implicitHeight: Theme.smallText + 10
            implicitWidth: 104 * Theme.growth

            Chip {
                height: parent.height
                radius: 5
                text: key.keys
            }
        }
        Paragraph {
            text: key.text
        }
    }

    Part {
        Section { text: qsTr("Playback") }
        Key { keys: qsTr("Space"); text: qsTr("Play or pause") }
        Key { keys: "→, PgDown"; text: qsTr("Step") }
        Key { keys: "←, PgUp"; text: qsTr("Step back") }
        Key { keys: "Shift+→"; text: qsTr("Next rebalance") }
        Key { keys: "Shift+←"; text: qsTr("Previous rebalance") }
        Key { keys: "Home"; text: qsTr("Rewind to the start") }
        Key { keys: "0"; text: qsTr("Story pace") }
        Key { keys: "1 … 9"; text: qsTr("Fixed speeds; 4 is real time") }
        Key { keys: "−, +"; text: qsTr("Slower, faster") }
        Section { text: qsTr("The run") }
        Key { keys: "A"; text: qsTr("Add a consumer") }
        Key { keys: "G"; text: qsTr("Next group") }
        Key { keys: "R"; text: qsTr("Reset, without your changes") }
        Key { keys: "Ctrl+Z"; text: qsTr("Undo") }
        Key { keys: "Ctrl+Shift+Z"; text: qsTr("Redo") }
        Key { keys: "M, L"; text: qsTr("Add a bookmark, list them") }
        Key { keys: "[, ]"; text: qsTr("Previous, next bookmark") }
        Section {
            text: qsTr("In a lesson")
        }
        Key { keys: "N, Shift+N"; text: qsTr("Go on, go back") }
    }
    Part {
        Section { text: qsTr("Panels") }
        Key { keys: "V, X"; text: qsTr("Next view of the stage, the whole rebalance") }
        Key { keys: "B"; text: qsTr("Setup panel") }
        Key { keys: "C"; text: qsTr("Lower panels") }
        Key { keys: "E"; text: qsTr("Enlarge a lower panel") }
        Key { keys: "Ctrl+↑, Ctrl+↓"; text: qsTr("Lower panels taller, shorter") }
        Key { keys: "I"; text: qsTr("Inspector") }
        Key { keys: "W"; text: qsTr("Why?") }
        Section { text: qsTr("View") }
        Key { keys: "Ctrl+1"; text: qsTr("Course") }
        Key { keys: "Ctrl+2"; text: qsTr("Sandbox") }
        Key { keys: "Ctrl+3"; text: qsTr("What if…") }
        Key { keys: "T"; text: qsTr("Light or dark") }
        Key { keys: "Ctrl++, Ctrl+−"; text: qsTr("Larger, smaller text") }
        Key { keys: "F11"; text: qsTr("Full screen") }
        Key { keys: "F1, ?"; text: qsTr("Help, this sheet") }
        Section { text: qsTr("Presenting") }
        Key { keys: "F5, Esc"; text: qsTr("Present, leave") }
        Key { keys: "B, ."; text: qsTr("Blank the screen") }
        Key { keys: "S, Z"; text: qsTr("Spotlight, zoom") }
        Key { keys: "W"; text: qsTr("Try a suggestion, return") }
        Key { keys: "O"; text: qsTr("Speaker notes") }
        Key { keys: "J, K"; text: qsTr("Next, previous part") }
    }
    Part {
        Section { text: qsTr("Files") }
        Key { keys: "Ctrl+O"; text: qsTr("Open") }
        Key { keys: "Ctrl+I"; text: qsTr("Import your group") }
        Key { keys: "Ctrl+V"; text: qsTr("Paste output or config") }
        Key { keys: "Ctrl+S"; text: qsTr("Save") }
        Key { keys: "Ctrl+Shift+S"; text: qsTr("Save as") }
        Key { keys: "Ctrl+E"; text: qsTr("Export") }
        Key { keys: "Ctrl+L"; text: qsTr("Copy a link") }
        Key { keys: "Ctrl+Shift+E"; text: qsTr("Save a screenshot") }
        Key { keys: "Ctrl+,"; text: qsTr("Preferences") }
        Key { keys: "Ctrl+Q"; text: qsTr("Quit") }
        Section { text: qsTr("Moving around") }
        Key { keys: "Ctrl+G"; text: qsTr("Glossary") }
        Key { keys: "Tab"; text: qsTr("Next control") }
        Key { keys: "Shift+Tab"; text: qsTr("Previous control") }
        Key { keys: qsTr("Space"); text: qsTr("Press the control in focus") }
        Key { keys: "F10"; text: qsTr("Menus, also Alt and a letter") }
        Key { keys: "Esc"; text: qsTr("Close a menu or a dialog") }
        Key { keys: "↑, ↓"; text: qsTr("Rows of the sequence, console history") }
        Key { keys: "+, −"; text: qsTr("Zoom the map in focus") }
        Key { keys: "←, →, ↑, ↓"; text: qsTr("Pan a zoomed map") }
    }
}
