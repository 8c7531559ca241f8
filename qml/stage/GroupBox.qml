pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

Rectangle {
    id: root

    required property GroupView view
    required property Lab lab
    required property real coordinatorWidth

    signal settingsRequested
    signal picked(int consumer)

    border.color: view.focused ? Theme.accent : Theme.dark ? Theme.border : color
    color: Theme.sunken
    height: view.height
    radius: 10
    y: view.y

    TapHandler {
        onTapped: root.lab.session.focusedGroup = root.view.id
    }
    RowLayout {
        height: 38
        spacing: Theme.gap
        width: coordinator.x - x - Theme.gap
        x: 12

        Label {
            Layout.maximumWidth: 140
            font.pixelSize: Theme.titleText
            font.weight: Font.Bold
            text: root.view.name
        }
        Note {
            Layout.fillWidth: true
            text: root.view.detail
        }
        Switch {
            objectName: root.view.name + "/static"
            on: root.view.allStatic
            text: qsTr("All static")
            tip: qsTr("Gives every consumer its name as group.instance.id, and restarts it.")

            onClicked: root.lab.sandbox.setGroupStatic(root.view.id, !on)
        }
        Button {
            iconName: "sliders"
            iconOnly: true
            objectName: root.view.name + "/settings"
            small: true
            text: qsTr("Settings of this group")

            onClicked: root.settingsRequested()
        }
        Button {
            iconName: "plus"
            implicitHeight: 26
            objectName: root.view.name + "/add"
            primary: true
            small: true
            text: qsTr("Add consumer")

            onClicked: root.lab.sandbox.addConsumer(root.view.id)
        }
    }
    CoordinatorCard {
        id: coordinator

        height: root.height - 12
        view: root.view
        width: root.coordinatorWidth
        x: root.width - width - Theme.gap
        y: 6
    }
    When {
        active: root.view.dense

        TileMap {
            id: map

            group: root.view
            height: root.height - y - 4
            objectName: root.view.name + "/map"
            width: coordinator.x - 2 * x
            x: Theme.gap
            y: 38

            MouseArea {
                anchors.fill: parent
                cursorShape: Qt.PointingHandCursor

                onClicked: mouse => {
                    const consumer = map.idAt(mouse.x, mouse.y);
                    if (consumer >= 0)
                        root.picked(consumer);
                }
            }
        }
    }
}
