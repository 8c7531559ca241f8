pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

Card {
    id: root

    required property Comparison comparison
    required property int variant
    // It offers the other variants in its place.
    property bool chooses
    property bool opens

    signal chosen(int variant)
    signal openRequested

    RowLayout {
        id: heading

        height: 34
        spacing: 6
        width: root.width - 16
        x: 10

        VariantMark {
            variant: root.variant
        }
        Label {
            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(nameSize.advanceWidth) + 2
            elide: Text.ElideMiddle
            font: nameSize.font
            objectName: root.objectName + "/name"
            text: nameSize.text
        }
        Chooser {
            choices: root.comparison.names
            current: root.variant
            iconOnly: true
            menuWidth: 280
            objectName: root.objectName + "/chooser"
            small: true
            text: qsTr("Show another variant here")
            visible: root.chooses

            onChosen: index => root.chosen(index)
        }
        Note {
            objectName: root.objectName + "/trial"
            text: qsTr("trial at %1").arg(root.comparison.trialTimes[root.variant] ?? "")
            visible: root.comparison.trialTimes.length > 0 && root.width >= 420
        }
        Item {
            Layout.fillWidth: true
        }
        Note {
            objectName: root.objectName + "/summary"
            text: stage.summary
            visible: root.width >= 420
        }
        Chip {
            color: stage.stateFill
            ink: stage.stateColor
            objectName: root.objectName + "/state"
            text: stage.groupState
            visible: text !== ""
        }
        ToolButton {
            iconName: "enlarge"
            objectName: root.objectName + "/open"
            text: qsTr("Open in the sandbox")
            visible: root.opens

            onClicked: root.openRequested()
        }
    }
    TextMetrics {
        id: nameSize

        font.family: Theme.sans
        font.pixelSize: Theme.bodyText + 1
        font.weight: Font.Bold
        text: root.comparison.names[root.variant] ?? ""
    }
    CompactStage {
        id: stage

        Accessible.description: summary
        Accessible.name: nameSize.text
        Accessible.role: Accessible.Graphic
        comparison: root.comparison
        height: captionBar.y - y - 6
        objectName: root.objectName + "/picture"
        variant: root.variant
        width: root.width - 20
        x: 10
        y: heading.height

        TipArea {
            id: pointer

            // Naming the summary has it follow the run under a resting pointer.
            tip: containsMouse && stage.summary !== "" ? stage.describe(mouseX, mouseY) : ""
        }
    }
    Rectangle {
        id: captionBar

        color: Theme.captionFill
        height: 2 * Theme.bodyText + 16
        radius: 6
        width: root.width - 8
        x: 4
        y: root.height - height - 4

        NamedText {
            Accessible.name: text
            Accessible.role: Accessible.StaticText
            anchors.fill: parent
            anchors.leftMargin: 10
            anchors.rightMargin: 10
            color: Theme.captionText
            objectName: root.objectName + "/caption"
            pixelSize: Theme.bodyText
            source: Glossary.keepingWords(stage.caption)
        }
    }
}
