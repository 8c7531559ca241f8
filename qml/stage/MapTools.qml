import QtQuick
import RebalanceLab

Row {
    id: root

    required property DenseMap map

    ToolButton {
        enabled: root.map.zoomed
        iconName: "minus"
        objectName: root.map.objectName + "/out"
        text: qsTr("Zoom out of the map")

        onClicked: root.map.zoomMiddle(-1)
    }
    ToolButton {
        enabled: !root.map.detailed
        iconName: "magnify"
        objectName: root.map.objectName + "/in"
        text: qsTr("Zoom into the map (or scroll on it)")

        onClicked: root.map.zoomMiddle(1)
    }
}
