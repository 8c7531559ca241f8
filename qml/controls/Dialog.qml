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
    property bool acceptEnabled: true
    // A second way on, such as "Don't save".
    property string otherText
    property string closeText: acceptText === "" ? qsTr("Close") : qsTr("Cancel")
    // The height that the content can have before it scrolls.
    readonly property real room: (parent?.height ?? 600) - 2 * padding - 24 - heading.height - buttons.height - 2 * Theme.margin

    signal submitted
    signal otherChosen

    anchors.centerIn: parent
    focus: true
    implicitHeight: implicitContentHeight + 2 * padding
    implicitWidth: 420 * Theme.growth
    modal: true
    padding: 22
    parent: T.Overlay.overlay
    width: Math.min(implicitWidth, (parent?.width ?? 1024) - 24)

    onAboutToShow: error = ""

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Card {
        radius: 12
    }
    contentData: ColumnLayout {
        Accessible.name: root.title
        Accessible.role: Accessible.Dialog
        spacing: Theme.margin
        width: root.availableWidth

        focus: true

        Keys.onDownPressed: scroller.scrollTo(scroller.contentY + 60)
        Keys.onUpPressed: scroller.scrollTo(scroller.contentY - 60)
        Keys.onEnterPressed: root.submit()
        Keys.onReturnPressed: root.submit()

        Heading {
            id: heading

            Layout.fillWidth: true
            font.pixelSize: Theme.titleText + 2
            text: root.title
        }
        Scroller {
            id: scroller

            readonly property Item focused: Window.activeFocusItem

            Layout.fillWidth: true
            bar.visible: interactive
            clip: interactive
            contentHeight: body.implicitHeight
            implicitHeight: Math.min(contentHeight, root.room - (root.error === "" ? 0 : 50))
            interactive: contentHeight > implicitHeight

            // Tab may reach a control that is scrolled out of view.
            onFocusedChanged: {
                if (interactive && focused && root.opened) {
                    const top = focused.mapToItem(body, 0, 0).y;
                    scrollTo(Math.min(top - 8, Math.max(contentY, top + focused.height + 8 - height)));
                }
            }

            ColumnLayout {
                id: body

                spacing: 10
                width: scroller.width
            }

            function scrollTo(top: real): void {
                contentY = Math.max(0, Math.min(top, contentHeight - height));
            }
        }
        ErrorText {
            objectName: root.objectName + "/error"
            text: root.error
        }
        RowLayout {
            id: buttons

            Layout.alignment: Qt.AlignRight
            spacing: Theme.gap

            Button {
                objectName: root.objectName + "/close"
                text: root.closeText

                onClicked: root.close()
            }
            Button {
                objectName: root.objectName + "/other"
                text: root.otherText
                visible: root.otherText !== ""

                onClicked: {
                    InputMethod.commit();
                    root.otherChosen();
                }
            }
            Button {
                enabled: root.acceptEnabled
                objectName: root.objectName + "/accept"
                primary: true
                text: root.acceptText
                visible: root.acceptText !== ""

                onClicked: root.submit()
            }
        }
    }

    function submit(): void {
        // The last Korean syllable of a field is still being composed.
        InputMethod.commit();
        if (acceptText === "")
            close();
        else if (acceptEnabled)
            submitted();
    }

    // Closes, unless there is an error to show.
    function finish(problem: string): void {
        error = problem;
        if (problem === "")
            close();
    }
}
