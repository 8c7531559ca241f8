pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// What the sandbox's setup risks. "Show me" has `proof` run the failure beside its fix.
Column {
    id: root

    required property Lab lab
    required property Comparison proof
    readonly property int count: adviser.count
    // Which of them `proof` shows, or -1.
    property int shown: -1
    property string error

    spacing: Theme.gap

    Adviser {
        id: adviser

        lab: root.lab

        onChanged: {
            root.error = "";
            root.shown = -1;
        }
    }
    Connections {
        // The same words may now be about another run.
        function onLoaded(): void {
            root.shown = -1;
        }

        target: root.lab.session
    }
    // The page opens on the first, paused.
    Timer {
        interval: 1
        running: root.visible && root.count > 0 && root.shown < 0 && root.error === ""

        onTriggered: root.show(0, false)
    }
    ErrorText {
        text: root.error
        width: root.width
    }
    Repeater {
        model: adviser.items

        Rectangle {
            id: card

            required property int index
            required property var modelData

            border.color: root.shown === index ? Theme.accent : "transparent"
            border.width: 2
            color: Theme.background
            height: lines.height + 20
            radius: Theme.radius
            width: root.width

            Column {
                id: lines

                spacing: 6
                width: card.width - 20
                x: 10
                y: 10

                Paragraph {
                    font.weight: Font.Bold
                    leftPadding: 22
                    objectName: "advice/" + card.index + "/title"
                    text: card.modelData.title
                    width: lines.width

                    Icon {
                        color: Theme.rebalancing
                        name: "risk"
                    }
                }
                Remark {
                    color: Theme.text
                    lineHeight: 1.15
                    text: card.modelData.text
                    width: lines.width
                }
                Remark {
                    color: Theme.stable
                    font.weight: Font.DemiBold
                    objectName: "advice/" + card.index + "/fix"
                    text: qsTr("Fix: %1").arg(card.modelData.fix)
                    width: lines.width
                }
                Remark {
                    color: Theme.text
                    font.weight: Font.DemiBold
                    objectName: "advice/" + card.index + "/verdict"
                    text: root.shown === card.index && root.proof.ready ? adviser.verdict(card.index, root.proof) : ""
                    visible: text !== ""
                    width: lines.width
                }
                Button {
                    iconName: "play"
                    objectName: "advice/" + card.index + "/show"
                    primary: true
                    small: true
                    text: qsTr("Show me")

                    onClicked: root.show(card.index, true)
                }
            }
        }
    }
    Remark {
        lineHeight: 1.15
        text: qsTr("The sandbox's groups are checked for batches that outlast the poll interval or a shutdown, idle consumers, restarts that outlast a static session, commits and error handling that lose or repeat records, overload, and records skipped on new partitions.")
        width: root.width
    }

    function show(index: int, play: bool): void {
        error = adviser.prove(index, proof);
        shown = error === "" ? index : -1;
        proof.playing = play && shown >= 0;
    }
}
