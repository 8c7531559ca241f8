import QtQuick
import RebalanceLab

// A count with the shape and colour of its fate: duplicated, lost or skipped. It hides without a count.
Row {
    id: root

    required property string fate
    required property string text
    readonly property color ink: fate === "duplicated" ? Theme.duplicate : fate === "lost" ? Theme.danger : Theme.muted

    spacing: 3
    visible: text !== ""

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        color: root.ink
        height: 12
        name: root.fate
        width: 12
    }
    Note {
        color: root.ink
        font.weight: Font.DemiBold
        text: root.text
    }
}
