import QtQuick
import QtQuick.Layouts
import RebalanceLab

Rectangle {
    id: root

    required property Lab lab
    // In a low window every pixel counts.
    property bool low
    property bool asks: true

    signal whyRequested

    color: Theme.captionFill
    implicitHeight: Theme.large ? 70 : low ? 46 : 54
    radius: 10

    RowLayout {
        anchors.bottomMargin: root.low ? 3 : 5
        anchors.fill: parent
        anchors.leftMargin: 18
        anchors.rightMargin: 11
        anchors.topMargin: root.low ? 3 : 5
        spacing: Theme.margin

        Label {
            Accessible.name: text
            Accessible.role: Accessible.StaticText
            Layout.fillHeight: true
            Layout.fillWidth: true
            color: Theme.captionText
            font.pixelSize: Theme.large ? 26 : 20
            font.weight: Font.Medium
            fontSizeMode: Text.Fit
            maximumLineCount: 2
            minimumPixelSize: 15
            objectName: "caption"
            text: root.lab.session.caption
            wrapMode: Text.Wrap
        }
        Label {
            Layout.maximumWidth: 220
            color: Theme.captionText
            text: qsTr("%1 is static now.").arg(root.lab.sandbox.offer)
            visible: root.lab.sandbox.offer !== ""
        }
        Button {
            iconName: "restart"
            objectName: "offer"
            text: qsTr("Now restart it")
            tip: qsTr("This restart will need no rebalance.")
            visible: root.lab.sandbox.offer !== ""

            onClicked: root.lab.sandbox.acceptOffer()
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
