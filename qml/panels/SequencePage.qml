import QtQuick
import RebalanceLab

PanelPage {
    id: root

    required property Lab lab

    objectName: "sequence"
    title: qsTr("Sequence")

    tools: [
        Button {
            checked: diagram.unfolded
            flat: !checked
            objectName: "unfold"
            small: true
            text: qsTr("Heartbeats")
            tip: checked ? qsTr("Fold the routine heartbeats and commits") : qsTr("Unfold the routine heartbeats and commits")

            onClicked: diagram.unfolded = !diagram.unfolded
        },
        ToolButton {
            checked: diagram.filtered
            iconName: "filter"
            objectName: "filter"
            text: qsTr("Filter by message type and member")

            onClicked: filter.open()

            SequenceFilterSheet {
                id: filter

                diagram: diagram
                x: 56 - width
                y: -height - 4
            }
        }
    ]

    SequenceDiagram {
        id: diagram

        Accessible.description: textOf(current)
        Accessible.name: qsTr("Sequence diagram")
        Accessible.role: Accessible.Chart
        activeFocusOnTab: true
        anchors.fill: parent
        playback: root.lab.playback
        objectName: "diagram"
        roomy: root.roomy

        Keys.onDownPressed: pickNext(1)
        Keys.onUpPressed: pickNext(-1)

        FocusRing {
            anchors.margins: 0
            visible: diagram.activeFocus
        }
    }
    MouseArea {
        id: pointer

        // The position is named so that this follows scrolling too.
        readonly property int row: containsMouse && diagram.position >= 0 ? diagram.rowAt(mouseY) : -1

        anchors.fill: parent
        cursorShape: row >= 0 ? Qt.PointingHandCursor : Qt.ArrowCursor
        hoverEnabled: true

        onClicked: mouse => diagram.pick(diagram.rowAt(mouse.y))
        onRowChanged: diagram.hover(row)
        onWheel: wheel => diagram.scrollBy(-wheel.angleDelta.y / (root.roomy ? 40 : 60))

        PointerTip {
            at: Qt.point(pointer.mouseX, pointer.mouseY - 8)
            delay: 450
            objectName: "diagram/tip"
            text: diagram.describe(pointer.row)
        }
    }
    ScrollBar {
        id: bar

        anchors.right: parent.right
        height: root.height
        minimumSize: Math.min(0.5, 24 / height)
        objectName: "diagram/scroll"
        orientation: Qt.Vertical
        position: diagram.position
        size: diagram.extent

        onPositionChanged: {
            if (pressed)
                diagram.scrollTo(position);
        }
    }
    Note {
        anchors.centerIn: parent
        text: qsTr("Messages will appear here.")
        visible: diagram.count === 0
    }
}
