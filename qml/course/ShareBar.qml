import QtQuick
import RebalanceLab

Rectangle {
    id: root

    required property real share

    color: Theme.border
    implicitHeight: 6
    radius: height / 2

    Rectangle {
        color: Theme.accent
        height: root.height
        radius: root.radius
        width: root.share > 0 ? Math.max(height, root.width * root.share) : 0
    }
}
