import QtQuick
import RebalanceLab

// A map of tiles that zooms in, by wheel, buttons and keys, and is then panned.
TileMap {
    id: root

    // For a screen reader.
    required property string title
    // Of the tile under the pointer, or -1.
    readonly property int pointed: area.containsMouse && !area.pressed && shownShare.width > 0 ? idAt(area.mouseX, area.mouseY) : -1

    signal picked(int id)

    Accessible.description: qsTr("+ and − zoom, the arrows pan, and Enter opens the tile in the middle.")
    Accessible.name: title
    Accessible.role: Accessible.Graphic
    activeFocusOnTab: true

    Keys.onPressed: event => {
        event.accepted = takes(event.key);
        if (event.key === Qt.Key_Plus || event.key === Qt.Key_Equal)
            zoomMiddle(1);
        else if (event.key === Qt.Key_Minus)
            zoomMiddle(-1);
        else if (event.key === Qt.Key_Escape)
            zoomMiddle(-9);
        else if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            pick(width / 2, height / 2);
        else if (event.accepted)
            pan(60 * (Number(event.key === Qt.Key_Right) - Number(event.key === Qt.Key_Left)), 46 * (Number(event.key === Qt.Key_Down) - Number(event.key === Qt.Key_Up)));
    }
    Keys.onShortcutOverride: event => event.accepted = !(event.modifiers & Qt.ControlModifier) && takes(event.key)

    MouseArea {
        id: area

        property point last
        property bool dragged
        // A touchpad turns the wheel in small parts of a notch.
        property real turned

        anchors.fill: parent
        cursorShape: pressed && dragged ? Qt.ClosedHandCursor : Qt.PointingHandCursor
        hoverEnabled: true
        preventStealing: root.zoomed

        onClicked: mouse => {
            if (!dragged)
                root.pick(mouse.x, mouse.y);
        }
        onPositionChanged: mouse => {
            dragged = dragged || pressed && root.zoomed && Math.hypot(mouse.x - last.x, mouse.y - last.y) > 5;
            if (pressed && dragged) {
                root.pan(last.x - mouse.x, last.y - mouse.y);
                last = Qt.point(mouse.x, mouse.y);
            }
        }
        onPressed: mouse => {
            last = Qt.point(mouse.x, mouse.y);
            dragged = false;
        }
        onWheel: wheel => {
            // With nothing to zoom out of, it scrolls the stage.
            wheel.accepted = root.zoomed || wheel.angleDelta.y > 0;
            turned = wheel.accepted ? turned + wheel.angleDelta.y : 0;
            root.zoom(Math.trunc(turned / 120), wheel.x, wheel.y);
            turned %= 120;
        }
    }
    // Where the view is in the whole.
    Rectangle {
        color: Theme.text
        height: 4
        radius: 2
        visible: root.zoomed && root.shownShare.width < 1
        width: root.shownShare.width * root.width
        x: root.shownShare.x * root.width
        y: root.height - height
    }
    Rectangle {
        color: Theme.text
        height: root.shownShare.height * root.height
        radius: 2
        visible: root.zoomed && root.shownShare.height < 1
        width: 4
        x: root.width - width
        y: root.shownShare.y * root.height
    }
    // What Enter opens.
    Rectangle {
        border.color: Theme.text
        border.width: 2
        color: "transparent"
        height: root.middleTile.height + 2
        visible: root.activeFocus && root.middleTile.width > 0
        width: root.middleTile.width + 2
        x: root.middleTile.x - 2
        y: root.middleTile.y - 2
    }
    FocusRing {
        visible: root.activeFocus
    }

    function takes(key: int): bool {
        const zooms = key === Qt.Key_Plus || key === Qt.Key_Equal || key === Qt.Key_Minus;
        const pans = key >= Qt.Key_Left && key <= Qt.Key_Down;
        return zooms || key === Qt.Key_Return || key === Qt.Key_Enter || zoomed && (pans || key === Qt.Key_Escape);
    }

    function zoomMiddle(by: int): void {
        zoom(by, width / 2, height / 2);
    }

    function pick(x: real, y: real): void {
        const id = idAt(x, y);
        if (id >= 0)
            picked(id);
    }
}
