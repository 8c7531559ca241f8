import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RebalanceLab

// The title and the clock, and between them the controls, which show only while they are reached for.
RowLayout {
    id: root

    required property Lens lens
    required property Bookmarks bookmarks
    required property Subject subject
    required property bool lesson
    // A comparison of "What if…" is shown, which has halves in place of parts.
    required property bool compares
    required property bool playing
    required property bool awake
    required property bool hasNotes
    required property bool trying
    // Empty where nothing can be tried.
    required property string tryText
    required property string title
    required property string clock
    readonly property bool tabbed: (Window.activeFocusItem as T.Control)?.visualFocus ?? false

    signal backRequested
    signal forwardRequested
    signal playToggled
    signal halfRequested
    signal tryToggled
    signal notesToggled
    signal exitRequested

    height: 44
    spacing: Theme.margin

    Label {
        Layout.fillWidth: true
        color: root.lens.armed === Lens.None ? Theme.muted : Theme.accent
        font.pixelSize: Theme.titleText + 1
        leftPadding: Theme.gap
        text: root.lens.armed === Lens.None ? root.title : qsTr("Click a part of the stage.")
    }
    Row {
        objectName: "presenter/tools"
        opacity: root.awake || root.trying || root.tabbed || hover.hovered || marks.open || subjects.open ? 1 : 0
        spacing: 4

        HoverHandler {
            id: hover
        }
        IconButton {
            iconName: "step-back"
            objectName: "presenter/back"
            text: qsTr("Back (PgUp)")

            onClicked: root.backRequested()
        }
        IconButton {
            iconName: root.playing ? "pause" : "play"
            objectName: "presenter/play"
            primary: true
            text: root.playing ? qsTr("Pause (Space)") : qsTr("Play (Space)")

            onClicked: root.playToggled()
        }
        IconButton {
            iconName: "step"
            objectName: "presenter/forward"
            text: qsTr("Forward (PgDown)")

            onClicked: root.forwardRequested()
        }
        BookmarkButton {
            id: marks

            bookmarks: root.bookmarks
            visible: !root.lesson
        }
        SubjectChooser {
            id: subjects

            objectName: "presenter/subject"
            subject: root.subject
            visible: root.subject !== null
        }
        Button {
            checked: root.lens.lit || root.lens.armed === Lens.Light
            enabled: root.lens.stage?.visible ?? false
            iconName: "spotlight"
            objectName: "presenter/spotlight"
            text: qsTr("Spotlight")
            tip: qsTr("S, or a right click on a part. J and K move it.")

            onClicked: root.use(Lens.Light, visualFocus)
        }
        Button {
            checked: root.lens.magnified || root.lens.armed === Lens.Magnifier
            enabled: root.compares || (root.lens.stage?.visible ?? false)
            iconName: "magnify"
            objectName: "presenter/zoom"
            text: qsTr("Zoom")
            tip: root.compares ? qsTr("Z: the stages, then the results.") : qsTr("Z, or a middle click on a part. J and K move it.")

            onClicked: root.compares ? root.halfRequested() : root.use(Lens.Magnifier, visualFocus)
        }
        Button {
            iconName: "sliders"
            objectName: "presenter/try"
            primary: root.trying
            text: root.tryText
            tip: root.trying ? "" : qsTr("Try the room's suggestion, with any setting or action (W)")
            visible: text !== ""

            onClicked: root.tryToggled()
        }
        Button {
            objectName: "presenter/notes"
            text: qsTr("Notes")
            tip: qsTr("Show or hide the window with your notes (O)")
            visible: root.hasNotes

            onClicked: root.notesToggled()
        }
        Button {
            iconName: "close"
            objectName: "presenter/exit"
            text: qsTr("Exit")
            tip: qsTr("Stop presenting (Esc)")

            onClicked: root.exitRequested()
        }
    }
    Label {
        Layout.minimumWidth: 130
        font.family: Theme.mono
        font.pixelSize: 22
        horizontalAlignment: Text.AlignRight
        objectName: "presenter/clock"
        rightPadding: Theme.gap
        text: root.clock
    }

    function use(tool: int, byKeyboard: bool): void {
        if (byKeyboard)
            lens.toggle(tool, false);
        else
            lens.arm(tool);
    }
}
