pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// Between a consumer and its coordinator. Requests travel above responses when both are on it.
Item {
    id: root

    required property ConsumerView view
    readonly property bool twoTracks: height >= (Theme.large ? 76 : 68)
    readonly property bool both: view.request.shown && view.response.shown
    readonly property bool responseHidden: both && !twoTracks && view.response.faded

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
    MessagePill {
        laneWidth: root.width
        objectName: root.view.name + "/response"
        oneLine: root.height < 36
        view: root.view.response
        visible: view.shown && !root.responseHidden
        y: Math.round(root.both && root.twoTracks ? root.height / 2 + 1 : (root.height - height) / 2)
    }
    MessagePill {
        laneWidth: root.width
        objectName: root.view.name + "/request"
        oneLine: root.height < 36
        view: root.view.request
        visible: view.shown
        y: Math.round(root.both && root.twoTracks ? root.height / 2 - height - 1 : (root.height - height) / 2)
    }
}
