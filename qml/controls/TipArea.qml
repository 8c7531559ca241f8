import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// Says at once what is under the pointer, and keeps out of its way. The first line is its heading.
MouseArea {
    id: root

    property string tip
    property string tipName
    // What the tip stands above.
    property real tipY: mouseY
    property int delay

    anchors.fill: parent
    hoverEnabled: true

    T.ToolTip {
        id: tip

        closePolicy: T.Popup.NoAutoClose
        delay: root.delay
        enabled: false
        implicitHeight: lines.implicitHeight + 2 * padding
        implicitWidth: lines.width + 2 * padding
        margins: 4
        objectName: root.tipName
        padding: Theme.gap
        text: root.tip
        visible: text !== "" && !Theme.quiet
        x: root.mouseX > root.width / 2 ? root.mouseX - implicitWidth - 14 : root.mouseX + 14
        y: root.tipY - implicitHeight - 12

        background: Rectangle {
            border.color: Theme.outline
            color: Theme.captionFill
            radius: 6
        }
        contentData: Column {
            id: lines

            spacing: 3
            width: Math.min(420 * Theme.growth, Math.ceil(Math.max(heading.implicitWidth, body.implicitWidth)))

            Remark {
                id: heading

                color: Theme.captionText
                font.weight: Font.DemiBold
                text: tip.text.split("\n")[0]
                width: lines.width
            }
            Remark {
                id: body

                color: Theme.captionText
                lineHeight: 1.15
                objectName: root.tipName + "/body"
                text: tip.text.split("\n").slice(1).join("\n")
                visible: text !== ""
                width: lines.width
            }
        }
    }
}
