pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// Built only while it is wanted, as the stage has dozens of them.
When {
    id: root

    property string text
    property bool shown

    active: shown && text !== "" && !Theme.quiet

    Item {
        anchors.fill: parent

        T.ToolTip {
            id: tip

            delay: 500
            implicitHeight: implicitContentHeight + 2 * padding
            implicitWidth: Math.min(460, implicitContentWidth + 2 * padding)
            margins: Theme.gap
            padding: Theme.gap
            text: root.text
            visible: true
            y: parent.height + 6

            background: Rectangle {
                border.color: Theme.outline
                color: Theme.captionFill
                radius: 6
            }
            contentItem: Note {
                color: Theme.captionText
                lineHeight: 1.2
                text: tip.text
                wrapMode: Text.Wrap
            }
        }
    }
}
