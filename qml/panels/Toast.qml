import QtQuick
import QtQuick.Layouts
import RebalanceLab

// A notice that goes away by itself.
Card {
    id: root

    property string text
    property bool undoable

    signal undoRequested

    border.color: Theme.accent
    color: Theme.accentFill
    implicitHeight: 38
    implicitWidth: row.implicitWidth + 18
    visible: timer.running

    Timer {
        id: timer

        interval: 8000
    }
    RowLayout {
        id: row

        anchors.fill: parent
        anchors.leftMargin: 12
        anchors.rightMargin: 6

        Label {
            Layout.fillWidth: true
            text: root.text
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
