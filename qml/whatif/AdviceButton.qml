import QtQuick
import RebalanceLab

// How many risks the run's setup has. It is not there while it has none.
Button {
    id: root

    required property Lab lab
    readonly property Adviser adviser: Adviser {
        lab: root.lab
    }

    signal requested

    Accessible.name: tip
    iconName: "risk"
    ink: Theme.rebalancing
    objectName: "adviceButton"
    text: String(adviser.count)
    tip: adviser.count === 1 ? qsTr("This setup runs a risk") : qsTr("This setup runs %1 risks").arg(adviser.count)
    visible: adviser.count > 0

    onClicked: requested()
}
