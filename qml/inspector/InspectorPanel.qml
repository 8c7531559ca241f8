pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

Rectangle {
    id: root

    required property Inspector inspector

    color: Theme.surface
    objectName: "inspector"

    // It may lie over the stage, which must then not get the pointer.
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }
    HoverHandler {
        blocking: true
    }
    Rule {
        height: root.height
    }
    RowLayout {
        id: heading

        height: 40
        spacing: 2
        width: root.width - x - 6
        x: root.inspector.canGoBack ? 6 : Theme.margin + 2

        ToolButton {
            iconName: "back"
            objectName: "inspector/back"
            text: qsTr("Back")
            visible: root.inspector.canGoBack

            onClicked: root.inspector.goBack()
        }
        Heading {
            Layout.fillWidth: true
            font.pixelSize: Theme.titleText
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.smallText
            objectName: "inspector/title"
            text: root.inspector.title
        }
        ToolButton {
            iconName: "close"
            objectName: "inspector/close"
            text: qsTr("Close the inspector (I)")

            onClicked: root.inspector.open = false
        }
    }
    Page {
        id: page

        anchors.fill: parent
        anchors.topMargin: heading.height - 6

        Column {
            Layout.fillWidth: true
            Layout.topMargin: -8

            Repeater {
                model: root.inspector.lines

                InspectorLine {
                    required property int index

                    objectName: "inspector/line"
                    width: page.width - 2 * (Theme.margin + 2)

                    onActivated: root.inspector.activate(index)
                }
            }
        }
    }
    Connections {
        function onSubjectChanged(): void {
            page.contentY = 0;
        }

        target: root.inspector
    }
}
