pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// Says what went wrong, and what is safe all the same.
LazyDialog {
    id: root

    property string title
    property string cause
    property string comfort
    property bool offersSave
    property string closeText: offersSave ? qsTr("Cancel") : qsTr("Close")

    signal saveRequested

    Dialog {
        acceptText: root.offersSave ? qsTr("Save as…") : ""
        closeText: root.closeText
        implicitWidth: 620 * Theme.growth
        objectName: root.objectName
        title: root.title
        z: 2

        onSubmitted: {
            close();
            root.saveRequested();
        }

        DialogText {
            color: Theme.danger
            font.family: Theme.mono
            objectName: root.objectName + "/text"
            text: root.cause
        }
        DialogText {
            color: Theme.muted
            text: root.comfort
        }
    }

    function tell(text: string): void {
        cause = text;
        open();
    }
}
