import QtQuick
import RebalanceLab

// Shows "&File" as File with its F underlined, and still as plain text.
Label {
    id: root

    property string marked
    // Off for a user's text, in which & is only a character.
    property bool active: true
    readonly property int place: active ? marked.indexOf("&") : -1
    readonly property string letter: place < 0 ? "" : marked.charAt(place + 1)

    text: place < 0 ? marked : marked.replace("&", "")

    TextMetrics {
        id: before

        font: root.font
        text: root.marked.substring(0, root.place)
    }
    TextMetrics {
        id: own

        font: root.font
        text: root.letter
    }
    Rectangle {
        color: Qt.alpha(root.color, 0.55)
        height: 1
        visible: root.place >= 0
        width: Math.round(own.advanceWidth)
        x: Math.round(before.advanceWidth)
        y: Math.round(root.baselineOffset) + 2
    }
}
