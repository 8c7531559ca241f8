import QtQuick
import RebalanceLab

Row {
    id: root

    required property TimeAxis axis

    ToolButton {
        iconName: "minus"
        objectName: "zoomOut"
        text: qsTr("Zoom out (or scroll on the chart)")

        onClicked: root.axis.zoom(2, -1)
    }
    ToolButton {
        iconName: "plus"
        objectName: "zoomIn"
        text: qsTr("Zoom in (or scroll on the chart)")

        onClicked: root.axis.zoom(0.5, -1)
    }
    ToolButton {
        enabled: !root.axis.automatic
        iconName: "fit"
        objectName: "zoomReset"
        text: qsTr("Follow the run again")

        onClicked: root.axis.reset()
    }
}
