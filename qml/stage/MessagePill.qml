import QtQuick
import RebalanceLab

Rectangle {
    id: root

    required property MessageView view
    required property real laneWidth
    required property bool oneLine
    readonly property bool hasNote: view.note !== "" && !oneLine
    readonly property string label: oneLine && view.error ? view.note : view.label

    signal picked

    border.color: view.faded && !view.error ? Theme.border : view.line
    color: view.fill
    height: (hasNote ? 34 : 24) + (Theme.large && !oneLine ? 4 : 0)
    radius: hasNote ? Theme.radius : height / 2
    width: Math.min(laneWidth - 2, Math.max(titleSize.advanceWidth + 22, hasNote ? noteSize.advanceWidth + 12 : 0))
    x: Math.round(1 + view.progress * (laneWidth - width - 2))

    // On the press, as it may have moved on by the release.
    MouseArea {
        anchors.fill: parent
        cursorShape: Qt.PointingHandCursor

        onPressed: root.picked()
    }
    TextMetrics {
        id: titleSize

        font: title.font
        text: title.text
    }
    TextMetrics {
        id: noteSize

        font: note.font
        text: note.text
    }
    Strong {
        id: title

        color: root.view.ink
        font.pixelSize: root.oneLine ? Theme.smallText : Theme.bodyText - 1
        height: root.hasNote ? 20 : root.height
        horizontalAlignment: Text.AlignHCenter
        text: root.view.response ? "‹ " + root.label : root.label + " ›"
        width: root.width - 4
        x: 2
    }
    Note {
        id: note

        color: root.view.ink
        font.letterSpacing: text.length > 22 ? -0.7 : 0
        horizontalAlignment: Text.AlignHCenter
        text: root.view.note
        visible: root.hasNote
        width: root.width - 4
        x: 2
        y: Theme.large ? 18 : 16
    }
    KeyTarget {
        text: qsTr("Inspect %1").arg(root.view.label)

        onTriggered: root.picked()
    }
}
