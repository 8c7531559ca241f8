pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// A card's middle line: its partitions and its member id, or the exception that it met.
Item {
    id: root

    required property ConsumerView view
    property bool identified: true
    // Chips or nothing.
    property bool brief
    // Of strings, as for Chooser.
    readonly property var coming: view.coming
    readonly property var leaving: view.leaving
    readonly property real room: width - (memberId.visible ? memberId.width + Theme.gap : 0)
    readonly property real chipWidth: Math.max(28, 14 + 7.2 * Theme.growth * view.longestPartition)
    readonly property int fitting: Math.floor((room + 3) / (chipWidth + 3))
    // The last place goes to "+3" when they do not all fit.
    readonly property int chips: view.partitionCount <= fitting ? view.partitionCount : Math.floor((room - 26) / (chipWidth + 3))

    implicitHeight: 18

    Row {
        spacing: 3
        visible: root.view.problem === "" && (!root.brief || root.chips > 0)

        Repeater {
            model: Math.max(0, root.chips)

            Chip {
                id: chip

                required property int index
                // Hollow for what it is yet to get, and struck through for what it has to give up.
                readonly property bool coming: root.coming.includes(text)

                border.color: root.view.believed ? Theme.outline : root.view.color
                color: coming ? Theme.surface : root.view.color
                ink: coming ? root.view.color : Theme.inverse
                radius: 5
                text: root.view.partitions[index] ?? ""
                width: Math.min(implicitWidth, root.chipWidth)

                Rectangle {
                    anchors.centerIn: parent
                    color: Theme.inverse
                    height: 2
                    visible: root.leaving.includes(chip.text)
                    width: chip.width - 6
                }
            }
        }
        Note {
            height: 18
            text: root.view.partitionCount === 0 ? (root.view.untold ? qsTr("none in the log") : qsTr("no partitions")) : root.chips <= 0 ? qsTr("partitions: %1").arg(root.view.partitionCount) : "+" + (root.view.partitionCount - root.chips)
            visible: root.view.partitionCount === 0 || root.view.partitionCount > root.chips
        }
    }
    Note {
        id: memberId

        anchors.right: parent.right
        elide: Text.ElideLeft
        font.family: Theme.mono
        height: 18
        objectName: root.view.name + "/memberId"
        text: root.view.memberId
        // The coordinator's card has it too, so it gives way to a few partitions with long names.
        visible: root.view.problem === "" && root.identified && (root.view.longestPartition <= 3 || root.width > 240)
        width: Math.min(implicitWidth, root.width * (root.view.partitionCount > 2 ? 0.4 : 0.5))
    }
    Note {
        anchors.fill: parent
        color: Theme.danger
        font.weight: Font.DemiBold
        objectName: root.view.name + "/problem"
        text: wholeProblem.advanceWidth <= root.width ? root.view.problem : root.view.problem.replace("Exception", "")
        visible: !root.brief
    }
    TextMetrics {
        id: wholeProblem

        font.family: Theme.sans
        font.pixelSize: Theme.smallText
        font.weight: Font.DemiBold
        text: root.view.problem
    }
}
