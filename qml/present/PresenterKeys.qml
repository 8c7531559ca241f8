pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// The presenter's keys, with all that clickers send. ShortcutSheet lists them.
Item {
    id: root

    // Null while runs are compared.
    required property Lab lab
    required property Lens lens
    // Null where there is no stage to change.
    required property Subject subject
    // The pointer has just moved, so it shows which part is meant.
    required property bool pointing
    // The digits are the room's vote, and not speeds.
    required property bool votes
    required property bool blank
    // Some desktops give the speaker's window the focus, whatever it asks for.
    required property bool focusElsewhere

    signal forwardRequested
    signal backRequested
    signal nextRequested
    signal previousRequested
    signal playToggled
    signal zoomRequested
    signal blankToggled
    signal tryToggled
    signal notesToggled
    signal escaped
    signal voted(int index)

    component Key: Shortcut {
        autoRepeat: false
        context: root.focusElsewhere ? Qt.ApplicationShortcut : Qt.WindowShortcut
        enabled: root.visible
    }
    // Nothing may happen to the run unseen.
    component RunKey: Key {
        enabled: root.visible && !root.blank
    }

    Key { sequences: ["PgDown", "Right", "Down"]; onActivated: root.forwardRequested() }
    Key { sequences: ["PgUp", "Left", "Up"]; onActivated: root.backRequested() }
    Key { sequence: "N"; onActivated: root.nextRequested() }
    Key { sequence: "Shift+N"; onActivated: root.previousRequested() }
    Key { sequences: ["B", "."]; onActivated: root.blankToggled() }
    Key { sequence: "Esc"; onActivated: root.escaped() }
    Key { sequence: "Space"; onActivated: root.playToggled() }
    RunKey { sequence: "Shift+Right"; onActivated: root.lab?.playback.nextRebalance() }
    RunKey { sequence: "Shift+Left"; onActivated: root.lab?.playback.previousRebalance() }
    RunKey { sequence: "Home"; onActivated: root.lab?.playback.seek(0) }
    Key { sequences: ["+", "="]; onActivated: root.lab?.playback.changeSpeed(1) }
    Key { sequence: "-"; onActivated: root.lab?.playback.changeSpeed(-1) }
    RunKey { sequence: "Ctrl+Z"; onActivated: root.lab?.undo() }
    RunKey { sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]; onActivated: root.lab?.redo() }
    RunKey { sequence: "W"; onActivated: root.tryToggled() }
    Key { sequence: "O"; onActivated: root.notesToggled() }
    Key { sequence: "S"; onActivated: root.lens.toggle(Lens.Light, root.pointing) }
    Key { sequence: "Z"; onActivated: root.zoomRequested() }
    Key { sequence: "V"; onActivated: root.subject?.next() }
    Key { sequence: "X"; onActivated: root.subject?.toggleDiagram() }
    Key { sequence: "J"; onActivated: root.lens.move(1) }
    Key { sequence: "K"; onActivated: root.lens.move(-1) }
    Repeater {
        model: 10

        Item {
            id: digit

            required property int index

            RunKey {
                sequence: String(digit.index)

                onActivated: {
                    if (root.votes)
                        root.voted(digit.index - 1);
                    else if (root.lab)
                        root.lab.playback.speed = digit.index;
                }
            }
        }
    }
}
