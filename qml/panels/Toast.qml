import QtQuick
import QtQuick.Layouts
import RebalanceLab

// A notice that goes away by itself.
Card {
    id: root

    property string text
    property bool undoable
    // In less than it needs, it takes two lines.
    property real room

    signal undoRequested

    border.color: Theme.accent
    color: Theme.accentFill
    implicitHeight: 38
    implicitWidth: Math.ceil(size.advanceWidth) + (undoable ? 116 : 58)
    visible: timer.running
    width: Math.min(implicitWidth, room)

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

        Label {
            Layout.fillWidth: true
            font.pixelSize: root.room < root.implicitWidth ? Theme.smallText : Theme.bodyText
            maximumLineCount: 2
            text: root.text
            wrapMode: Text.Wrap
        }
        Button {
            objectName: "undo"
            small: true
            text: qsTr("Undo")
            visible: root.undoable

            onClicked: {
                timer.stop();
                root.undoRequested();
            }
        }
        Button {
            flat: true
            iconName: "close"
            iconOnly: true
            small: true
            text: qsTr("Dismiss")

            onClicked: timer.stop()
        }
    }

    function show(message: string, canUndo: bool): void {
        text = message;
        undoable = canUndo;
        timer.restart();
    }

    function hide(): void {
        timer.stop();
    }
}
