import QtQuick
import RebalanceLab

// A member that exists only in the coordinator's mind.
Rectangle {
    id: root

    required property GhostView view

    border.color: Theme.outline
    color: "transparent"
    height: view.height
    objectName: "ghost"
    radius: height / 2
    y: view.y

    Ring {
        color: Theme.muted
        height: 18
        thickness: 3
        value: root.view.session
        width: 18
        x: 4
        y: 3
    }
    Note {
        elide: Text.ElideMiddle
        font.italic: true
        height: root.height
        text: root.view.text
        width: root.width - x - Theme.gap
        x: 28
    }
}
