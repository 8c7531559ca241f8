import QtQuick
import RebalanceLab

Card {
    id: root

    required property PartitionView view
    required property real wireWidth
    // The stub from the producers' line.
    required property real feederWidth
    readonly property bool slim: height < 30

    Accessible.name: view.tip
    Accessible.role: Accessible.StaticText
    height: view.height
    objectName: view.label
    radius: slim ? 4 : Theme.radius
    y: view.y

    Rectangle {
        anchors.right: parent.left
        anchors.verticalCenter: parent.verticalCenter
        color: root.view.fresh ? Theme.accent : Theme.border
        height: root.view.fresh ? 4 : 2
        visible: root.view.fed
        width: root.feederWidth
    }
    Label {
        font.pixelSize: root.slim ? Theme.smallText : Theme.bodyText
        font.weight: Font.Bold
        height: root.height
        text: root.view.label
        x: 10
    }
    LogStrip {
        height: root.height
        view: root.view
        width: root.width - x - lag.width - 6
        x: Theme.large ? 40 : 34
    }
    Label {
        id: lag

        anchors.right: parent.right
        anchors.rightMargin: 9
        elide: Text.ElideNone
        font.family: Theme.mono
        font.pixelSize: root.slim ? Theme.smallText : Theme.bodyText + 1
        font.weight: Font.DemiBold
        height: root.height
        horizontalAlignment: Text.AlignRight
        text: root.view.lag
        width: Theme.large ? 42 : 37
    }
    Chip {
        anchors.verticalCenter: parent.verticalCenter
        color: Theme.rebalancingFill
        height: Math.min(18, root.height)
        ink: Theme.rebalancing
        text: root.view.tag
        visible: text !== ""
        width: Math.min(implicitWidth, root.wireWidth - 6)
        x: root.width + 4
    }
    HoverHandler {
        id: hover
    }
    Tip {
        shown: hover.hovered
        text: shown ? root.view.tip : ""
    }
}
