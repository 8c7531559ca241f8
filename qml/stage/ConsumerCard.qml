pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// Three lines when there is room, then two, then one. A tall one has its notes too.
Card {
    id: root

    required property ConsumerView view
    required property Sandbox sandbox
    required property Parts parts
    readonly property int lines: height >= 70 ? 3 : height >= 48 ? 2 : 1
    // Without its buttons, a card has a line to spare.
    readonly property bool bare: !parts.controls && lines > 1
    readonly property real textX: avatar.x + avatar.width + (lines === 1 ? 5 : 9)
    readonly property real noteLine: Theme.smallText + 3
    readonly property int noteLines: Math.max(0, Math.min(2, Math.floor((height - (bare ? 56 : 88)) / noteLine)))
    readonly property real air: Math.floor((height - noteLines * noteLine - (bare ? 36 : [0, 24, 42, 60][lines])) / (bare ? 3 : lines + 1))

    signal settingsRequested
    signal picked

    Accessible.name: view.name + ", " + view.status
    Accessible.role: Accessible.Grouping
    border.color: view.highlighted ? view.color : Theme.border
    border.width: view.highlighted ? 2 : 1
    color: view.running ? Theme.surface : Theme.background
    objectName: view.name

    TapHandler {
        onTapped: root.picked()
    }
    // Ties it to the card above, as they are one process.
    Rectangle {
        color: Theme.outline
        height: 14
        radius: 2
        visible: root.view.linked
        width: 5
        x: avatar.x + avatar.width / 2 - 2
        y: root.height > 38 ? -10 : -8
    }
    Avatar {
        id: avatar

        anchors.verticalCenter: parent.verticalCenter
        height: Math.min(root.width < 240 ? 44 : root.width < 300 ? 50 : Theme.large ? 70 : 58, root.height - (root.lines === 1 ? 2 : 8))
        objectName: root.view.name + "/rings"
        timed: root.parts.rings
        view: root.view
        width: height
        x: root.lines === 1 ? 3 : 8
    }
    TextMetrics {
        id: leastStatus

        font.family: Theme.sans
        font.pixelSize: Theme.smallText
        font.weight: Font.DemiBold
        text: root.view.badge === "" ? "" : root.view.status
    }
    RowLayout {
        id: heading

        height: root.lines === 1 ? root.height : 18
        spacing: 4
        width: (root.lines === 1 ? actions.x - 3 : root.width - Theme.gap) - x
        x: root.textX
        y: root.lines === 1 ? 0 : root.air

        Heading {
            Layout.maximumWidth: heading.width * 0.38
            color: root.view.color
            elide: Text.ElideMiddle
            font.pixelSize: root.lines === 1 ? Theme.smallText : Theme.bodyText
            text: root.view.name
            visible: text !== root.view.initials
        }
        Strong {
            id: status

            Layout.fillWidth: true
            color: root.view.statusColor
            font.pixelSize: root.lines === 1 ? Theme.smallText : Theme.bodyText
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.smallText
            objectName: root.view.name + "/status"
            text: root.view.status
        }
        Chip {
            id: badge

            text: root.view.badge
            // What it is doing matters more.
            visible: text !== "" && root.view.speaks === "" && leastStatus.advanceWidth + badge.implicitWidth + 6 <= heading.width && root.parts.coordinator && (root.lines > 1 || root.width > 300)
        }
        Chip {
            color: root.view.classic ? Theme.rebalancingFill : Theme.stableFill
            ink: root.view.classic ? Theme.rebalancing : Theme.stable
            objectName: root.view.name + "/speaks"
            text: root.view.speaks
            visible: text !== ""
        }
    }
    Holdings {
        id: holdings

        // Without a line of their own, its partitions follow its status.
        brief: root.lines < 3 && !root.bare
        identified: root.parts.lanes && !brief
        view: root.view
        visible: root.lines > 1
        width: (brief ? heading.x + status.x + status.width : root.width - Theme.gap) - x
        x: root.textX + (brief ? status.x + Math.ceil(status.contentWidth) + 8 : 0)
        y: heading.y + (brief ? 0 : heading.height + root.air)
    }
    Note {
        lineHeight: root.noteLine
        lineHeightMode: Text.FixedHeight
        maximumLineCount: root.noteLines
        objectName: root.view.name + "/notes"
        text: root.view.notes
        visible: root.noteLines > 0
        width: holdings.width + 4
        wrapMode: Text.Wrap
        x: root.textX
        y: holdings.y + holdings.height + 3
    }
    ConsumerActions {
        id: actions

        compact: root.lines === 1 || root.width < 300 || root.parts.statics && root.width - root.textX < 137 + 125 * Theme.growth
        sandbox: root.sandbox
        staticLabel: root.lines > 1 && root.width >= 245
        staticShown: root.parts.statics && !root.view.share && (root.lines > 1 || root.width > 245)
        view: root.view
        visible: root.parts.controls
        width: root.lines === 1 ? implicitWidth : root.width - root.textX - 4
        x: root.width - width - 4
        y: root.lines === 1 ? (root.height - height) / 2 : root.height - height - root.air

        onInspectRequested: root.picked()
        onSettingsRequested: root.settingsRequested()
    }
}
