import QtQuick
import RebalanceLab

// The selected consumer's poll loop, with its heartbeat thread beside it.
PanelPage {
    id: root

    required property Session session

    tools: Chooser {
        Accessible.description: qsTr("Whose code is shown")
        choices: code.consumers
        current: root.session.selectedConsumer
        ink: code.color
        objectName: "code/consumer"
        small: true
        text: code.name.length > 14 ? code.name.substring(0, 13) + "…" : code.name
        tip: qsTr("Whose code is shown. A click on a card chooses too.")
        visible: code.name !== ""

        onChosen: index => root.session.selectedConsumer = index
    }

    CodeModel {
        id: code

        active: root.visible
        session: root.session
    }
    CodeThread {
        id: loop

        height: root.height
        ink: code.color
        lines: code.loop
        lit: code.line
        objectName: "code/loop"
        title: qsTr("Poll thread of %1: the application").arg(code.name)
        visible: code.absence === ""
        width: Math.round(root.width * 0.6)
    }
    Rule {
        height: root.height
        visible: loop.visible
        x: loop.width + 5
    }
    CodeThread {
        height: root.height
        ink: Theme.muted
        lines: code.heartbeat
        objectName: "code/heartbeat"
        title: qsTr("Heartbeat thread: Kafka's client")
        visible: loop.visible
        width: root.width - x
        x: loop.width + 11
    }
    Note {
        anchors.centerIn: parent
        objectName: "code/absence"
        text: code.absence
    }
}
