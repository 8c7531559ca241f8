pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// The two cards under the timeline. To add a tab, add a PanelTab to one of them.
Item {
    id: root

    required property Lab lab
    property alias wide: timeAxis.wide
    property alias dataTab: dataPanel.current
    property alias protocolTab: protocolPanel.current
    // The card that has the whole width, if one has.
    property TabbedPanel enlarged: null
    // The card that a lesson is about, which then stands alone.
    property TabbedPanel only: null
    readonly property bool showsCode: dataPanel.visible && dataPanel.page?.objectName === "code"
    readonly property TabbedPanel alone: enlarged ?? only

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
        visible: root.alone !== protocolPanel
        width: root.alone ? root.width : Math.round(Math.min(root.width * 0.57, root.width - 420))

        onEnlargeToggled: root.enlarged = enlarged ? null : dataPanel

        PanelTab {
            objectName: "ownership"
            title: qsTr("Ownership")

            OwnershipPage { axis: timeAxis; playback: root.lab.playback }
        }
        PanelTab {
            objectName: "charts"
            title: qsTr("Charts")

            ChartsPage { axis: timeAxis; lab: root.lab }
        }
        PanelTab {
            objectName: "offsets"
            title: qsTr("Offsets")

            OffsetsPage { lab: root.lab }
        }
        PanelTab {
            objectName: "records"
            title: qsTr("Records")

            RecordsPage {
                lab: root.lab

                onPicked: (topic, partition, offset) => root.recordPicked(topic, partition, offset)
            }
        }
        PanelTab {
            objectName: "console"
            title: qsTr("Console")

            ConsolePage { lab: root.lab }
        }
        PanelTab {
            objectName: "code"
            title: qsTr("Code")

            CodePage { session: root.lab.session }
        }
        PanelTab {
            objectName: "logs"
            title: qsTr("Logs")

            LogsPage { lab: root.lab }
        }
    }
    TabbedPanel {
        id: protocolPanel

        enlarged: root.enlarged === protocolPanel
        height: root.height
        objectName: "protocolPanel"
        visible: root.alone !== dataPanel
        width: root.width - x
        x: root.alone ? 0 : dataPanel.width + Theme.gap

        onEnlargeToggled: root.enlarged = enlarged ? null : protocolPanel

        PanelTab {
            objectName: "sequence"
            title: qsTr("Sequence")

            SequencePage { lab: root.lab }
        }
        PanelTab {
            objectName: "steps"
            title: qsTr("Steps so far")

            StepsPage { lab: root.lab }
        }
    }

    // Brings a page to the front by its name, and returns its card.
    function show(name: string): TabbedPanel {
        for (const card of [dataPanel, protocolPanel]) {
            for (let index = 0; index < card.tabs.length; ++index) {
                if (card.tabs[index].objectName === name) {
                    card.current = index;
                    return card;
                }
            }
        }
        return null;
    }
    function enlargeNext(): void {
        enlarged = enlarged === null ? dataPanel : enlarged === dataPanel ? protocolPanel : null;
    }
}
