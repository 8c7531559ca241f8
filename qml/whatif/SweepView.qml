pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// One outcome as a chart, above all of them as a table.
Item {
    id: root

    required property SweepModel sweep
    readonly property var rows: sweep.rows
    readonly property int rowHeight: Theme.bodyText + 13
    readonly property int buttonsWidth: sweep.spreads ? 58 : 32
    // Each column is as wide as its widest text, and they share what is left.
    readonly property var widths: {
        const needed = (rows[0] ?? []).map((heading, column) => Math.max(...rows.map((row, at) => {
                    const size = column === 0 ? monoSize : sansSize;
                    return size.advanceWidth(row[column].text + (row[column].aside === "" ? "" : " (" + row[column].aside + ")")) + (at === 0 ? 14 : column === 0 ? buttonsWidth + 14 : row[column].best ? 30 : 10);
                })));
        const spare = Math.max(0, width - 24 - needed.reduce((sum, each) => sum + each, 0));
        return needed.map(each => Math.floor(each + spare / needed.length));
    }
    readonly property real keyWidth: widths[0] ?? 0

    signal retried

    FontMetrics {
        id: sansSize

        font.family: Theme.sans
        font.pixelSize: Theme.smallText
        font.weight: Font.Bold
    }
    FontMetrics {
        id: monoSize

        font.family: Theme.mono
        font.pixelSize: Theme.smallText
    }
    Card {
        height: root.height - (root.sweep.ready ? table.height + Theme.gap : 0)
        width: root.width

        Paragraph {
            id: finding

            font.pixelSize: Theme.titleText + 1
            font.weight: Font.Bold
            objectName: "sweep/finding"
            text: root.sweep.finding
            width: outcome.x - 2 * x
            x: Theme.margin + 2
            y: 12
        }
        Paragraph {
            id: tradeOff

            font.pixelSize: Theme.bodyText + 1
            font.weight: Font.DemiBold
            objectName: "sweep/tradeOff"
            text: root.sweep.tradeOff
            topPadding: 3
            width: finding.width
            x: finding.x
            y: finding.y + finding.height
        }
        Remark {
            id: basis

            text: root.sweep.basis
            width: finding.width
            x: finding.x
            y: tradeOff.y + (tradeOff.text === "" ? 0 : tradeOff.height) + 3
        }
        Chooser {
            id: outcome

            choices: root.sweep.outcomeNames
            current: root.sweep.outcome
            objectName: "sweep/outcome"
            tip: qsTr("The outcome that is plotted")
            visible: root.sweep.ready
            x: root.width - width - 12
            y: 12

            onChosen: index => root.sweep.outcome = index
        }
        SweepChart {
            id: chart

            Accessible.name: root.sweep.finding + " " + root.sweep.tradeOff
            Accessible.role: Accessible.Chart
            anchors.fill: parent
            anchors.margins: 6
            anchors.topMargin: basis.y + basis.height + 10
            objectName: "sweepChart"
            sweep: root.sweep

            TipArea {
                cursorShape: tip === "" ? Qt.ArrowCursor : Qt.PointingHandCursor
                enabled: root.sweep.ready
                tip: containsMouse && root.visible ? chart.describe(mouseX, mouseY) : ""

                onClicked: mouse => chart.pick(mouse.x, mouse.y)
            }
        }
        JobProgress {
            id: progress

            anchors.centerIn: parent
            jobs: root.sweep.jobs
            objectName: "sweepProgress"

            onRetried: root.retried()
        }
        Column {
            anchors.centerIn: parent
            spacing: Theme.margin
            visible: !root.sweep.ready && !progress.visible

            Paragraph {
                color: Theme.muted
                font.pixelSize: Theme.titleText
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("A sweep runs one variant at several values of one setting, each with several seeds, and plots what comes of it.")
                width: 460
            }
            Button {
                anchors.horizontalCenter: parent.horizontalCenter
                iconName: "play"
                text: qsTr("Run the sweep")

                onClicked: root.retried()
            }
        }
    }
    Card {
        id: table

        height: Math.min(root.rows.length * root.rowHeight + 14, Math.round(root.height * 0.45))
        visible: root.sweep.ready
        width: root.width
        y: root.height - height

        Scroller {
            anchors.fill: parent
            anchors.margins: 2
            contentHeight: lines.height + 8
            contentWidth: lines.width + 18

            T.ScrollBar.horizontal: ScrollBar {
            }

            Column {
                id: lines

                x: 8
                y: 4

                Row {
                    Note {
                        color: Theme.text
                        elide: Text.ElideMiddle
                        font.family: Theme.mono
                        height: root.rowHeight
                        leftPadding: 4
                        text: root.rows.length > 0 ? root.rows[0][0].text : ""
                        width: root.keyWidth
                    }
                    Repeater {
                        model: root.sweep.outcomeNames.length

                        Item {
                            id: head

                            required property int index

                            height: root.rowHeight
                            width: root.widths[index + 1] ?? 0

                            Button {
                                anchors.right: parent.right
                                anchors.rightMargin: -4
                                checked: root.sweep.outcome === head.index
                                flat: true
                                objectName: "sweep/column/" + head.index
                                small: true
                                text: root.sweep.outcomeNames[head.index] ?? ""
                                tip: qsTr("Plot this outcome")

                                onClicked: root.sweep.outcome = head.index
                            }
                        }
                    }
                }
                Repeater {
                    model: root.rows.slice(1)

                    Item {
                        id: line

                        required property int index
                        required property var modelData

                        height: root.rowHeight
                        width: root.leftOf(modelData.length, root.widths)

                        Rule {
                            width: line.width
                            y: -1
                        }
                        ToolButton {
                            iconName: "enlarge"
                            objectName: "sweep/open/" + line.index
                            text: root.sweep.spreads ? qsTr("Open a typical run in the sandbox") : qsTr("Open its first run in the sandbox")
                            y: 1

                            onClicked: root.sweep.open(line.index, 0)
                        }
                        ToolButton {
                            iconName: "risk"
                            objectName: "sweep/worst/" + line.index
                            text: qsTr("Open the run that is worst in the plotted outcome")
                            visible: root.sweep.spreads
                            x: 26
                            y: 1

                            onClicked: root.sweep.openWorst(line.index)
                        }
                        Label {
                            font.family: Theme.mono
                            font.pixelSize: Theme.smallText
                            height: line.height
                            leftPadding: root.buttonsWidth
                            text: line.modelData[0].text
                            width: root.keyWidth
                        }
                        Repeater {
                            model: line.modelData.slice(1)

                            ScoreCell {
                                required property int index
                                required property var modelData

                                aside: modelData.aside
                                best: modelData.best
                                height: line.height
                                objectName: "sweep/cell/" + line.index + "/" + index
                                size: Theme.smallText
                                text: modelData.text
                                width: root.widths[index + 1] ?? 0
                                x: root.leftOf(index + 1, root.widths)
                            }
                        }
                    }
                }
            }
        }
    }

    function leftOf(column: int, all: var): real {
        return all.slice(0, column).reduce((sum, each) => sum + each, 0);
    }
}
