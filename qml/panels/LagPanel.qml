import QtQuick
import RebalanceLab

Card {
    id: root

    required property Session session
    property alias from: chart.from

    Label {
        id: title

        font.weight: Font.DemiBold
        height: 32
        text: qsTr("Lag")
        x: Theme.margin
    }
    Note {
        height: 32
        text: qsTr("records not yet committed · rebalances shaded")
        width: root.width - x - Theme.gap
        x: title.x + title.width + Theme.gap
    }
    LagChart {
        id: chart

        anchors.fill: parent
        anchors.margins: 5
        anchors.topMargin: 28
        objectName: "lagChart"
        session: root.session
    }
}
