import QtQuick
import RebalanceLab

// The two cards under the timeline. To add a tab, add a PanelPage to one of them.
Item {
    id: root

    required property Lab lab
    // The card that has the whole width, if one has.
    property TabbedPanel enlarged: null

    signal recordPicked(int topic, int partition, real offset)

    TimeAxis {
        id: timeAxis

        active: dataPanel.visible
        objectName: "timeAxis"
        session: root.lab.session
    }
    TabbedPanel {
        id: dataPanel

        enlarged: root.enlarged === dataPanel
        height: root.height
        objectName: "dataPanel"
        visible: root.enlarged !== protocolPanel
        width: enlarged ? root.width : Math.round(Math.min(root.width * 0.57, root.width - 420))

        onEnlargeToggled: root.enlarged = enlarged ? null : dataPanel

        OwnershipPage { axis: timeAxis; lab: root.lab }
        ChartsPage { axis: timeAxis; lab: root.lab }
        OffsetsPage { lab: root.lab }
        RecordsPage {
            lab: root.lab

            onPicked: (topic, partition, offset) => root.recordPicked(topic, partition, offset)
        }
        ConsolePage { lab: root.lab }
    }
    TabbedPanel {
        id: protocolPanel

        enlarged: root.enlarged === protocolPanel
        height: root.height
        objectName: "protocolPanel"
        visible: root.enlarged !== dataPanel
        width: root.width - x
        x: enlarged ? 0 : dataPanel.width + Theme.gap

        onEnlargeToggled: root.enlarged = enlarged ? null : protocolPanel

        SequencePage { lab: root.lab }
        StepsPage { lab: root.lab }
    }

    function enlargeNext(): void {
        enlarged = enlarged === null ? dataPanel : enlarged === dataPanel ? protocolPanel : null;
    }
}
