import QtQuick
import RebalanceLab

// The caption, for the back row.
Rectangle {
    id: root

    required property Playback playback

    color: Theme.captionFill
    implicitHeight: 88
    radius: 10

    Announcement {
        delay: root.playback.playing ? 1200 : 300
        text: root.visible ? root.playback.session.caption : ""
    }
    NamedText {
        anchors.fill: parent
        anchors.leftMargin: 22
        anchors.margins: 6
        anchors.rightMargin: 22
        color: Theme.captionText
        leastPixelSize: 18
        objectName: "presenter/caption"
        pixelSize: 28
        source: root.visible ? Glossary.keepingWords(root.playback.session.markedCaption) : ""
    }
}
