import QtQuick
import RebalanceLab

// How much of something is done, or left.
Rectangle {
    id: root

    required property real share
    property color ink: Theme.accent
    // The length that any share has at least.
    property real least

    color: Theme.border
    implicitHeight: 6
    radius: height / 2

    Rectangle {
        color: root.ink
        height: root.height
        radius: root.radius
        width: root.share > 0 ? Math.max(root.least, root.width * root.share) : 0
    }
}
