import QtQuick
import RebalanceLab

Card {
    id: root

    required property PartitionView view
    required property Parts parts
    required property real wireWidth
    // The stub from the producers' line.
    required property real feederWidth
    readonly property bool slim: height < 30

    // With a negative offset for the partition itself.
    signal picked(real offset)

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
    Heading {
        font.pixelSize: root.slim ? Theme.smallText : Theme.bodyText
        height: root.height - (broker.visible ? 16 : 0)
        text: root.view.label
        x: 10
    }
    Note {
        id: broker

        text: root.view.broker
        visible: root.height >= 40 && text !== "" && root.parts.brokers
        x: 10
        y: root.height / 2 + 1
    }
    // Records soon scroll out of the strip, so their fates are counted in front of it.
    Grid {
        id: fates

        readonly property int count: (root.view.duplicated !== "") + (root.view.lost !== "") + (root.view.skipped !== "")

        anchors.verticalCenter: parent.verticalCenter
        columnSpacing: 5
        columns: root.height >= count * 15 * Theme.growth ? 1 : 3
        x: Theme.large ? 43 : 37

        FateCount {
            fate: "duplicated"
            objectName: root.view.label + "/duplicated"
            text: root.view.duplicated
        }
        FateCount {
            fate: "lost"
            objectName: root.view.label + "/lost"
            text: root.view.lost
        }
        FateCount {
            fate: "skipped"
            objectName: root.view.label + "/skipped"
            text: root.view.skipped
        }
    }
    LogStrip {
        id: strip

        height: root.height
        marked: root.parts.offsets
        view: root.view
        visible: root.view.instead === ""
        width: root.width - x - (lag.visible ? lag.width : 0) - 6
        x: fates.x - 3 + (fates.count > 0 ? Math.max(42, fates.width) : 0)
    }
    Note {
        height: root.height
        text: root.view.instead
        width: strip.width - 12
        x: strip.x + 12
    }
    Strong {
        id: lag

        anchors.right: parent.right
        anchors.rightMargin: 9
        elide: Text.ElideNone
        font.family: Theme.mono
        font.pixelSize: root.slim ? Theme.smallText : Theme.bodyText + 1
        height: root.height
        horizontalAlignment: Text.AlignRight
        text: root.view.lag
        visible: root.parts.offsets
        width: Theme.large ? 42 : 37
    }
    Chip {
        anchors.verticalCenter: parent.verticalCenter
        color: root.view.alarming ? Theme.dangerFill : Theme.rebalancingFill
        height: Math.min(18, root.height)
        ink: root.view.alarming ? Theme.danger : Theme.rebalancing
        objectName: root.view.label + "/tag"
        text: root.view.tag
        visible: text !== "" && root.parts.groups
        width: Math.min(implicitWidth, root.wireWidth - 6)
        x: root.width + 4
    }
    KeyTarget {
        objectName: root.view.name
        text: qsTr("Inspect %1").arg(root.view.name)

        onTriggered: root.picked(-1)
    }
    TapHandler {
        onTapped: event => root.picked(strip.offsetAt(event.position.x - strip.x, event.position.y))
    }
    HoverHandler {
        id: hover

        cursorShape: Qt.PointingHandCursor
    }
    Tip {
        shown: hover.hovered && root.parts.offsets
        text: shown ? root.view.tip : ""
    }
}
