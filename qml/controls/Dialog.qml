import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RebalanceLab

// A modal sheet with a title, its content, an error line and its buttons.
T.Popup {
    id: root

    default property alias content: body.data
    property string title
    property string error
    // Without one, the dialog only informs.
    property string acceptText

    signal submitted

    anchors.centerIn: parent
    focus: true
    implicitHeight: implicitContentHeight + 2 * padding
    implicitWidth: 420 * Theme.growth
    modal: true
    padding: 22
    parent: T.Overlay.overlay

    onAboutToShow: error = ""

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Card {
        radius: 12
    }
    contentData: ColumnLayout {
        spacing: Theme.margin
        width: root.availableWidth

        focus: true

        Keys.onEnterPressed: root.submit()
        Keys.onReturnPressed: root.submit()

        Label {
            Layout.fillWidth: true
            font.pixelSize: Theme.titleText + 2
            font.weight: Font.Bold
            text: root.title
        }
        ColumnLayout {
            id: body

            spacing: 10
        }
        ErrorText {
            Layout.fillWidth: true
            objectName: root.objectName + "/error"
            text: root.error
        }
        RowLayout {
            Layout.alignment: Qt.AlignRight
            spacing: Theme.gap

            Button {
                objectName: root.objectName + "/close"
                text: root.acceptText === "" ? qsTr("Close") : qsTr("Cancel")

                onClicked: root.close()
            }
            Button {
                objectName: root.objectName + "/accept"
                primary: true
                text: root.acceptText
                visible: root.acceptText !== ""

                onClicked: root.submit()
            }
        }
    }

    function submit(): void {
        if (acceptText === "")
            close();
        else
            submitted();
    }

    // Closes, unless there is an error to show.
    function finish(problem: string): void {
        error = problem;
        if (problem === "")
            close();
    }
}
