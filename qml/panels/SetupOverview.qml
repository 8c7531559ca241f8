pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

Page {
    id: root

    required property Lab lab
    required property SettingsModel settings

    component Section: RowLayout {
        id: section

        required property string title
        property string action: qsTr("Add")
        property string iconName: "plus"

        signal triggered

        Layout.topMargin: 6

        Heading {
            Layout.fillWidth: true
            text: section.title
        }
        Button {
            Accessible.description: section.title
            flat: true
            iconName: section.iconName
            ink: Theme.accent
            objectName: section.objectName + "/button"
            small: true
            text: section.action

            onClicked: section.triggered()
        }
    }
    component Entry: Rectangle {
        id: entry

        required property RowView view
        property string action
        default property alias content: body.data

        signal triggered

        Layout.fillWidth: true
        color: Theme.background
        implicitHeight: body.height + 12
        radius: Theme.radius

        children: ColumnLayout {
            id: body

            spacing: 3
            width: entry.width - 17
            x: 10
            y: 6

            // Placed by hand: this deep in layouts, Qt 6.4 misses a change of the text size.
            Item {
                Layout.fillWidth: true
                implicitHeight: button.visible ? button.height : name.height

                Strong {
                    id: name

                    anchors.verticalCenter: parent.verticalCenter
                    text: entry.view.name
                    width: Math.min(Math.ceil(implicitWidth), 110 * Theme.growth)
                }
                Note {
                    anchors.verticalCenter: parent.verticalCenter
                    text: entry.view.detail
                    width: (button.visible ? button.x - 6 : parent.width) - x
                    x: name.width + 6
                }
                Button {
                    id: button

                    anchors.right: parent.right
                    objectName: "sandbox/" + entry.view.name
                    small: true
                    text: entry.action
                    visible: text !== ""

                    onClicked: entry.triggered()
                }
            }
        }
    }

    SetupModel {
        id: setup

        session: root.lab.session
    }
    TopicDialogs {
        id: topicDialogs

        sandbox: root.lab.sandbox
    }
    SetupDialogs {
        id: dialogs

        sandbox: root.lab.sandbox
        setup: setup
        visible: false
    }
    Paragraph {
        font.pixelSize: Theme.titleText + 2
        font.weight: Font.Bold
        maximumLineCount: 3
        text: root.lab.session.title
    }
    Paragraph {
        font.pixelSize: Theme.bodyText - 1
        lineHeight: 1.2
        text: root.lab.session.description
        visible: text !== ""
    }
    Section {
        objectName: "topics"
        title: qsTr("Topics")

        onTriggered: dialogs.addTopic()
    }
    LayoutRepeater {
        model: setup.topics

        Entry {
            action: qsTr("Produce…")

            onTriggered: topicDialogs.produce(view.name)
        }
    }
    Section {
        objectName: "producers"
        title: qsTr("Producers")

        onTriggered: dialogs.addProducer()
    }
    LayoutRepeater {
        model: setup.producers

        Entry {
            id: producer

            ValueRow {
                label: qsTr("Records a second")
                objectName: producer.view.name + "/rate"
                value: producer.view.value

                onEntered: text => error = root.lab.sandbox.setRate(producer.view.name, text)
            }
        }
    }
    Section {
        objectName: "groups"
        title: qsTr("Groups")

        onTriggered: dialogs.addGroup()
    }
    LayoutRepeater {
        model: setup.groups

        Entry {
            id: group

            action: qsTr("Settings")

            onTriggered: root.settings.editGroup(view.id)

            ValueRow {
                label: qsTr("Time for one record")
                objectName: group.view.name + "/processing"
                value: group.view.value

                onEntered: text => error = root.lab.sandbox.setProcessing(group.view.name, text)
            }
        }
    }
    Section {
        action: qsTr("Settings")
        iconName: "sliders"
        objectName: "cluster"
        title: qsTr("Cluster")

        onTriggered: root.settings.editCluster()
    }
    Note {
        Layout.fillWidth: true
        text: setup.cluster
    }
    ValueRow {
        Layout.rightMargin: 7
        label: qsTr("A restart takes")
        objectName: "downtime"
        value: root.lab.sandbox.downtime

        onEntered: text => error = root.lab.sandbox.setDowntime(text)
    }
}
