import QtQuick
import QtQuick.Layouts
import RebalanceLab

// A card in the middle of a screen that has nothing to show yet.
Scroller {
    id: root

    required property string title
    required property string text
    property string error
    default property alias content: body.data

    anchors.fill: parent
    contentHeight: Math.max(height, card.height + 2 * Theme.margin)

    flickableData: Card {
        id: card

        height: column.implicitHeight + 2 * column.y
        radius: 12
        width: Math.min(root.width - 2 * Theme.margin, 600 * Theme.growth)
        x: Math.round((root.width - width) / 2)
        y: Math.round((root.contentHeight - height) * 0.4)

        ColumnLayout {
            id: column

            spacing: Theme.margin
            width: card.width - 2 * x
            x: 28
            y: 24

            Paragraph {
                font.pixelSize: Theme.titleText + 5
                font.weight: Font.Bold
                text: root.title
            }
            DialogText {
                text: root.text
            }
            ColumnLayout {
                id: body

                spacing: Theme.margin
            }
            ErrorText {
                font.pixelSize: Theme.bodyText
                objectName: root.objectName + "/error"
                text: root.error
            }
        }
    }
}
