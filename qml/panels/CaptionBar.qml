import QtQuick
import QtQuick.Layouts
import RebalanceLab

Rectangle {
    id: root

    required property Playback playback
    // In a low window every pixel counts.
    property bool low
    property bool asks: true
    // The consumer that has just become static, and is worth restarting.
    property string offer

    signal offerAccepted
    signal whyRequested

    color: Theme.captionFill
    implicitHeight: Theme.large ? (low ? 54 : 70) : low ? 46 : 54
    radius: 10

    // A screen reader gets a caption that has stood for a moment, and none at more than real time.
    Timer {
        id: announcement

        property string said

        interval: 300

        onTriggered: {
            const playback = root.playback;
            // While it plays, a caption that only counts on is no news.
            const gist = playback.playing ? caption.text.replace(/\b\d[\d.,:]*/g, "") : caption.text;
            if (root.visible && !(playback.playing && playback.rate > 1) && gist !== said)
                Announcer.announce(caption);
            said = gist;
        }
    }
    RowLayout {
        anchors.bottomMargin: root.low ? 3 : 5
        anchors.fill: parent
        anchors.leftMargin: 18
        anchors.rightMargin: 11
        anchors.topMargin: root.low ? 3 : 5
        spacing: Theme.margin

        NamedText {
            id: caption

            Accessible.name: text
            Accessible.role: Accessible.Notification
            Layout.fillHeight: true
            Layout.fillWidth: true
            color: Theme.captionText
            leastPixelSize: Theme.bodyText + 1
            objectName: "caption"
            pixelSize: Theme.large ? 26 : 20
            // While it plays, links would flicker.
            source: root.asks && !root.playback.playing ? Glossary.caption(root.playback.session.markedCaption) : root.playback.session.markedCaption

            onTextChanged: announcement.restart()

            MouseArea {
                id: pointer

                readonly property string link: containsMouse && caption.source !== "" ? caption.linkAt(mouseX, mouseY) : ""

                anchors.fill: parent
                hoverEnabled: true

                onClicked: {
                    if (link !== "")
                        Glossary.show(link);
                }

                TermTip {
                    link: pointer.link
                }
            }
        }
        Label {
            Layout.maximumWidth: 220
            color: Theme.captionText
            text: qsTr("%1 is static now.").arg(root.offer)
            visible: root.offer !== ""
        }
        Button {
            iconName: "restart"
            objectName: "offer"
            text: qsTr("Now restart it")
            tip: qsTr("This restart will need no rebalance.")
            visible: root.offer !== ""

            onClicked: root.offerAccepted()
        }
        Button {
            objectName: "why"
            text: qsTr("Why?")
            tip: qsTr("The chain of causes behind this (W)")
            visible: root.asks

            onClicked: root.whyRequested()
        }
    }
}
