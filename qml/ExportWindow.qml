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
    required property real from

    color: Theme.background

    Component.onCompleted: {
        Theme.dark = dark;
        Theme.animated = false;
        Theme.large = width >= 1800;
        page.view = view;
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
