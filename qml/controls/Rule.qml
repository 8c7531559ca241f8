import QtQuick
import RebalanceLab

// A hairline, along whichever side is given a length.
Rectangle {
    color: Theme.border
    implicitHeight: 1
    implicitWidth: 1
}
