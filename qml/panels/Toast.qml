import QtQuick
import QtQuick.Layouts
import RebalanceLab

// A notice that goes away by itself.
Card {
    id: root

    property string text
    property bool undoable
    // In less than it needs, it takes more lines.
    property real room

    signal undoRequested

    Accessible.name: text
    Accessible.role: Accessible.Notification
    border.color: Theme.accent
    color: Theme.accentFill
    implicitHeight: Math.max(38, label.implicitHeight + 6)
    implicitWidth: Math.ceil(size.advanceWidth) + 58 + (undoable ? undo.implicitWidth + 10 : 0)
    visible: timer.running
    width: Math.min(implicitWidth, room)

    // What it covers must not be clicked unseen.
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }
    Timer {
        id: timer

        interval: 8000
    }
    TextMetrics {
        id: size

        font.family: Theme.sans
        font.pixelSize: Theme.bodyText
        text: root.text
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 12
        anchors.rightMargin: 6

        Paragraph {
            id: label

            font.pixelSize: root.room < root.implicitWidth ? Theme.smallText : Theme.bodyText
            maximumLineCount: 4
            text: root.text
        }
        Button {
            id: undo

            objectName: "undo"
            small: true
            text: qsTr("Undo")
            visible: root.undoable

            onClicked: {
                timer.stop();
                root.undoRequested();
            }
        }
        ToolButton {
            iconName: "close"
            text: qsTr("Dismiss")

            onClicked: timer.stop()
        }
    }

    function show(message: string, canUndo: bool): void {
        text = message;
        undoable = canUndo;
        timer.restart();
        Announcer.announce(root);
    }

    function hide(): void {
        timer.stop();
    }
}
