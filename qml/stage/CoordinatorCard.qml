pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// What the coordinator believes. When short of room it keeps the current state and the wait.
Card {
    id: root

    required property GroupView view
    // Under a magnifier only its top is in view.
    property bool closeUp
    // Under the consumer protocol each member gets a line, if they all fit.
    readonly property real listHeight: view.target === "" ? 0 : view.dots.count * 25 * Theme.growth
    readonly property bool listed: listHeight > 0 && height >= listHeight + (view.waitText === "" ? 136 : 172) * Theme.growth
    readonly property bool tall: !closeUp && height >= (listed ? listHeight + 290 * Theme.growth : 330 * Theme.growth)
    readonly property bool tight: height < 200

    border.color: view.coordinatorDown ? Theme.danger : Theme.border

    Column {
        spacing: root.tall ? 6 : root.tight ? 2 : 5
        width: root.width - 2 * x
        x: 10
        y: root.tight ? 5 : 10

        Heading {
            font.pixelSize: root.tight ? Theme.bodyText : Theme.titleText - 1
            text: qsTr("Coordinator")
        }
        Note {
            bottomPadding: root.tall ? 4 : 1
            color: root.view.coordinatorDown ? Theme.danger : Theme.muted
            font.weight: root.view.coordinatorDown ? Font.DemiBold : Font.Normal
            objectName: root.view.name + "/generation"
            text: root.view.coordinator + (root.tight || root.view.target === "" ? "" : "\n" + root.view.target)
            width: parent.width
        }
        Repeater {
            model: root.view.states

            Rectangle {
                id: state

                required property string modelData
                readonly property bool current: modelData === root.view.state

                border.color: current ? root.view.stateColor : color
                color: current ? root.view.stateFill : Theme.background
                height: root.tight ? 22 : 28
                opacity: root.view.coordinatorDown ? 0.5 : 1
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
        Strong {
            font.pixelSize: Theme.bodyText - 1
            text: root.view.attendance
            topPadding: root.tall ? 8 : 2
            visible: root.height >= 135 || root.view.waitText === ""
            width: parent.width
        }
        Flow {
            id: dots

            readonly property real size: (root.tight || root.view.dots.count > 5 ? 26 : 28) + (Theme.large ? 4 : 0)

            spacing: root.listed ? 3 : 4
            visible: root.listed || root.height >= (root.view.waitText === "" ? 130 : 166) + (root.view.dots.count > 5 ? 30 : 0)
            width: parent.width

            Repeater {
                model: root.view.dots

                Item {
                    id: member

                    required property DotView view

                    height: root.listed ? 22 * Theme.growth : dots.size
                    width: root.listed ? dots.width : dots.size

                    Rectangle {
                        id: dot

                        border.color: member.view.color
                        border.width: 1.5
                        color: member.view.filled ? member.view.color : Theme.surface
                        height: member.height
                        radius: height / 2
                        width: dots.size

                        Strong {
                            anchors.centerIn: parent
                            color: member.view.filled ? Theme.inverse : member.view.color
                            font.pixelSize: Theme.smallText
                            text: member.view.label
                        }
                    }
                    Note {
                        color: member.view.filled ? Theme.muted : Theme.rebalancing
                        font.weight: member.view.filled ? Font.Normal : Font.DemiBold
                        height: member.height
                        objectName: member.view.label + "/progress"
                        text: member.view.progress
                        visible: root.listed
                        width: epoch.x - x - 2
                        x: dot.width + 6
                    }
                    Note {
                        id: epoch

                        anchors.right: parent.right
                        font.family: Theme.mono
                        height: member.height
                        text: "e" + member.view.epoch
                        visible: root.listed
                    }
                }
            }
        }
        Column {
            spacing: root.tight ? 2 : 4
            topPadding: root.tall ? 8 : 2
            visible: root.view.waitText !== ""
            width: parent.width

            Strong {
                font.pixelSize: Theme.bodyText - 1
                text: root.view.waitText
                width: parent.width
            }
            ShareBar {
                ink: Theme.rebalancing
                share: root.view.waitLeft
                width: parent.width
            }
            Note {
                font.family: Theme.mono
                // The names of KIP-848 are wider than the card.
                text: root.view.waitSetting.replace("consumer.", "consumer.\n")
                visible: !root.tight
            }
        }
    }
}
