pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// What to choose, and the two ways to take that away.
Card {
    id: root

    required property Decision decision

    color: Theme.accentFill
    implicitHeight: Math.max(words.implicitHeight, buttons.height) + 12
    objectName: "verdict"

    Paragraph {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        color: root.decision.verdict === "" ? Theme.muted : Theme.text
        font.weight: Font.Medium
        objectName: "verdict/text"
        text: root.decision.verdict || qsTr("The verdict comes when all runs are scored.")
        width: buttons.x - x - Theme.gap
        x: Theme.margin
    }
    Column {
        id: buttons

        anchors.verticalCenter: parent.verticalCenter
        enabled: root.decision.verdict !== ""
        spacing: 3
        x: root.width - width - 6

        Chooser {
            id: copy

            choices: root.decision.names
            current: root.decision.choice
            implicitHeight: 24
            menuWidth: 300
            objectName: "verdict/copyConfig"
            small: true
            text: qsTr("Copy config")
            tip: qsTr("Only the changes, ready to paste")
            width: Math.max(implicitWidth, page.implicitWidth)

            onChosen: index => root.decision.copyConfig(index)
        }
        Button {
            id: page

            enabled: root.decision.settled
            implicitHeight: 24
            objectName: "verdict/savePage"
            small: true
            text: qsTr("Save as one page")
            width: copy.width

            onClicked: root.decision.browse()
        }
    }
}
