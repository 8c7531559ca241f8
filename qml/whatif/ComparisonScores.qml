pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// The scorecard: a column for each variant, their first difference, and the settings that differ.
Card {
    id: root

    required property Comparison comparison
    readonly property int count: comparison.names.length
    readonly property real labelWidth: 108 * Theme.growth
    readonly property real columnWidth: Math.floor((column.width - labelWidth) / Math.max(count, 1))
    readonly property int rowHeight: Math.max(20, Math.min(30, Math.floor((height - 150 * Theme.growth) / (comparison.scores.length + 1))))

    signal chosen(int variant)

    objectName: "scorecard"

    Scroller {
        anchors.fill: parent
        anchors.margins: 2
        contentHeight: column.height + 10

        Column {
            id: column

            width: root.width - 24
            x: 10
            y: 4

            Row {
                leftPadding: root.labelWidth

                Repeater {
                    model: root.count

                    MouseArea {
                        id: head

                        required property int index

                        height: root.rowHeight + 4
                        hoverEnabled: true
                        width: root.columnWidth

                        onClicked: root.chosen(index)

                        VariantMark {
                            anchors.verticalCenter: parent.verticalCenter
                            variant: head.index
                            x: head.width - 20
                        }
                        Note {
                            color: Theme.text
                            font.weight: Font.Medium
                            height: head.height
                            horizontalAlignment: Text.AlignRight
                            text: root.comparison.names[head.index] ?? ""
                            visible: head.width >= 80
                            width: head.width - 22
                        }
                        Tip {
                            shown: head.containsMouse
                            text: root.comparison.names[head.index] ?? ""
                        }
                    }
                }
            }
            Repeater {
                model: root.comparison.scores

                MouseArea {
                    id: line

                    required property var modelData
                    required property int index
                    // The stages have the runs that are worst in this outcome.
                    readonly property bool played: modelData.choice === root.comparison.choice

                    cursorShape: modelData.choice > 0 ? Qt.PointingHandCursor : Qt.ArrowCursor
                    height: root.rowHeight
                    hoverEnabled: true
                    width: column.width

                    onClicked: {
                        if (modelData.choice > 0)
                            root.comparison.choice = played ? 0 : modelData.choice;
                    }

                    Rectangle {
                        color: Theme.accentFill
                        height: line.height - 1
                        visible: line.played
                        width: line.width + 8
                        x: -4
                    }
                    Rule {
                        width: line.width
                        y: -1
                    }
                    Label {
                        font.pixelSize: Theme.bodyText - 1
                        height: line.height - 1
                        text: line.modelData.name
                        width: root.labelWidth
                    }
                    Repeater {
                        model: line.modelData.cells

                        ScoreCell {
                            required property var modelData
                            required property int index

                            aside: modelData.aside
                            best: modelData.best
                            height: line.height
                            objectName: "score/" + line.index + "/" + index
                            text: modelData.text
                            width: root.columnWidth
                            x: root.labelWidth + index * width
                        }
                    }
                    Tip {
                        shown: line.containsMouse
                        text: line.modelData.meaning + (line.modelData.choice > 0 && !line.played ? "\n" + qsTr("Click to play the runs that are worst in this.") : "")
                    }
                }
            }
            Remark {
                color: Theme.text
                objectName: "scorecard/moments"
                text: root.comparison.momentsText
                topPadding: 2
                visible: text !== ""
                width: column.width
            }
            Note {
                color: Theme.text
                objectName: "scorecard/actions"
                text: root.comparison.actionsText
                topPadding: 2
                visible: text !== ""
                width: column.width
            }
            Note {
                bottomPadding: 2
                objectName: "scorecard/stretch"
                text: root.comparison.stretchText
                topPadding: 2
                width: column.width
            }
            Remark {
                bottomPadding: 2
                objectName: "scorecard/overrun"
                text: root.comparison.overrunText
                visible: text !== ""
                width: column.width
            }
            T.AbstractButton {
                id: parting

                Accessible.name: text
                enabled: root.comparison.partsAt >= 0
                focusPolicy: Qt.TabFocus
                height: implicitContentHeight + 6
                hoverEnabled: true
                objectName: "scorecard/parting"
                text: root.comparison.partingText
                width: column.width

                Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space
                onClicked: {
                    root.comparison.playing = false;
                    root.comparison.seek(root.comparison.partsAt);
                }

                contentItem: Note {
                    color: parting.enabled ? Theme.accent : Theme.muted
                    font.underline: parting.enabled
                    font.weight: parting.hovered || parting.visualFocus ? Font.Bold : Font.Medium
                    text: parting.text
                    wrapMode: Text.Wrap
                }
            }
            Repeater {
                model: root.comparison.settings.length

                Row {
                    id: setting

                    required property int index
                    readonly property string text: root.comparison.settings[index] ?? ""

                    objectName: "scorecard/settings/" + index
                    spacing: 6
                    topPadding: 3
                    visible: text !== ""

                    VariantMark {
                        height: Theme.smallText + 3
                        variant: setting.index
                        width: height
                    }
                    Remark {
                        color: Theme.text
                        text: setting.text
                        width: column.width - 24
                    }
                }
            }
        }
    }
}
