pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// What the unseen window of an Exporter holds: one view of a lab.
Rectangle {
    id: root

    required property Lab lab
    required property string view
    // Both in seconds.
    required property real from
    required property real to
    // The view's place among the kinds of TimeChart, or less than 0.
    required property int chartKind
    // An animation changes its pace, so it shows the time.
    required property bool withClock
    // Of strings, or null for all. See Parts.
    required property var shownParts
    // What the stage gives its room to.
    required property string subject
    // For the exporter to set up, when that is the view.
    property SequenceDiagram diagram

    color: Theme.background

    Component.onCompleted: {
        timeAxis.show(from, to);
        page.view = view;
    }

    TimeAxis {
        id: timeAxis

        session: root.lab.session
    }
    Item {
        id: page

        // Empty until the axis is set.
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
                    id: stage

                    Layout.fillHeight: true
                    Layout.fillWidth: true
                    sandbox: root.lab.sandbox
                    session: root.lab.session
                    parts.names: root.shownParts
                    parts.subject: root.subject
                }
                RowLayout {
                    Layout.fillHeight: false
                    spacing: Theme.margin
                    visible: stage.parts.captions

                    CaptionBar {
                        Layout.fillWidth: true
                        asks: false
                        playback: root.lab.playback
                    }
                    Label {
                        font.family: Theme.mono
                        font.pixelSize: Theme.titleText
                        text: root.lab.session.clock
                        visible: root.withClock
                    }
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
                    playback: root.lab.playback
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
                    playback: root.lab.playback
                    roomy: ownershipPage.roomy
                }
            }
        }
        When {
            active: page.view === "rebalance"

            ExportPage {
                note: exchange.title
                title: root.lab.session.title

                ExchangeDiagram {
                    id: exchange

                    anchors.fill: parent
                    playback: root.lab.playback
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
                    playback: root.lab.playback

                    Component.onCompleted: root.diagram = sequence
                }
            }
        }
    }
}
