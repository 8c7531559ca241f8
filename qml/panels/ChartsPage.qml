import QtQuick
import RebalanceLab

PanelPage {
    id: root

    required property Lab lab
    required property TimeAxis axis

    tools: [
        Chooser {
            choices: chart.kindNames
            current: chart.kind
            objectName: "chartKind"
            small: true

            onChosen: index => chart.kind = index
        },
        ZoomTools {
            axis: root.axis
        }
    ]

    TimeChart {
        id: chart

        Accessible.name: kindNames[kind]
        Accessible.role: Accessible.Chart
        anchors.fill: parent
        axis: root.axis
        gutter: root.roomy ? 58 : Math.round(42 * Theme.growth)
        kind: TimeChart.Backlog
        playback: root.lab.playback
        objectName: "chart"
        roomy: root.roomy

        TimeArea {
            id: pointer

            view: chart
        }
    }
    Crosshair {
        area: pointer
    }
}
