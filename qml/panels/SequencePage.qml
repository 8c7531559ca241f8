pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

PanelPage {
    id: root

    required property Lab lab

    tools: [
        Button {
            checked: rows.unfolded
            flat: !checked
            objectName: "unfold"
            small: true
            text: qsTr("Heartbeats")
            tip: checked ? qsTr("Fold the routine heartbeats and commits") : qsTr("Unfold the routine heartbeats and commits")

            onClicked: rows.unfolded = !rows.unfolded
        },
        PopupButton {
            checked: rows.filtered
            flat: true
            iconName: "filter"
            iconOnly: true
            objectName: "filter"
            small: true
            text: qsTr("Filter by message type and member")

            popup: SequenceFilterSheet {
                diagram: rows
                x: 56 - width
                y: -height - 4
            }
        }
    ]

    SequenceDiagram {
        id: rows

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
            visible: rows.activeFocus
        }
    }
    TipArea {
        // The position is named so that this follows scrolling too.
        readonly property int row: containsMouse && rows.position >= 0 ? rows.rowAt(mouseY) : -1

        cursorShape: row >= 0 ? Qt.PointingHandCursor : Qt.ArrowCursor
        delay: 450
        tip: rows.describe(row)
        tipName: "diagram/tip"
        tipY: mouseY - 8

        onClicked: mouse => rows.pick(rows.rowAt(mouse.y))
        onRowChanged: rows.hover(row)
        onWheel: wheel => rows.scrollBy(-wheel.angleDelta.y / (root.roomy ? 40 : 60))
    }
    ScrollBar {
        anchors.right: parent.right
        height: root.height
        minimumSize: Math.min(0.5, 24 / height)
        objectName: "diagram/scroll"
        orientation: Qt.Vertical
        position: rows.position
        size: rows.extent

        onPositionChanged: {
            if (pressed)
                rows.scrollTo(position);
        }
    }
    Note {
        anchors.centerIn: parent
        text: qsTr("Messages will appear here.")
        visible: rows.count === 0
    }
}
