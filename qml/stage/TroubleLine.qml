import QtQuick
import RebalanceLab

// Stands above the map that is its parent, and names what is wrong there.
Note {
    required property bool troubled

    color: troubled ? Theme.text : Theme.muted
    font.weight: troubled ? Font.Bold : Font.Normal
    height: 20
    width: parent.width - x
    x: 2
    y: -height - 1
}
