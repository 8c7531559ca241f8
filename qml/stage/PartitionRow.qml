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
    readonly property bool folded: width < 170
    // Its name and its lag stand above it, and leave the log the whole width.
    readonly property real heading: height >= 170 && !folded ? 32 : 0
    // Its overview names the fates, which then need no counts in front.
    readonly property bool worded: height >= 96 && !folded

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
        font.pixelSize: root.slim ? Theme.smallText : root.heading > 0 ? Theme.titleText : Theme.bodyText
        height: root.heading > 0 ? root.heading + 6 : root.height - (broker.visible ? 16 : 0)
        text: root.view.label
        x: 10
    }
    Note {
        id: broker

        text: root.view.broker
        visible: root.height >= 40 && text !== "" && root.parts.brokers
        x: root.heading > 0 ? 48 : 10
        y: root.heading > 0 ? 12 : root.height / 2 + 1
    }
    // Records soon scroll out of the strip, so their fates are counted in front of it.
    Grid {
        id: fates

        readonly property int count: visible ? (root.view.duplicated !== "") + (root.view.lost !== "") + (root.view.skipped !== "") : 0

        anchors.verticalCenter: parent.verticalCenter
        columnSpacing: 5
        columns: root.height >= count * 15 * Theme.growth ? 1 : 3
        visible: !root.worded && !root.folded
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

        height: root.height - y
        marked: root.parts.offsets
        view: root.view
        visible: root.view.instead === "" && !root.folded
        width: root.width - x - (lag.visible && root.heading === 0 ? lag.width : 0) - 6
        x: root.heading > 0 ? 6 : fates.x - 3 + (fates.count > 0 ? Math.max(42, fates.width) : 0)
        y: root.heading
    }
    Note {
        height: root.height
        text: root.view.instead
        visible: !root.folded
        width: strip.width - 12
        x: strip.x + 12
    }
    Strong {
        id: lag

        anchors.right: parent.right
        anchors.rightMargin: 9
        color: root.view.behind ? Theme.rebalancing : Theme.text
        elide: Text.ElideNone
        font.family: Theme.mono
        font.pixelSize: root.slim ? Theme.smallText : Theme.bodyText + 1
        height: root.heading > 0 ? root.heading + 6 : root.height
        horizontalAlignment: Text.AlignRight
        text: root.view.lag
        visible: root.parts.offsets
        width: Theme.large ? 42 : 37

        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.rebalancingFill
            height: Math.min(root.height - 2, 26)
            radius: 5
            visible: root.view.behind
            width: lag.contentWidth + 8
            x: lag.width - width + 4
            z: -1
        }
    }
    Note {
        text: qsTr("lag")
        visible: root.folded && lag.visible && root.height >= 56 && root.view.lag !== ""
        x: root.width - width - 9
        y: root.height / 2 + 8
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
        onTapped: event => root.picked(strip.offsetAt(event.position.x - strip.x, event.position.y - strip.y))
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
