import QtQuick
import RebalanceLab

// The caption, for the back row.
Rectangle {
    id: root

    required property Playback playback
    required property string text

    color: Theme.captionFill
    implicitHeight: 88
    radius: 10

    Announcement {
        delay: root.playback.playing ? 1200 : 300
        text: root.text
    }
    Paragraph {
        anchors.fill: parent
        anchors.leftMargin: 22
        anchors.margins: 6
        anchors.rightMargin: 22
        color: Theme.captionText
        font.pixelSize: 28
        font.weight: Font.Medium
        fontSizeMode: Text.Fit
        minimumPixelSize: 18
        objectName: "presenter/caption"
        text: Glossary.keepingWords(root.text)
    }
}
