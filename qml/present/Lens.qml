import QtQuick
import RebalanceLab

// Shows a stage, with one of its parts in a spotlight, magnified, or both.
Item {
    id: root

    enum Tool {
        None,
        Light,
        Magnifier
    }

    default property alias content: picker.data
    property alias session: picker.session
    property alias stage: picker.stage
    property bool lit
    property bool magnified
    // The tool that the next click on a part applies.
    property int armed: Lens.None
    readonly property alias part: picker.part
    readonly property rect frame: picker.frame
    readonly property bool found: frame.width > 0
    // A part as tall as the stage is shown from its top.
    readonly property real factor: magnified && found ? Math.max(2, Math.min(2.5, Math.floor(2 * Math.min(width / (frame.width + 24), height / (frame.height + 24))) / 2)) : 1

    clip: factor > 1
    objectName: "lens"

    children: [
        Zoom {
            scale: root.factor
            x: root.shift(root.frame.x, root.frame.width, root.width)
            y: root.shift(root.frame.y, root.frame.height, root.height)

            PartPicker {
                id: picker

                height: root.height
                width: root.width
            }
        },
        Spotlight {
            anchors.fill: parent
            objectName: "presenter/light"
            spots: [picker.part]
            veiled: root
            visible: root.lit && root.found
        },
        // Until a tool is armed, the left button goes through to the stage.
        MouseArea {
            acceptedButtons: root.armed === Lens.None ? Qt.RightButton | Qt.MiddleButton : Qt.AllButtons
            anchors.fill: parent
            cursorShape: root.armed === Lens.None ? undefined : Qt.CrossCursor

            onClicked: mouse => {
                const tool = root.armed !== Lens.None ? root.armed : mouse.button === Qt.RightButton ? Lens.Light : Lens.Magnifier;
                const part = root.partAt(mouse.x, mouse.y);
                root.apply(tool, part === picker.part && root.isOn(tool) ? "" : part);
            }
        }
    ]

    Binding {
        property: "closeUp"
        target: (root.stage as Stage)?.parts ?? null
        value: root.magnified && root.part.endsWith("/coordinator")
    }
    HoverHandler {
        id: hover

        parent: root
    }

    function shift(start: real, length: real, room: real): real {
        const wanted = Math.max(12, (room - length * factor) / 2) - start * factor;
        return Math.round(Math.max(room * (1 - factor), Math.min(0, wanted)));
    }

    function partAt(x: real, y: real): string {
        const point = mapToItem(picker, x, y);
        return picker.partAt(point.x, point.y);
    }

    function isOn(tool: int): bool {
        return tool === Lens.Light ? lit : magnified;
    }

    // Without a part, it turns the tool off.
    function apply(tool: int, part: string): void {
        armed = Lens.None;
        if (tool === Lens.Light)
            lit = part !== "";
        else
            magnified = part !== "";
        if (part !== "" || !lit && !magnified)
            picker.part = part;
    }

    // For a key: on the part that the other tool has, the one under a moving pointer, or the likeliest.
    function toggle(tool: int, pointing: bool): void {
        const pointed = pointing && hover.hovered ? partAt(hover.point.position.x, hover.point.position.y) : "";
        apply(tool, isOn(tool) ? "" : picker.part || pointed || picker.likelyPart());
    }

    // For a button, which the pointer is on.
    function arm(tool: int): void {
        if (isOn(tool) || armed === tool)
            apply(tool, "");
        else if (found)
            apply(tool, picker.part);
        else
            armed = tool;
    }

    function move(by: int): void {
        apply(magnified ? Lens.Magnifier : Lens.Light, picker.neighbour(by));
    }

    // Returns whether there was anything to step out of.
    function stepOut(): bool {
        const busy = armed !== Lens.None || magnified || lit;
        if (armed !== Lens.None)
            armed = Lens.None;
        else
            apply(magnified ? Lens.Magnifier : Lens.Light, "");
        return busy;
    }

    function clear(): void {
        apply(Lens.Magnifier, "");
        apply(Lens.Light, "");
    }
}
