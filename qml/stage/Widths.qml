import QtQuick
import RebalanceLab

// The stage's columns. Their widths follow its subject, and the logs get what the others leave.
QtObject {
    id: root

    required property Parts parts
    required property real usable
    // A panel lies over so much of the left side.
    property real covered
    property bool moves
    readonly property bool protocol: parts.lanes && parts.subject === "protocol"
    readonly property bool narrow: usable < 1120 * Theme.growth && (parts.lanes || parts.outcome)
    // With larger text in little room, these give way to the logs.
    readonly property real tightGrowth: (1 + Theme.growth) / 2
    readonly property real sideGrowth: narrow ? tightGrowth : Theme.growth
    // In less, the logs have no room for their offsets.
    readonly property real least: parts.coordinator ? 278 + 430 * tightGrowth + 230 * Theme.growth : 0

    readonly property real wantedCard: !narrow ? (parts.lanes ? (Theme.large ? 392 : 340) : 300 * Theme.growth) : parts.outcome ? 224 * tightGrowth : protocol && covered > 0 ? 214 : protocol ? 250 * Theme.growth : 256
    readonly property real wantedSide: parts.outcome ? Math.round((narrow ? 220 : 250) * sideGrowth) : parts.lanes ? Math.round((!narrow ? 216 : protocol && covered === 0 ? 216 : 190) * sideGrowth) : 0
    readonly property real wantedWires: !parts.groups ? 4 : !parts.lanes && !narrow ? 84 : Math.round(Math.max(74 * Theme.growth, Math.min(130, (usable - 1100) * 0.2 + 60)))
    readonly property real leastLane: Math.round(Math.max(180 * sideGrowth, Math.min(270, usable * 0.145)))
    // Where the logs can keep their records, they do; otherwise they keep only their names.
    readonly property real spare: usable - wantedCard - wantedSide - wantedWires - 2 * Theme.gap
    readonly property real longLane: Math.min(spare - Math.max(84 * Theme.growth, covered - wantedWires), spare >= 560 * Theme.growth ? Math.min(560, spare - 236 * Theme.growth) : spare)

    property real card: wantedCard
    property real side: wantedSide
    property real wires: wantedWires
    property real lane: parts.outcome ? Theme.gap : !parts.lanes ? 0 : protocol ? Math.max(leastLane, longLane) : leastLane
    property real producers: protocol || usable < (parts.lanes || parts.outcome ? 1230 * Theme.growth : parts.groups ? 860 : 0) ? 0 : Theme.large ? 92 : 80
    property real grouped: parts.groups ? 1 : 0

    readonly property real box: Math.round(card) + Math.round(lane) + Math.round(side) + 2 * Theme.gap
    readonly property real boxX: usable - Math.round(box * grouped)
    readonly property real logX: Math.round(producers)
    readonly property real logs: boxX - Math.round(wires) - logX

    Behavior on card { enabled: root.moves; Ease {} }
    Behavior on side { enabled: root.moves; Ease {} }
    Behavior on wires { enabled: root.moves; Ease {} }
    Behavior on lane { enabled: root.moves; Ease {} }
    Behavior on producers { enabled: root.moves; Ease {} }
    Behavior on grouped { enabled: root.moves; Ease {} }
}
