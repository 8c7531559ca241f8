import QtQuick
import RebalanceLab

// Says what the term under the pointer means.
Item {
    id: root

    required property string link

    anchors.fill: parent

    HoverHandler {
        id: hover

        cursorShape: root.link === "" ? Qt.ArrowCursor : Qt.PointingHandCursor
    }
    Tip {
        shown: hover.hovered
        text: Glossary.meaningOf(root.link)
    }
}
