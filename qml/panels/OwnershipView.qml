import QtQuick
import RebalanceLab

// Who read each partition when, above the lag on the same axis.
Item {
    id: root

    required property Playback playback
    required property TimeAxis axis
    property bool roomy
    readonly property string summary: lanes.summary
    readonly property bool lagged: playback.session.knowsLogs
    property int gutter: 42
    property int laneCount

    // Both delayed, because a new size has the lanes count and measure again.
    Binding {
        delayed: true
        property: "laneCount"
        target: root
        value: lanes.count
    }
    Binding {
        delayed: true
        property: "gutter"
        target: root
        value: Math.max(root.roomy ? 58 : Math.round(42 * Theme.growth), lanes.labelWidth)
    }
    OwnershipLanes {
        id: lanes

        Accessible.name: qsTr("Ownership timeline")
        Accessible.role: Accessible.Chart
        axis: root.axis
        gutter: root.gutter
        height: Math.min(Math.max(root.laneCount, 1) * (root.roomy || !root.lagged ? 76 : 30), root.lagged ? Math.round(root.height * 0.62) - 10 : root.height - 44 * Theme.growth)
        playback: root.playback
        objectName: "lanes"
        roomy: root.roomy
        width: root.width
        y: root.roomy ? Theme.gap : 1

        TimeArea {
            id: overLanes

            view: lanes
        }
    }
    TimeChart {
        id: chart

        Accessible.name: root.lagged ? qsTr("Lag by group") : qsTr("Time")
        Accessible.role: Accessible.Chart
        axis: root.axis
        gutter: root.gutter
        height: root.height - y
        playback: root.playback
        objectName: root.lagged ? "lagChart" : "ruler"
        roomy: root.roomy
        width: root.width
        y: lanes.y + lanes.height + (root.roomy ? Theme.gap : 0)

        TimeArea {
            id: overChart

            view: chart
        }
    }
    Crosshair {
        area: overLanes.pointing ? overLanes : overChart
    }
}
