import QtQuick
import RebalanceLab

NamedRow {
    id: root

    Accessible.description: detail

    Keys.onDeletePressed: removeRequested()
    Keys.onEnterPressed: clicked()
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        border.color: Theme.accent
        border.width: root.activeFocus ? 2 : 0
        color: root.hovered ? Theme.sunken : "transparent"
        radius: 6
    }
}
