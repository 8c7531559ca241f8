pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// Where a rebalance stands, and whom it waits for. A click on a phase goes there.
Card {
    id: root

    required property GroupView view
    // Then only the present phase has its name.
    readonly property bool crowded: width < (view.phases.count * 69 + (view.rebalancing ? 140 : 36)) * Theme.growth

    signal picked(int kind, int round)
    signal diagramRequested

    border.color: view.rebalancing ? Theme.stripe : Theme.border
    height: 32

    Row {
        id: row

        x: 3
        y: 3

        Repeater {
            model: root.view.phases

            T.AbstractButton {
                id: phase

                required property PhaseView view
                required property int index

                Accessible.description: view.current ? root.view.phaseNote : ""
                Accessible.name: qsTr("Phase %1: %2").arg(index + 1).arg(view.name)
                focusPolicy: Qt.TabFocus
                height: 26
                hoverEnabled: true
                objectName: root.objectName + "/" + index
                text: view.name
                width: name.visible ? name.x + name.width + 7 : 26

                background: Rectangle {
                    color: phase.view.current ? Theme.rebalancing : phase.hovered ? Theme.accentFill : "transparent"
                    radius: 6

                    FocusRing {
                        visible: phase.visualFocus
                    }
                }

                Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space
                onClicked: root.picked(view.kind, view.round)

                Rectangle {
                    border.color: phase.view.passed || phase.view.current ? color : Theme.outline
                    color: phase.view.passed ? Theme.text : Theme.surface
                    height: 18
                    radius: 9
                    width: 18
                    x: 4
                    y: 4

                    Heading {
                        anchors.centerIn: parent
                        color: phase.view.passed ? Theme.inverse : phase.view.current ? Theme.rebalancing : Theme.muted
                        font.pixelSize: Theme.smallText
                        text: phase.index + 1
                    }
                }
                Label {
                    id: name

                    color: phase.view.current ? Theme.inverse : phase.view.passed ? Theme.text : Theme.muted
                    font.pixelSize: Theme.smallText
                    font.weight: Font.DemiBold
                    height: 26
                    text: phase.view.name
                    visible: phase.view.current || !root.crowded
                    x: 26
                }
                Tip {
                    shown: phase.hovered
                    text: phase.view.name + ": " + phase.view.meaning
                }
            }
        }
    }
    Strong {
        color: root.view.rebalancing ? Theme.rebalancing : Theme.muted
        font.pixelSize: Theme.smallText + (root.view.rebalancing ? 1 : 0)
        fontSizeMode: Text.HorizontalFit
        height: root.height
        horizontalAlignment: Text.AlignRight
        minimumPixelSize: Theme.smallText
        objectName: root.objectName + "/note"
        text: root.view.phaseNote
        visible: root.view.rebalancing || implicitWidth <= width
        width: diagram.x - x - 2
        x: row.x + row.width + 4
    }
    ToolButton {
        id: diagram

        iconName: "exchange"
        objectName: root.objectName + "/diagram"
        text: qsTr("The whole rebalance on one screen (X)")
        x: root.width - width - 4
        y: 4

        onClicked: root.diagramRequested()
    }
}
