pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// A topic's heading, its producers to the left, and its map when there are too many rows.
Item {
    id: root

    required property TopicView view
    required property Parts parts
    required property bool editable
    required property StageModel stage
    required property TopicDialogs dialogs
    required property real logX
    readonly property real heading: 32
    // The logs have given up their room, and show only their names.
    readonly property bool folded: width < 200

    signal picked(int partition)

    height: view.height
    y: view.y

    RowLayout {
        height: root.heading
        spacing: Theme.gap
        width: root.width - x - Theme.gap - (root.view.dense && !root.folded ? 52 : 0)
        x: root.logX + 2

        Heading {
            Layout.maximumWidth: root.width * (root.folded ? 0.9 : 0.4)
            font.pixelSize: Theme.titleText
            text: root.view.name
        }
        PopupButton {
            iconName: "more"
            iconOnly: true
            implicitHeight: 22
            objectName: root.view.name + "/more"
            small: true
            text: qsTr("More for this topic")
            visible: root.editable && !root.folded && !root.view.deleted

            popup: Menu {
                y: 26

                MenuItem {
                    objectName: root.view.name + "/produce"
                    text: qsTr("Produce records…")

                    onTriggered: root.dialogs.produce(root.view.name)
                }
                MenuItem {
                    objectName: root.view.name + "/traffic"
                    text: qsTr("Shape the traffic…")

                    onTriggered: root.dialogs.traffic(root.view.name)
                }
                MenuItem {
                    objectName: root.view.name + "/poison"
                    text: qsTr("Poison a record…")

                    onTriggered: root.dialogs.poison(root.view.name)
                }
                MenuItem {
                    objectName: root.view.name + "/addPartitions"
                    text: qsTr("Add partitions…")

                    onTriggered: root.dialogs.addPartitions(root.view.name)
                }
                MenuItem {
                    objectName: root.view.name + "/retention"
                    text: qsTr("Retention…")

                    onTriggered: root.dialogs.retention(root.view.name)
                }
                MenuItem {
                    objectName: root.view.name + "/delete"
                    text: qsTr("Delete the topic")

                    onTriggered: root.dialogs.sandbox.deleteTopic(root.view.name)
                }
            }
        }
        Item {
            Layout.fillWidth: true
            implicitHeight: wholeDetail.implicitHeight

            Note {
                id: wholeDetail

                text: root.view.detail
                visible: implicitWidth <= parent.width
            }
            // Half a rate says nothing.
            Note {
                text: root.view.detail.split(" · ")[0]
                visible: !wholeDetail.visible && implicitWidth <= parent.width
                width: parent.width
            }
        }
        Note {
            Layout.maximumWidth: 110
            text: root.view.lagTitle
            visible: !root.view.dense && root.parts.offsets && !root.folded
        }
    }
    // What is drawn of it, for a lesson's spotlight.
    Item {
        anchors.bottomMargin: 5
        anchors.fill: parent
        anchors.leftMargin: producers.visible ? 0 : root.logX
        anchors.rightMargin: root.folded ? -10 : 0
        objectName: root.view.name
    }
    // The column of lags, for a lesson's spotlight.
    Item {
        anchors.right: parent.right
        height: root.height - y - 6
        objectName: root.view.name + "/lag"
        width: 44 * Theme.growth
        y: 6
    }
    Item {
        id: producers

        readonly property int count: Math.min(root.view.producerNames.length, Math.floor((height + 4) / 48))

        height: root.height - root.heading - 4
        visible: root.logX > 60 && root.view.producerNames.length > 0
        width: root.logX - 8
        y: root.heading

        Rectangle {
            anchors.right: parent.right
            color: Theme.border
            height: producers.height
            radius: 1
            width: 2
        }
        Column {
            anchors.verticalCenter: parent.verticalCenter
            spacing: 4

            Repeater {
                model: producers.count

                Card {
                    id: producer

                    required property int index

                    height: 44
                    width: producers.width - 8

                    Rectangle {
                        color: Theme.border
                        height: 2
                        width: 8
                        x: producer.width
                        y: 21
                    }
                    Strong {
                        font.pixelSize: Theme.bodyText - 1
                        horizontalAlignment: Text.AlignHCenter
                        text: root.view.producerNames[producer.index] ?? ""
                        width: producer.width - 6
                        x: 3
                        y: 5
                    }
                    Note {
                        horizontalAlignment: Text.AlignHCenter
                        text: root.view.producerRates[producer.index] ?? ""
                        width: producer.width
                        y: 23
                    }
                }
            }
        }
    }
    When {
        active: root.view.dense

        DenseMap {
            id: map

            height: root.height - y
            objectName: root.view.name + "/map"
            session: root.stage.session
            title: qsTr("Map of the partitions of %1").arg(root.view.name)
            topic: root.view
            width: root.width - x
            x: root.logX
            y: root.heading + 20

            onPicked: partition => root.picked(partition)

            TroubleLine {
                objectName: root.view.name + "/trouble"
                text: root.view.trouble
                troubled: root.view.troubled
            }
            MapTools {
                map: map
                visible: !root.folded
                x: map.width - width
                y: -height - 24
            }
            Tip {
                objectName: "mapTip"
                shown: map.pointed >= 0
                // It reads the clock to follow the run under a resting pointer.
                text: shown && root.stage.session.clock ? root.stage.partitionTip(root.view.name, map.pointed) : ""
            }
        }
    }
}
