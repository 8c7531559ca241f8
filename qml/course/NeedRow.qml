import QtQuick
import RebalanceLab

// One condition of a goal, and how the run stands to it.
Item {
    id: root

    required property NeedView view
    property int textSize: Theme.bodyText - 1

    Accessible.checked: view.met
    Accessible.name: Glossary.plain(view.text) + " " + view.figure
    Accessible.role: Accessible.ListItem
    implicitHeight: Math.max(mark.height, words.height)

    Mark {
        id: mark

        bad: root.view.missed
        good: root.view.met
        implicitHeight: root.textSize + 5
    }
    ProseText {
        id: words

        font.pixelSize: root.textSize
        lineHeight: 1.08
        source: root.view.text
        width: figure.x - x - (figure.text === "" ? 0 : Theme.gap)
        x: mark.width + Theme.gap
    }
    Strong {
        id: figure

        color: root.view.missed ? Theme.danger : root.view.met ? Theme.stable : Theme.muted
        font.pixelSize: root.textSize
        text: root.view.figure
        width: Math.min(Math.ceil(size.advanceWidth), root.width * 0.4)
        x: root.width - width
    }
    TextMetrics {
        id: size

        font: figure.font
        text: figure.text
    }
}
