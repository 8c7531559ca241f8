pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// What the coordinator knows. When short of room it keeps the state and the wait, then the members, and the
// offsets last.
Card {
    id: root

    required property GroupView view
    // Sessions have been introduced.
    property bool timed: true
    // Under a magnifier only its top is in view.
    property bool closeUp
    readonly property bool tight: height < 200
    readonly property real line: Theme.smallText + 5
    readonly property real listRoom: (closeUp ? Math.min(height, 300) : height) - head.y - head.height - 10
    // What the offsets would like, and what is left for each member beside that.
    readonly property real offsetsRoom: (Math.min(8, Math.max(1, view.commitCount)) + 1) * (line + 2) + 18
    readonly property real share: Math.floor((listRoom - offsetsRoom) / Math.max(1, view.members.count))
    // Members keep their two lines for as long as the offsets can have one.
    readonly property real pitch: view.members.count * (2 * line + 3) + (height > 330 ? 2 * line + 16 : 0) <= listRoom ? Math.max(2 * line + 3, Math.min(3 * line + 8, share)) : line + 5
    readonly property int fitting: Math.max(0, Math.floor(listRoom / pitch))
    readonly property int listed: view.memberCount <= Math.min(fitting, view.members.count) ? view.memberCount : Math.max(0, Math.min(fitting - (fitting > 9 ? 4 : 1), view.members.count))

    signal recordsRequested

    border.color: view.coordinatorDown ? Theme.danger : Theme.border

    Column {
        id: head

        spacing: root.tight ? 2 : 5
        width: root.width - 2 * x
        x: 10
        y: root.tight ? 5 : 9

        Heading {
            font.pixelSize: root.tight ? Theme.bodyText : Theme.titleText - 1
            text: qsTr("Coordinator")
        }
        Note {
            color: root.view.coordinatorDown ? Theme.danger : Theme.muted
            font.weight: root.view.coordinatorDown ? Font.DemiBold : Font.Normal
            objectName: root.view.name + "/generation"
            text: root.view.coordinator + (root.tight || root.view.target === "" ? "" : "\n" + root.view.target)
            width: parent.width
        }
        Strong {
            color: Theme.accent
            font.pixelSize: Theme.smallText
            objectName: root.view.name + "/succession"
            text: root.view.succession
            visible: text !== "" && !root.tight
            width: parent.width
        }
        Repeater {
            model: root.view.states.length > 0 && root.height >= 260 ? root.view.states : [root.view.state]

            Rectangle {
                id: state

                required property string modelData
                readonly property bool current: modelData === root.view.state

                border.color: current ? root.view.stateColor : color
                color: current ? root.view.stateFill : Theme.background
                height: root.tight ? 22 : 26
                opacity: root.view.coordinatorDown ? 0.5 : 1
                radius: 6
                width: head.width

                Label {
                    color: state.current ? root.view.stateColor : Theme.muted
                    font.pixelSize: root.width < 190 * Theme.growth ? Theme.smallText : Theme.bodyText - 1
                    font.weight: state.current ? Font.Bold : Font.Normal
                    height: state.height
                    text: state.modelData
                    x: 9
                }
            }
        }
        Column {
            spacing: root.tight ? 2 : 3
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
                visible: root.height >= 300 && text !== ""
            }
        }
        Strong {
            font.pixelSize: Theme.bodyText - 1
            text: root.view.attendance
            topPadding: 2
            visible: root.height >= 135 || root.view.waitText === ""
            width: parent.width
        }
    }
    Column {
        id: list

        width: head.width
        x: head.x
        y: head.y + head.height + 3

        Repeater {
            model: root.view.members

            MemberRow {
                required property int index

                height: root.pitch
                timed: root.timed
                visible: index < root.listed
                width: list.width
            }
        }
        Note {
            height: root.line
            text: qsTr("and %1 more").arg(root.view.memberCount - root.listed)
            visible: root.listed > 0 && root.listed < root.view.memberCount
        }
    }
    When {
        active: root.view.offsetsPartition !== ""

        CommitList {
            objectName: root.view.name + "/offsets"
            room: root.height - list.y - list.height - 12
            view: root.view
            width: root.width - 2 * x
            x: 6
            y: root.closeUp ? list.y + list.height + 6 : root.height - height - 6

            onPicked: root.recordsRequested()
        }
    }
}
