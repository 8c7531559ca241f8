import QtQuick
import RebalanceLab

// A hairline under the pointer, through all that shares the axis.
Rectangle {
    required property TimeArea area

    color: Theme.muted
    height: parent.height
    visible: area.pointing
    width: 1
    x: Math.round(area.mouseX)
}
