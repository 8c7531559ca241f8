pragma ComponentBehavior: Bound

import QtQuick
import RebalanceLab

// Who read which partition when. Where offsets are known, it also shows the lag, and has their table.
Card {
    id: root

    required property Playback playback
    required property bool hasOffsets
    property int page

    TimeAxis {
        id: axis

        active: root.visible
        session: root.playback.session
    }
    Row {
        id: heading

        height: root.hasOffsets ? 38 : tools.height + 4
        spacing: Theme.margin
        x: root.hasOffsets ? 3 : 12

        Strong {
            height: heading.height
            text: qsTr("Ownership")
            visible: !root.hasOffsets
        }
        Segments {
            choices: [qsTr("Ownership"), qsTr("Offsets")]
            current: root.page
            label: qsTr("View")
            objectName: root.objectName + "/page"
            visible: root.hasOffsets
            y: 3

            onChosen: index => root.page = index
        }
        Note {
            height: heading.height
            text: root.page === 0 ? ownership.summary : ""
        }
    }
    ZoomTools {
        id: tools

        axis: axis
        visible: root.page === 0
        x: root.width - width - 4
        y: 2
    }
    Item {
        id: body

        height: root.height - y - 2
        width: root.width - 4
        y: heading.height

        OwnershipView {
            id: ownership

            anchors.fill: parent
            axis: axis
            playback: root.playback
            visible: root.page === 0
        }
        When {
            active: root.page === 1

            OffsetsTable {
                anchors.fill: body
                anchors.leftMargin: 2
                session: root.playback.session
            }
        }
    }
}
