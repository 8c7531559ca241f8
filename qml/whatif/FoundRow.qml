pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// One setup of a search, with the worst that it meets.
Item {
    id: root

    // Maps of text, aside and best. The first is its name.
    required property var cells
    required property bool isHeading
    readonly property real cellWidth: 92 * Theme.growth

    signal played

    implicitHeight: Math.max(title.implicitHeight + 10, 34)

    Rule {
        visible: !root.isHeading
        width: root.width
    }
    Paragraph {
        id: title

        anchors.verticalCenter: parent.verticalCenter
        color: root.isHeading ? Theme.muted : root.cells[0].best ? Theme.stable : Theme.text
        font.weight: root.cells[0].best ? Font.Bold : Font.Normal
        text: (root.cells[0].best ? "✓ " : "") + root.cells[0].text
        width: figures.x - Theme.gap
    }
    Row {
        id: figures

        x: root.width - width - 112 * Theme.growth

        Repeater {
            model: root.cells.slice(1)

            Label {
                required property var modelData

                color: root.isHeading ? Theme.muted : modelData.aside === "" ? Theme.text : Theme.danger
                font.weight: modelData.aside === "" ? Font.Normal : Font.Bold
                height: root.height
                horizontalAlignment: Text.AlignRight
                text: modelData.text + (modelData.aside === "" ? "" : " !")
                width: root.cellWidth
            }
        }
    }
    Button {
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        implicitHeight: 26
        objectName: root.objectName + "/play"
        primary: root.isHeading
        small: true
        text: root.isHeading ? qsTr("Compare all") : qsTr("Play")

        onClicked: root.played()
    }
}
