pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// Between a consumer and its coordinator. Requests travel above responses when both are on it.
Item {
    id: root

    required property ConsumerView view
    readonly property bool twoTracks: height >= 50
    // Two messages get only one line each here, so an answer that has arrived gives way to a request that sets off.
    readonly property bool low: height < 84
    readonly property bool answerGivesWay: low && view.response.faded && view.request.shown && view.request.progress > 0
    readonly property bool both: view.request.shown && view.response.shown && !answerGivesWay
    // A message that gets only one line may fill the lane, rather than lose what it carries.
    readonly property real share: both && twoTracks && low ? 1 : 0.66
    // In steps, so that a lane that is being resized seldom lays its messages out again.
    readonly property size room: Qt.size(4 * Math.floor(Math.min(width - 4, Math.max(212 * Theme.growth, width * share)) / 4), 6 * Math.floor((both && twoTracks ? height / 2 - 2 : height + 2) / 6))
    readonly property bool explains: view.problem !== "" && view.cut === "" && !view.request.shown && (!view.response.shown || view.response.faded)
    // In a tall lane, the answer that brought an exception stays under its explanation.
    readonly property bool stacked: explains && view.response.shown && height >= 100
    readonly property bool responseHidden: answerGivesWay || both && !twoTracks && view.response.faded || explains && !stacked

    signal picked(bool response)

    // For a spotlight, whose frame must keep clear of the coordinator's.
    Item {
        anchors.fill: parent
        anchors.rightMargin: 8
        objectName: root.view.name + "/lane"
    }
    Row {
        anchors.verticalCenter: parent.verticalCenter
        spacing: 5
        visible: root.view.running
        x: 3

        Repeater {
            model: Math.floor(root.width / 8)

            Rectangle {
                color: Theme.outline
                height: 1
                width: 3
            }
        }
    }
    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        color: root.view.color
        height: 7
        radius: 3.5
        visible: root.view.pulse >= 0
        width: 7
        x: root.view.pulse * (root.width - width)
    }
    Chip {
        anchors.centerIn: parent
        border.color: Theme.danger
        color: Theme.dangerFill
        implicitHeight: 22
        ink: Theme.danger
        objectName: root.view.name + "/cut"
        text: root.view.cut
        visible: text !== ""
    }
    // What its exception means, for as long as no message needs the lane.
    Rectangle {
        border.color: Theme.danger
        color: Theme.dangerFill
        height: Math.min(root.height, explanation.implicitHeight + 10)
        radius: 6
        visible: root.explains
        width: root.width - 6
        x: 2
        y: root.stacked ? 0 : Math.round((root.height - height) / 2)
        z: 1

        Note {
            id: explanation

            color: Theme.danger
            elide: root.height < 70 ? Text.ElideMiddle : Text.ElideRight
            maximumLineCount: Math.max(1, Math.floor((root.height - 8) / (15 * Theme.growth)))
            objectName: root.view.name + "/explanation"
            // A card of three lines has room for the name itself.
            text: root.height >= 70 ? root.view.explanation : root.view.problem
            width: parent.width - 12
            wrapMode: root.height >= 70 ? Text.Wrap : Text.NoWrap
            x: 6
            y: (parent.height - height) / 2
        }
        HoverHandler {
            id: hover
        }
        Tip {
            shown: hover.hovered
            text: root.view.problem + ": " + root.view.explanation
        }
    }
    MessagePill {
        laneWidth: root.width
        objectName: root.view.name + "/response"
        room: root.room
        view: root.view.response
        visible: view.shown && !root.responseHidden
        y: Math.round(root.stacked ? root.height - height : root.both && root.twoTracks ? root.height / 2 + 2 : (root.height - height) / 2)

        onPicked: root.picked(true)
    }
    MessagePill {
        laneWidth: root.width
        objectName: root.view.name + "/request"
        room: root.room
        view: root.view.request
        visible: view.shown
        y: Math.round(root.both && root.twoTracks ? root.height / 2 - height - 2 : (root.height - height) / 2)

        onPicked: root.picked(false)
    }
}
