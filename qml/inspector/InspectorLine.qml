pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// Builds only the parts that its kind of line needs.
Item {
    id: root

    required property LineView view
    // Of strings, as for Chooser.
    readonly property var marked: view.marked

    signal activated

    height: childrenRect.height

    component Value: Note {
        color: root.view.color
        elide: Text.ElideNone
        font.family: Theme.mono
        wrapMode: Text.Wrap
    }

    When {
        active: root.view.kind === LineView.Heading || root.view.kind === LineView.Text

        Paragraph {
            readonly property bool heading: root.view.kind === LineView.Heading

            bottomPadding: 4
            color: root.view.color
            font.pixelSize: heading ? Theme.bodyText : Theme.bodyText - 1
            font.weight: heading ? Font.Bold : Font.Normal
            lineHeight: 1.1
            text: root.view.label
            topPadding: heading ? 12 : 2
            width: root.width
        }
    }
    When {
        active: root.view.kind === LineView.Quote

        Paragraph {
            bottomPadding: 6
            font.pixelSize: Theme.bodyText + 1
            font.weight: Font.DemiBold
            objectName: "inspector/quote"
            text: Glossary.keepingWords(qsTr("“%1”").arg(root.view.label))
            topPadding: 2
            width: root.width
        }
    }
    When {
        active: root.view.kind === LineView.Field

        Item {
            // A value that does not fit beside its name goes below it.
            readonly property bool below: name.implicitWidth + Theme.gap + size.advanceWidth > root.width || root.view.value.includes("\n")

            height: value.y + value.height + 3
            width: root.width

            TextMetrics {
                id: size

                font: value.font
                text: root.view.value
            }
            Note {
                id: name

                text: root.view.label
                width: root.width
            }
            Value {
                id: value

                horizontalAlignment: parent.below ? Text.AlignLeft : Text.AlignRight
                text: root.view.value
                width: root.width - x
                x: parent.below ? Theme.gap : 0
                y: parent.below ? name.height : 0
            }
        }
    }
    When {
        active: root.view.kind === LineView.Pair

        Column {
            bottomPadding: 4

            Note {
                font.weight: Font.DemiBold
                text: root.view.label
                visible: text !== ""
            }
            Row {
                spacing: Theme.gap

                Repeater {
                    model: [root.view.value, root.view.other]

                    Value {
                        required property string modelData

                        font.family: root.view.label === "" ? Theme.sans : Theme.mono
                        font.weight: root.view.label === "" ? Font.Bold : Font.Normal
                        text: modelData
                        width: (root.width - Theme.gap) / 2
                    }
                }
            }
        }
    }
    When {
        active: root.view.kind === LineView.Cause

        CauseLink {
            view: root.view
            width: root.width

            onClicked: root.activated()
        }
    }
    When {
        active: root.view.kind === LineView.Share

        Flow {
            bottomPadding: 4
            spacing: 3
            width: root.width

            Heading {
                color: root.view.color
                height: 18
                text: root.view.label
                width: Math.min(root.width / 2, Math.max(30, 9 * Theme.growth * text.length))
            }
            Repeater {
                model: root.view.chips

                Chip {
                    required property string modelData
                    readonly property bool isNew: root.marked.includes(modelData)

                    border.color: root.view.color
                    color: isNew ? root.view.color : Theme.surface
                    ink: isNew ? Theme.inverse : root.view.color
                    radius: 5
                    text: modelData
                    width: Math.min(implicitWidth, root.width)
                }
            }
            Note {
                height: 18
                text: root.view.value
            }
        }
    }
    When {
        active: root.view.kind === LineView.Button

        Item {
            height: 30
            width: root.width

            Button {
                objectName: "inspector/" + text
                small: true
                text: root.view.label
                width: root.width
                y: 4

                onClicked: root.activated()
            }
        }
    }
}
