pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// The window's keys. HelpDialog lists them.
Item {
    id: root

    required property Lab lab
    readonly property Playback playback: lab.playback

    signal sandboxToggled
    signal chartsToggled
    signal enlargeRequested
    signal helpRequested
    signal inspectorToggled
    signal whyRequested

    component Key: Shortcut {
        autoRepeat: false
    }

    Key {
        sequence: "Space"

        onActivated: root.playback.playing = !root.playback.playing
    }
    Shortcut {
        sequences: ["Right", "PgDown"]

        onActivated: root.playback.step()
    }
    Shortcut {
        sequences: ["Left", "PgUp"]

        onActivated: root.playback.stepBack()
    }
    Shortcut {
        sequence: "Shift+Right"

        onActivated: root.playback.nextRebalance()
    }
    Shortcut {
        sequence: "Shift+Left"

        onActivated: root.playback.previousRebalance()
    }
    Key {
        sequence: "Home"

        onActivated: root.playback.seek(0)
    }
    Key {
        sequence: "R"

        onActivated: root.lab.reset()
    }
    Repeater {
        model: root.playback.speedNames.length

        Item {
            id: speed

            required property int index

            Key {
                sequence: String(speed.index)

                onActivated: root.playback.speed = speed.index
            }
        }
    }
    Key {
        sequences: ["+", "="]

        onActivated: root.playback.changeSpeed(1)
    }
    Key {
        sequence: "-"

        onActivated: root.playback.changeSpeed(-1)
    }
    Key {
        sequence: "A"

        onActivated: root.lab.sandbox.addConsumer(root.lab.session.focusedGroup)
    }
    Key {
        sequence: "Ctrl+Z"

        onActivated: root.lab.undo()
    }
    Key {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]

        onActivated: root.lab.redo()
    }
    Key {
        sequence: "Ctrl+O"

        onActivated: root.lab.browse()
    }
    Key {
        sequence: "B"

        onActivated: root.sandboxToggled()
    }
    Key {
        sequence: "C"

        onActivated: root.chartsToggled()
    }
    Key {
        sequence: "E"

        onActivated: root.enlargeRequested()
    }
    Key {
        sequence: "I"

        onActivated: root.inspectorToggled()
    }
    Key {
        sequence: "W"

        onActivated: root.whyRequested()
    }
    Key {
        sequence: "T"

        onActivated: Theme.dark = !Theme.dark
    }
    Key {
        sequences: ["F1", "?"]

        onActivated: root.helpRequested()
    }
}
