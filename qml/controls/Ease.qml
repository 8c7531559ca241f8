import QtQuick
import RebalanceLab

// For a Behavior: the one way in which things move.
NumberAnimation {
    duration: Theme.motion * 1.5
    easing.type: Easing.InOutCubic
}
