import QtQuick
import RebalanceLab

// The pointer on a TimeItem: values on hover, a click to go there, a drag to pan and the wheel to zoom.
TipArea {
    id: root

    required property TimeItem view
    readonly property bool pointing: containsMouse && !pressed && mouseX >= view.gutter
    property real lastX
    property bool dragged
    // Counts the changes under a pointer that stands still.
    property int changes

    cursorShape: pressed && dragged ? Qt.ClosedHandCursor : Qt.ArrowCursor
    tip: pointing && changes >= 0 ? root.view.describe(mouseX, mouseY) : ""
    tipName: root.view.objectName + "/tip"

    onClicked: mouse => {
        if (!dragged && mouse.x >= view.gutter)
            view.pick(mouse.x, mouse.y);
    }
    onPositionChanged: mouse => {
        if (!pressed || !dragged && Math.abs(mouse.x - lastX) < 5)
            return;
        dragged = true;
        view.axis.pan((lastX - mouse.x) * secondsPerPixel());
        lastX = mouse.x;
    }
    onPressed: mouse => {
        lastX = mouse.x;
        dragged = false;
    }
    onWheel: wheel => {
        if (Math.abs(wheel.angleDelta.x) > Math.abs(wheel.angleDelta.y))
            view.axis.pan(-wheel.angleDelta.x / 2 * secondsPerPixel());
        else
            view.axis.zoom(Math.pow(0.75, wheel.angleDelta.y / 120), view.secondsAt(wheel.x));
    }

    Connections {
        function onFollowed(): void {
            ++root.changes;
        }

        target: root.view
    }

    function secondsPerPixel(): real {
        return 1 / (view.xAt(1) - view.xAt(0));
    }
}
