import QtQuick
import RebalanceLab

// A titled sheet around a diagram or a chart.
Rectangle {
    id: root

    default property alias content: body.data
    property string title
    property string note
    readonly property bool roomy: width >= 900 && height >= 500

    anchors.fill: parent
    color: Theme.surface

    children: [
        Heading {
            id: heading

            font.pixelSize: root.roomy ? Theme.titleText + 5 : Theme.bodyText
            height: root.roomy ? 52 : 30
            text: root.title
            width: Math.min(implicitWidth, root.width - 2 * x)
            x: root.roomy ? 22 : Theme.margin
        },
        Note {
            font.pixelSize: root.roomy ? Theme.bodyText + 1 : Theme.smallText
            height: heading.height
            horizontalAlignment: Text.AlignRight
            text: root.note
            visible: width >= implicitWidth
            width: root.width - x - heading.x
            x: heading.x + heading.width + Theme.margin
        },
        Item {
            id: body

            anchors.fill: parent
            anchors.margins: root.roomy ? Theme.margin : 4
            anchors.topMargin: heading.height
        }
    ]
}
