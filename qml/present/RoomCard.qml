import QtQuick
import RebalanceLab

// A card of a playlist: a title, or a task for the room with its time.
Rectangle {
    id: root

    required property Lecture lecture
    readonly property LectureView view: lecture.view

    color: Theme.captionFill
    objectName: "presenter/card"
    radius: 16

    Announcement {
        text: root.visible ? root.view.heading + ". " + Glossary.plain(root.view.text) : ""
    }
    Column {
        id: column

        anchors.verticalCenter: parent.verticalCenter
        scale: Math.min(1, (root.height - 48) / Math.max(1, height))
        spacing: 26
        transformOrigin: Item.Left
        width: root.width - 2 * x
        x: 90

        Paragraph {
            color: Theme.captionText
            font.pixelSize: 50
            font.weight: Font.Bold
            objectName: "presenter/card/heading"
            text: Glossary.keepingWords(root.view.heading)
            width: column.width
        }
        ProseText {
            color: Theme.captionText
            font.pixelSize: 28
            lineHeight: 1.25
            linked: false
            source: root.view.text
            width: column.width
        }
        Label {
            color: Theme.captionText
            font.family: Theme.mono
            font.pixelSize: 56
            objectName: "presenter/card/countdown"
            opacity: 0.8
            text: root.lecture.speaker.remaining
            visible: root.view.countdown
        }
    }
}
