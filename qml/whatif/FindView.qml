pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// The best settings that a search has found, above the heat map of sizes.
Item {
    id: root

    required property Finder finder

    signal retried

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap
        visible: root.finder.ready

        Card {
            Layout.fillWidth: true
            implicitHeight: found.height + 2 * Theme.margin

            Column {
                id: found

                width: root.width - 2 * Theme.margin
                x: Theme.margin
                y: Theme.margin

                Paragraph {
                    bottomPadding: 6
                    font.pixelSize: Theme.titleText
                    font.weight: Font.Bold
                    objectName: "find/finding"
                    text: root.finder.finding
                    width: found.width
                }
                Repeater {
                    model: root.finder.rows

                    FoundRow {
                        required property var modelData
                        required property int index

                        cells: modelData
                        isHeading: index === 0
                        objectName: "find/row/" + index
                        width: found.width

                        onPlayed: root.finder.play(index - 1)
                    }
                }
            }
        }
        Card {
            Layout.fillHeight: true
            Layout.fillWidth: true

            Paragraph {
                id: size

                font.pixelSize: Theme.titleText
                font.weight: Font.Bold
                objectName: "find/size"
                text: root.finder.size
                width: root.width - 2 * x
                x: Theme.margin
                y: Theme.margin
            }
            Remark {
                id: legend

                text: qsTr("Each cell has the worst delay with your present settings. Click one to play it. A dash means that some consumers would have no partition.")
                width: size.width
                x: size.x
                y: size.y + size.height + 2
            }
            HeatMap {
                anchors.fill: parent
                anchors.margins: Theme.margin
                anchors.topMargin: legend.y + legend.height + Theme.gap
                rows: root.finder.grid

                onPicked: (row, column) => root.finder.playCell(row, column)
            }
        }
    }
    Paragraph {
        anchors.centerIn: parent
        color: Theme.muted
        font.pixelSize: Theme.titleText
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Tick the troubles to survive, and state your limits. The lab then tries sizes and settings until it finds some that hold.")
        visible: !root.finder.ready && !progress.wanted
        width: 460
    }
    JobProgress {
        id: progress

        anchors.centerIn: parent
        jobs: root.finder.jobs
        objectName: "findProgress"

        onRetried: root.retried()
    }
}
