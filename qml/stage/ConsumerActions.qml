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
    required property bool staticShown

    signal settingsRequested
    signal inspectRequested

    spacing: compact ? 3 : 4

    component Action: Button {
        property string picture

        iconName: iconOnly ? picture : ""
        implicitHeight: 22
        small: true
    }

    // One button stops and starts, so that the keyboard's focus survives the change.
    Action {
        id: power

        readonly property bool stops: root.view.running || root.view.inPod

        iconOnly: root.compact
        objectName: root.view.name + (stops ? "/stop" : "/start")
        picture: stops ? "stop" : "play"
        primary: !stops
        text: stops ? qsTr("Stop") : qsTr("Start")
        tip: root.view.inPod ? qsTr("Stop: Kubernetes runs one pod fewer.") : root.view.running ? qsTr("Stop: it finishes its batch and calls close().") : iconOnly ? text : ""

        onClicked: stops ? root.sandbox.stop(root.view.id) : root.sandbox.start(root.view.id)
    }
    Action {
        iconOnly: root.compact
        ink: Theme.danger
        objectName: root.view.name + "/kill"
        picture: "kill"
        text: qsTr("Kill")
        tip: qsTr("Kill: the process vanishes without a word.")
        visible: root.view.running

        onClicked: {
            if (visualFocus)
                power.forceActiveFocus(Qt.TabFocusReason);
            root.sandbox.kill(root.view.id);
        }
    }
    Action {
        iconOnly: root.compact
        objectName: root.view.name + "/restart"
        picture: "restart"
        text: qsTr("Restart")
        tip: qsTr("Restart: it stops, and starts again %1 later.").arg(root.sandbox?.downtime ?? "")
        visible: root.view.running && !root.view.stopping

        onClicked: {
            if (visualFocus)
                power.forceActiveFocus(Qt.TabFocusReason);
            root.sandbox.restart(root.view.id);
        }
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
        visible: root.staticShown

        onClicked: root.sandbox.setStatic(root.view.id, !on)
    }
    PopupButton {
        flat: true
        iconName: "more"
        iconOnly: true
        implicitHeight: 22
        implicitWidth: 20
        objectName: root.view.name + "/more"
        small: true
        text: qsTr("More")

        popup: Menu {
            width: 270 * Theme.growth
            y: 26

            MenuItem {
                enabled: root.view.running
                objectName: root.view.name + "/hang"
                text: root.view.hung ? qsTr("Resume its poll thread") : qsTr("Hang its poll thread")

                onTriggered: root.view.hung ? root.sandbox.resume(root.view.id) : root.sandbox.hang(root.view.id)
            }
            MenuItem {
                enabled: root.view.running && !root.view.hung
                objectName: root.view.name + "/freeze"
                text: qsTr("Freeze its process for a minute")

                onTriggered: root.sandbox.freeze(root.view.id)
            }
            MenuItem {
                enabled: root.view.running
                objectName: root.view.name + "/throw"
                text: qsTr("Make a record throw")

                onTriggered: root.sandbox.throwOnce(root.view.id)
            }
            MenuItem {
                enabled: !root.view.cutOff
                objectName: root.view.name + "/disconnect"
                text: qsTr("Cut it off from the network")

                onTriggered: root.sandbox.cut(root.view.id, false)
            }
            MenuItem {
                enabled: root.view.cut === "" || root.view.cutOff
                objectName: root.view.name + "/isolate"
                text: qsTr("Cut it off from its coordinator")

                onTriggered: root.sandbox.cut(root.view.id, true)
            }
            MenuItem {
                enabled: root.view.cut !== ""
                objectName: root.view.name + "/reconnect"
                text: qsTr("Reconnect it")

                onTriggered: root.sandbox.reconnect(root.view.id)
            }
            MenuItem {
                objectName: root.view.name + "/inspect"
                text: qsTr("Inspect it")

                onTriggered: root.inspectRequested()
            }
            MenuItem {
                objectName: root.view.name + "/settings"
                text: qsTr("Settings…")

                onTriggered: root.settingsRequested()
            }
        }
    }
}
