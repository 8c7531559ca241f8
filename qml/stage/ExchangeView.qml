import QtQuick
import RebalanceLab

// The rebalance at the cursor as one diagram, in the stage's place.
Rectangle {
    id: root

    required property Playback playback
    property bool closable
    readonly property alias title: diagram.title

    signal closeRequested

    color: Theme.background

    ExchangeDiagram {
        id: diagram

        Accessible.description: Array.from(lines).join("\n")
        Accessible.name: title
        Accessible.role: Accessible.Chart
        anchors.fill: parent
        objectName: "exchange"
        playback: root.playback
    }
    TipArea {
        cursorShape: tip === "" ? Qt.ArrowCursor : Qt.PointingHandCursor
        delay: 450
        tip: containsMouse && diagram.lines.length > 0 ? diagram.describe(mouseX, mouseY) : ""
        tipName: "exchange/tip"

        onClicked: mouse => diagram.pick(mouse.x, mouse.y)
    }
    // The stage beneath must not get the pointer.
    HoverHandler {
        blocking: true
    }
    Paragraph {
        anchors.centerIn: parent
        color: Theme.muted
        font.pixelSize: Theme.titleText
        horizontalAlignment: Text.AlignHCenter
        objectName: "exchange/none"
        text: qsTr("No rebalance has begun yet. The next one will be drawn here, message by message.")
        visible: diagram.title === ""
        width: root.width * 0.8
    }
    ToolButton {
        iconName: "close"
        objectName: "exchange/close"
        text: qsTr("Back to the stage (X)")
        visible: root.closable
        x: root.width - width
        y: 4

        onClicked: root.closeRequested()
    }
}
