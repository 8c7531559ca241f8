pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// What the coordinator believes. When short of room it keeps the current state and the wait.
Card {
    id: root

    required property GroupView view
    readonly property bool tall: height >= 330 * Theme.growth
    readonly property bool tight: height < 200

    Column {
        spacing: root.tall ? 6 : root.tight ? 2 : 5
        width: root.width - 2 * x
        x: 10
        y: root.tight ? 5 : 10

        Label {
            font.pixelSize: root.tight ? Theme.bodyText : Theme.titleText - 1
            font.weight: Font.Bold
            text: qsTr("Coordinator")
        }
        Note {
            bottomPadding: root.tall ? 4 : 1
            objectName: root.view.name + "/generation"
            text: root.view.coordinator
            width: parent.width
        }
        Repeater {
            model: ["Empty", "PreparingRebalance", "CompletingRebalance", "Stable"]

            Rectangle {
                id: state

                required property string modelData
                readonly property bool current: modelData === root.view.state

                border.color: current ? root.view.stateColor : color
                color: current ? root.view.stateFill : Theme.background
                height: root.tight ? 22 : 28
                radius: 6
                visible: current || root.tall
                width: root.width - 20

                Label {
                    color: state.current ? root.view.stateColor : Theme.muted
                    font.pixelSize: root.width < 190 ? Theme.smallText : Theme.bodyText - 1
                    font.weight: state.current ? Font.Bold : Font.Normal
                    height: state.height
                    text: state.modelData
                    x: 9
                }
            }
        }
        Label {
            font.pixelSize: Theme.bodyText - 1
            font.weight: Font.DemiBold
            text: root.view.attendance
            topPadding: root.tall ? 8 : 2
            visible: root.height >= 135 || root.view.waitText === ""
            width: parent.width
        }
        Flow {
            id: dots

            readonly property real size: (root.tight || root.view.dots.count > 5 ? 26 : 28) + (Theme.large ? 4 : 0)

            spacing: 4
            visible: root.height >= (root.view.waitText === "" ? 130 : 166) + (root.view.dots.count > 5 ? 30 : 0)
            width: parent.width

            Repeater {
                model: root.view.dots

                Rectangle {
                    id: dot

                    required property DotView view

                    border.color: view.color
                    border.width: 1.5
                    color: view.filled ? view.color : Theme.surface
                    height: dots.size
                    radius: height / 2
                    width: dots.size

                    Label {
                        anchors.centerIn: parent
                        color: dot.view.filled ? Theme.inverse : dot.view.color
                        font.pixelSize: Theme.smallText
                        font.weight: Font.DemiBold
                        text: dot.view.label
                    }
                }
            }
        }
        Column {
            spacing: root.tight ? 2 : 4
            topPadding: root.tall ? 8 : 2
            visible: root.view.waitText !== ""
            width: parent.width

            Label {
                font.pixelSize: Theme.bodyText - 1
                font.weight: Font.DemiBold
                text: root.view.waitText
                width: parent.width
            }
            Rectangle {
                color: Theme.border
                height: 6
                radius: 3
                width: parent.width

                Rectangle {
                    color: Theme.rebalancing
                    height: 6
                    radius: 3
                    width: parent.width * root.view.waitLeft
                }
            }
            Note {
                font.family: Theme.mono
                text: root.view.waitSetting
                visible: !root.tight
            }
        }
    }
}
