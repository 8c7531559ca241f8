import QtQuick
import RebalanceLab

// The consumer's name inside its two timeouts: the session outside, the poll interval inside.
Item {
    id: root

    required property ConsumerView view
    // Otherwise it is a plain circle.
    property bool timed: true
    readonly property real thickness: width >= 44 ? 4 : 2.5

    Ring {
        anchors.fill: parent
        color: root.view.running ? root.view.color : root.view.statusColor
        thickness: root.thickness
        value: root.timed ? root.view.session : root.view.running ? 1 : 0
    }
    Ring {
        anchors.fill: parent
        anchors.margins: root.thickness + 1.5
        color: root.view.hung ? Theme.danger : Theme.outline
        thickness: root.thickness - 1
        value: root.view.poll
        visible: root.width >= 34 && root.timed
    }
    Heading {
        anchors.centerIn: parent
        color: root.view.color
        font.letterSpacing: text.length > 2 ? -1 : 0
        font.pixelSize: root.width >= 50 && text.length < 3 ? Theme.titleText - 1 : Theme.smallText
        text: root.view.initials
    }
    HoverHandler {
        id: hover
    }
    Tip {
        shown: hover.hovered && root.timed
        text: shown ? root.view.tip : ""
    }
}
