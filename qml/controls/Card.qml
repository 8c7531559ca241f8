import QtQuick
import RebalanceLab

Rectangle {
    border.color: Theme.border
    color: Theme.surface
    radius: Theme.radius
}
