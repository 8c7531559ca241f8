import QtQuick
import RebalanceLab

PanelPage {
    id: root

    required property Lab lab

    objectName: "steps"
    title: qsTr("Steps so far")

    StepList {
        anchors.fill: parent
        lab: root.lab
    }
}
