pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// One view of a lab, still, for `export`. A small picture is the smallest layout, scaled down.
Window {
    id: root

    required property Lab lab
    required property string view
    required property bool dark
    required property real from
    readonly property real zoom: view === "window" ? Math.min(1, width / 1024, height / 600) : view === "stage" ? Math.min(width / 1280, height / 480) : 1

    color: Theme.background

    Component.onCompleted: {
        Theme.dark = dark;
        Theme.animated = false;
        page.view = view;
    }

    Item {
        id: page

        // Empty until the theme is set, so that nothing starts to animate.
        property string view

        height: root.height / root.zoom
        scale: root.zoom
        transformOrigin: Item.TopLeft
        width: root.width / root.zoom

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
                    lab: root.lab
                }
            }
        }
        When {
            active: page.view === "lag"

            LagPanel {
                anchors.fill: parent
                from: root.from
                radius: 0
                session: root.lab.session
            }
        }
    }
}
