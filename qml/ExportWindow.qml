pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// One view of a lab, still, for `export`.
Window {
    id: root

    required property Lab lab
    required property string view
    required property bool dark
    // Both in seconds.
    required property real from
    required property real to
    // The view's place among the kinds of TimeChart, or -1.
    required property int chartKind
    // For the command to set up, when that is the view.
    property SequenceDiagram diagram

    color: Theme.background

    Component.onCompleted: {
        Theme.dark = dark;
        Theme.animated = false;
        Theme.large = width >= 1800;
        timeAxis.show(from, to);
        page.view = view;
    }

    TimeAxis {
        id: timeAxis

        session: root.lab.session
    }
    Item {
        id: page

        // Empty until the theme is set, so that nothing starts to animate.
        property string view

        anchors.fill: parent

        When {
            active: page.view === "window"

            Workbench {
                anchors.fill: parent
                lab: root.lab
            }
        }
        When {
            active: page.view === "stage"

            ColumnLayout {
                anchors.fill: parent
                anchors.margins: Theme.margin
                spacing: Theme.gap

                Stage {
                    Layout.fillHeight: true
                    Layout.fillWidth: true
                    lab: root.lab
                }
                CaptionBar {
                    Layout.fillWidth: true
                    asks: false
                    lab: root.lab
                }
            }
        }
        When {
            active: page.view !== "" && root.chartKind >= 0

            ExportPage {
                id: chartPage

                note: qsTr("%1 · rebalances shaded").arg(root.lab.session.title)
                title: chart.kindNames[chart.kind]

                TimeChart {
                    id: chart

                    anchors.fill: parent
                    axis: timeAxis
                    gutter: chartPage.roomy ? 58 : 42
                    kind: root.chartKind
                    lab: root.lab
                    roomy: chartPage.roomy
                }
            }
        }
        When {
            active: page.view === "ownership"

            ExportPage {
                id: ownershipPage

                note: ownership.summary
                title: root.lab.session.title

                OwnershipView {
                    id: ownership

                    anchors.fill: parent
                    axis: timeAxis
                    lab: root.lab
                    roomy: ownershipPage.roomy
                }
            }
        }
        When {
            active: page.view === "sequence"

            ExportPage {
                note: sequence.cut > 0 ? qsTr("Earlier rows that do not fit: %1").arg(sequence.cut) : ""
                title: root.lab.session.title

                SequenceDiagram {
                    id: sequence

                    anchors.fill: parent
                    lab: root.lab

                    Component.onCompleted: root.diagram = sequence
                }
            }
        }
    }
}
