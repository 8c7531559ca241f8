pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RebalanceLab

PanelPage {
    id: root

    required property Lab lab
    readonly property real textWidth: width - 24

    onChosen: input.forceActiveFocus()

    ConsoleModel {
        id: tools

        session: root.lab.session

        // The beginning of a long answer matters more than its end.
        onPrinted: {
            column.forceLayout();
            const last = rows.itemAt(rows.count - 1);
            screen.contentX = 0;
            screen.contentY = Math.max(0, Math.min(last.y, column.height - screen.height));
        }
    }
    Scroller {
        id: screen

        contentHeight: column.height
        contentWidth: column.width + 24
        height: input.y - 2
        width: root.width

        T.ScrollBar.horizontal: ScrollBar {
        }

        Column {
            id: column

            bottomPadding: 8
            spacing: 6
            x: Theme.gap

            Repeater {
                id: rows

                model: tools.entries

                Item {
                    id: entry

                    required property RowView view
                    // Of strings, as for Chooser.
                    readonly property var remarks: view.cells

                    height: notes.y + (notes.text === "" ? 0 : notes.height)
                    width: Math.max(command.width, output.width)

                    Note {
                        id: command

                        color: Theme.accent
                        font.family: Theme.mono
                        text: entry.view.detail + " $ " + entry.view.name
                    }
                    TextEdit {
                        id: output

                        color: entry.view.id === ConsoleModel.Failed ? Theme.danger : Theme.text
                        font: command.font
                        objectName: "console/output"
                        readOnly: true
                        selectByMouse: true
                        selectedTextColor: Theme.inverse
                        selectionColor: Theme.accent
                        text: entry.view.value
                        textFormat: TextEdit.PlainText
                        width: entry.view.id === ConsoleModel.Table ? implicitWidth : root.textWidth
                        wrapMode: entry.view.id === ConsoleModel.Table ? TextEdit.NoWrap : TextEdit.Wrap
                        y: command.height
                    }
                    // The lab's own words, set apart from the tool's.
                    Remark {
                        id: notes

                        color: Theme.rebalancing
                        objectName: "console/notes"
                        text: entry.remarks.join("\n")
                        width: root.textWidth
                        y: command.height + (output.text === "" ? 0 : output.height)
                    }
                }
            }
        }
    }
    Remark {
        anchors.centerIn: screen
        text: qsTr("Type or paste kafka-consumer-groups, kafka-topics or kafka-configs. Tab completes, and ↑ recalls.")
        horizontalAlignment: Text.AlignHCenter
        visible: tools.entries.count === 0
        width: root.width - 2 * Theme.margin
    }
    Field {
        id: input

        Accessible.name: qsTr("Command")
        implicitHeight: 28
        objectName: "console/input"
        placeholderText: "kafka-consumer-groups --describe --all-groups"
        width: root.width - 2 * x
        x: 4
        y: root.height - height - 2

        Keys.onDownPressed: text = tools.recall(1)
        Keys.onEscapePressed: focus = false
        // On an empty line, Tab moves on as it does everywhere.
        Keys.onTabPressed: event => {
            event.accepted = text !== "";
            if (event.accepted)
                text = tools.complete(text);
        }
        Keys.onUpPressed: text = tools.recall(-1)
        onAccepted: {
            tools.run(text);
            text = "";
        }
    }
}
