import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RebalanceLab

// Makes a run from a real group's output and config, with a preview that follows each input and answer.
Dialog {
    id: root

    required property Importer importer
    readonly property bool empty: importer.inputs.length === 0

    acceptEnabled: importer.ready
    acceptText: qsTr("Open in the sandbox")
    closePolicy: T.Popup.CloseOnEscape
    implicitWidth: 1120 * Theme.growth
    objectName: "import"
    title: qsTr("Start from your own group")

    onClosed: importer.clear()

    Item {
        Layout.fillWidth: true
        implicitHeight: Math.min(root.room, 560 * Theme.growth)

        Shortcut {
            enabled: root.visible
            sequences: ["Ctrl+V", "Shift+Ins"]

            onActivated: root.importer.paste()
        }
        Card {
            id: side

            height: parent.height
            width: Math.round(330 * Theme.growth)

            ImportInputs {
                anchors.fill: parent
                anchors.margins: 1
                importer: root.importer
            }
        }
        ColumnLayout {
            anchors.fill: parent
            anchors.leftMargin: side.width + 12
            spacing: 10

            Rectangle {
                Layout.fillWidth: true
                color: root.importer.error === "" ? Theme.stableFill : Theme.dangerFill
                implicitHeight: verdict.implicitHeight
                radius: Theme.radius
                visible: verdict.text !== ""

                Paragraph {
                    id: verdict

                    color: root.importer.error === "" ? Theme.stable : Theme.danger
                    font.weight: Font.DemiBold
                    maximumLineCount: 6
                    objectName: "import/verdict"
                    padding: 11
                    text: root.importer.error || root.importer.summary
                    width: parent.width

                    Announcement {
                        text: verdict.text
                    }
                }
            }
            Item {
                id: preview

                Layout.fillHeight: true
                Layout.fillWidth: true
                visible: !root.empty

                ImportNotes {
                    id: read

                    fill: Theme.stableFill
                    height: preview.height
                    ink: Theme.stable
                    notes: root.importer.found
                    objectName: "import/read"
                    title: qsTr("Read")
                    width: Math.round(preview.width / 2) - 5
                }
                ImportNotes {
                    id: assumed

                    fill: Theme.rebalancingFill
                    height: Math.round(preview.height * 0.55)
                    ink: Theme.rebalancing
                    notes: root.importer.assumed
                    objectName: "import/assumed"
                    title: qsTr("Assumed")
                    width: preview.width - x
                    x: read.width + 10
                }
                ImportNotes {
                    fill: Theme.sunken
                    height: preview.height - y
                    ink: Theme.muted
                    notes: root.importer.ignored
                    objectName: "import/ignored"
                    title: qsTr("Ignored")
                    width: assumed.width
                    x: assumed.x
                    y: assumed.height + 10
                }
            }
            Card {
                Layout.fillHeight: true
                Layout.fillWidth: true
                color: Theme.background
                visible: root.empty

                ColumnLayout {
                    anchors.centerIn: parent
                    spacing: 10
                    width: Math.min(parent.width - 48, 560 * Theme.growth)

                    DialogText {
                        font.pixelSize: Theme.titleText + 1
                        font.weight: Font.Bold
                        text: qsTr("Press Ctrl+V, or drop files here")
                    }
                    DialogText {
                        text: qsTr("The output of either command gives the topics, members, owners, offsets and lag:")
                    }
                    DialogText {
                        color: Theme.accent
                        font.family: Theme.mono
                        text: "kafka-consumer-groups --describe --group …\nrpk group describe …"
                    }
                    DialogText {
                        Layout.topMargin: 8
                        text: qsTr("A consumer's config gives the settings: a config file, a Kubernetes manifest, a Compose file, Helm values, environment variables, its source code, or a log with “ConsumerConfig values:” in it.")
                    }
                    DialogText {
                        Layout.topMargin: 8
                        color: Theme.muted
                        text: qsTr("Either kind works alone. What you paste is never shown or stored, and passwords and JAAS lines are dropped.")
                    }
                }
            }
        }
    }
}
