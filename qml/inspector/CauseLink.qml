import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// One link in a chain of causes. A click goes to its moment.
T.AbstractButton {
    id: root

    required property LineView view

    Accessible.name: view.label
    focusPolicy: Qt.TabFocus
    height: words.height + 10
    hoverEnabled: true
    objectName: "cause/" + view.label

    background: Rectangle {
        color: root.view.current || root.hovered ? Theme.accentFill : "transparent"
        radius: 6

        FocusRing {
            visible: root.visualFocus
        }
    }

    Rectangle {
        color: Theme.outline
        height: root.height - 8
        visible: root.view.continues
        width: 2
        x: 8
        y: 17
        z: 1
    }
    Rectangle {
        border.color: root.view.color
        border.width: 2
        color: root.view.continues ? Theme.surface : root.view.color
        height: 10
        radius: 5
        width: 10
        x: 4
        y: 8
        z: 1
    }
    Column {
        id: words

        width: root.width - x - 2
        x: 22
        y: 4

        Paragraph {
            color: root.view.color
            font.pixelSize: Theme.bodyText - 1
            font.weight: Font.DemiBold
            text: root.view.label
            width: words.width
        }
        Remark {
            font.family: Theme.mono
            // A long setting may break after any dot.
            text: root.view.value + (root.view.other === "" ? "" : "  " + root.view.other.replace(/\./g, ".\u200b"))
            width: words.width
        }
    }
}
