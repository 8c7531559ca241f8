pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// The keys of a desk. ShortcutSheet lists them.
Item {
    id: root

    required property Playback playback
    // Null for a run that cannot be changed.
    property Lab lab: null
    property Subject subject: null

    signal sandboxToggled
    signal chartsToggled
    signal enlargeRequested
    signal resizeRequested(real by)
    signal inspectorToggled
    signal whyRequested

    // Each desk has these keys, and only one is in view.
    component Repeating: Shortcut {
        enabled: root.visible
    }
    component Key: Repeating {
        autoRepeat: false
    }

    Key {
        sequence: "Space"

        onActivated: root.playback.playing = !root.playback.playing
    }
    Repeating {
        sequences: ["Right", "PgDown"]

        onActivated: root.playback.step()
    }
    Repeating {
        sequences: ["Left", "PgUp"]

        onActivated: root.playback.stepBack()
    }
    Repeating {
        sequence: "Shift+Right"

        onActivated: root.playback.nextRebalance()
    }
    Repeating {
        sequence: "Shift+Left"

        onActivated: root.playback.previousRebalance()
    }
    Key {
        sequence: "Home"

        onActivated: root.playback.seek(0)
    }
    Key {
        sequence: "R"

        onActivated: root.lab ? root.lab.reset() : root.playback.seek(0)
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

        onActivated: root.lab?.sandbox.addConsumer(root.lab.session.focusedGroup)
    }
    Key {
        sequence: "G"

        onActivated: {
            const session = root.playback.session;
            const before = session.focusedGroup;
            session.focusedGroup = before + 1;
            // It stays at the last one.
            if (session.focusedGroup === before)
                session.focusedGroup = 0;
        }
    }
    Key {
        sequence: "Ctrl+Z"

        onActivated: root.lab?.undo()
    }
    Key {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]

        onActivated: root.lab?.redo()
    }
    Key {
        sequence: "V"

        onActivated: root.subject?.next()
    }
    Key {
        sequence: "X"

        onActivated: root.subject?.toggleDiagram()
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
    Repeating {
        sequence: "Ctrl+Up"

        onActivated: root.resizeRequested(0.04)
    }
    Repeating {
        sequence: "Ctrl+Down"

        onActivated: root.resizeRequested(-0.04)
    }
    Key {
        sequence: "I"

        onActivated: root.inspectorToggled()
    }
    Key {
        sequence: "W"

        onActivated: root.whyRequested()
    }
}
