pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// The presenter's keys, with all that clickers send. ShortcutSheet lists them.
Item {
    id: root

    // Null while runs are compared.
    required property Lab lab
    required property Lens lens
    // The pointer has just moved, so it shows which part is meant.
    required property bool pointing
    // The digits are the room's vote, and not speeds.
    required property bool votes

    signal forwardRequested
    signal backRequested
    signal playToggled
    signal zoomRequested
    signal blankToggled
    signal escaped
    signal voted(int index)

    component Key: Shortcut {
        autoRepeat: false
        enabled: root.visible
    }

    Key { sequences: ["PgDown", "Right", "Down", "N"]; onActivated: root.forwardRequested() }
    Key { sequences: ["PgUp", "Left", "Up", "Shift+N"]; onActivated: root.backRequested() }
    Key { sequences: ["B", "."]; onActivated: root.blankToggled() }
    Key { sequence: "Esc"; onActivated: root.escaped() }
    Key { sequence: "Space"; onActivated: root.playToggled() }
    Key { sequence: "Shift+Right"; onActivated: root.lab?.playback.nextRebalance() }
    Key { sequence: "Shift+Left"; onActivated: root.lab?.playback.previousRebalance() }
    Key { sequence: "Home"; onActivated: root.lab?.playback.seek(0) }
    Key { sequences: ["+", "="]; onActivated: root.lab?.playback.changeSpeed(1) }
    Key { sequence: "-"; onActivated: root.lab?.playback.changeSpeed(-1) }
    Key { sequence: "Ctrl+Z"; onActivated: root.lab?.undo() }
    Key { sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]; onActivated: root.lab?.redo() }
    Key { sequence: "S"; onActivated: root.lens.toggle(Lens.Light, root.pointing) }
    Key { sequence: "Z"; onActivated: root.zoomRequested() }
    Key { sequence: "J"; onActivated: root.lens.move(1) }
    Key { sequence: "K"; onActivated: root.lens.move(-1) }
    Repeater {
        model: 10

        Item {
            id: digit

            required property int index

            Key {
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
