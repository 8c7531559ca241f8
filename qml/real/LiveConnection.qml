pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RebalanceLab

// Asks for a cluster, and then for one of its groups.
Invitation {
    id: root

    required property LiveViewer viewer
    readonly property var groups: viewer.groups
    readonly property var matches: groups.filter(group => group.name.toLowerCase().includes(name.text.toLowerCase()))

    error: viewer.trouble
    objectName: "connect"
    text: qsTr("The lab only reads. It never joins a group, commits or fetches records, and it stores neither the address nor a password.")
    title: qsTr("Watch a live group")

    GridLayout {
        columnSpacing: Theme.gap
        columns: 3
        enabled: !root.viewer.connected && !root.viewer.waiting
        rowSpacing: Theme.gap

        Label {
            text: qsTr("Bootstrap server")
        }
        Field {
            id: server

            Accessible.name: qsTr("Bootstrap server")
            Layout.columnSpan: 2
            Layout.fillWidth: true
            objectName: "connect/server"
            placeholderText: "localhost:9092"

            onAccepted: root.submit()
        }
        Label {
            text: qsTr("Client properties")
        }
        Field {
            Accessible.name: qsTr("Client properties")
            Layout.fillWidth: true
            objectName: "connect/config"
            placeholderText: qsTr("a file, for TLS or SASL")
            text: root.viewer.commandConfig

            onAccepted: root.submit()
            onTextEdited: root.viewer.commandConfig = text
        }
        Button {
            objectName: "connect/browse"
            text: qsTr("Choose…")
            tip: qsTr("The file that you give Kafka's tools with --command-config")

            onClicked: root.viewer.browseConfig()
        }
    }
    RowLayout {
        spacing: Theme.margin

        Button {
            objectName: "connect/go"
            primary: !root.viewer.connected && !root.viewer.waiting
            text: primary ? qsTr("Connect") : root.viewer.connected ? qsTr("Disconnect") : qsTr("Cancel")

            onClicked: primary ? root.submit() : root.viewer.close()
        }
        Note {
            text: qsTr("Waiting for the cluster…")
            visible: root.viewer.waiting
        }
    }
    ColumnLayout {
        spacing: Theme.gap
        visible: root.viewer.connected

        Heading {
            text: qsTr("Pick a group")
        }
        Field {
            id: name

            Accessible.name: qsTr("Pick a group")
            Layout.fillWidth: true
            objectName: "connect/group"
            placeholderText: qsTr("Type a part of its name")

            onAccepted: root.viewer.watch(root.matches.length === 1 ? root.matches[0].name : text.trim())
        }
        ScrollList {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(count, 6) * 32
            model: root.matches

            delegate: T.ItemDelegate {
                id: row

                required property var modelData

                Accessible.name: modelData.name
                focusPolicy: Qt.TabFocus
                height: 32
                hoverEnabled: true
                objectName: "connect/group/" + modelData.name
                width: ListView.view.width

                background: Rectangle {
                    color: row.hovered || row.visualFocus ? Theme.accentFill : "transparent"
                    radius: 6
                }

                onClicked: root.viewer.watch(modelData.name)

                Label {
                    color: Theme.accent
                    height: row.height
                    text: row.modelData.name
                    width: status.x - 2 * x
                    x: Theme.gap
                }
                Note {
                    id: status

                    height: row.height
                    text: row.modelData.state
                    x: row.width - width - Theme.margin
                }
            }
        }
        Remark {
            text: qsTr("The cluster lists no such consumer group. It lists only those that you may describe.")
            visible: root.matches.length === 0
        }
    }

    function submit(): void {
        viewer.connectTo(server.text.trim() || server.placeholderText);
    }
}
