pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

RowLayout {
    id: root

    required property ConsumerView view
    required property Sandbox sandbox
    required property bool compact
    required property bool staticLabel

    signal settingsRequested

    spacing: compact ? 3 : 4

    component Action: Button {
        property string picture

        iconName: iconOnly ? picture : ""
        implicitHeight: 22
        small: true
    }

    Action {
        enabled: !root.view.stopping
        iconOnly: root.compact
        objectName: root.view.name + "/stop"
        picture: "stop"
        text: qsTr("Stop")
        tip: qsTr("Stop: it finishes its batch and calls close().")
        visible: root.view.running

        onClicked: root.sandbox.stop(root.view.id)
    }
    Action {
        iconOnly: root.compact
        ink: Theme.danger
        objectName: root.view.name + "/kill"
        picture: "kill"
        text: qsTr("Kill")
        tip: qsTr("Kill: the process vanishes without a word.")
        visible: root.view.running

        onClicked: root.sandbox.kill(root.view.id)
    }
    Action {
        enabled: !root.view.stopping
        iconOnly: root.compact
        objectName: root.view.name + "/restart"
        picture: "restart"
        text: qsTr("Restart")
        tip: qsTr("Restart: it stops, and starts again %1 later.").arg(root.sandbox.downtime)
        visible: root.view.running

        onClicked: root.sandbox.restart(root.view.id)
    }
    Action {
        iconName: "play"
        objectName: root.view.name + "/start"
        primary: true
        text: qsTr("Start")
        tip: qsTr("Starts it as a new process.")
        visible: !root.view.running

        onClicked: root.sandbox.start(root.view.id)
    }
    Item {
        Layout.fillWidth: true
    }
    Switch {
        Accessible.name: qsTr("Static")
        implicitHeight: 22
        objectName: root.view.name + "/static"
        on: root.view.isStatic
        text: root.staticLabel ? qsTr("Static") : ""
        tip: qsTr("Static: sets group.instance.id to its name, and restarts it.")

        onClicked: root.sandbox.setStatic(root.view.id, !on)
    }
    Action {
        flat: true
        iconOnly: true
        implicitWidth: 20
        objectName: root.view.name + "/more"
        picture: "more"
        text: qsTr("More")

        onClicked: menu.open()

        Menu {
            id: menu

            y: 26

            MenuItem {
                enabled: root.view.running
                objectName: root.view.name + "/hang"
                text: root.view.hung ? qsTr("Resume its poll thread") : qsTr("Hang its poll thread")

                onTriggered: root.view.hung ? root.sandbox.resume(root.view.id) : root.sandbox.hang(root.view.id)
            }
            MenuItem {
                objectName: root.view.name + "/settings"
                text: qsTr("Settings…")

                onTriggered: root.settingsRequested()
            }
        }
    }
}
