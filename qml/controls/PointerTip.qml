import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// Says at once what is under the pointer, and keeps out of its way. The first line is its heading.
T.ToolTip {
    id: root

    property point at

    closePolicy: T.Popup.NoAutoClose
    enabled: false
    implicitHeight: lines.implicitHeight + 2 * padding
    implicitWidth: lines.width + 2 * padding
    margins: 4
    padding: Theme.gap
    visible: text !== "" && !Theme.quiet
    x: at.x > parent.width / 2 ? at.x - implicitWidth - 14 : at.x + 14
    y: at.y - implicitHeight - 12

    background: Rectangle {
        border.color: Theme.outline
        color: Theme.captionFill
        radius: 6
    }
    contentData: Column {
        id: lines

        spacing: 3
        width: Math.min(420 * Theme.growth, Math.ceil(Math.max(heading.implicitWidth, body.implicitWidth)))

        Note {
            id: heading

            color: Theme.captionText
            font.weight: Font.DemiBold
            text: root.text.split("\n")[0]
            width: lines.width
            wrapMode: Text.Wrap
        }
        Note {
            id: body

            color: Theme.captionText
            lineHeight: 1.15
            objectName: root.objectName + "/body"
            text: root.text.split("\n").slice(1).join("\n")
            visible: text !== ""
            width: lines.width
            wrapMode: Text.Wrap
        }
    }
}
