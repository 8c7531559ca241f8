pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// A lesson that is being made, beside its run or its preview.
Item {
    id: root

    required property Author author
    readonly property alias desk: desk
    property bool previews
    readonly property bool showsPreview: previews && author.page.open

    signal anewRequested
    signal notice(string text)

    objectName: "author"

    Rectangle {
        id: side

        color: Theme.surface
        height: root.height
        width: Math.round(Math.max(300, Math.min(380, root.width * 0.25)) * Math.min(Theme.growth, 1.2))

        RowLayout {
            id: heading

            height: 44
            spacing: 4
            width: side.width - 14
            x: 6

            ToolButton {
                iconName: "back"
                objectName: "author/close"
                text: qsTr("Back to the course map. Your draft is kept.")

                onClicked: root.author.hide()
            }
            Field {
                Accessible.name: placeholderText
                Layout.fillWidth: true
                font.family: Theme.sans
                maximumLength: 100
                objectName: "author/title"
                placeholderText: qsTr("Title")
                text: root.author.step.title

                onTextEdited: root.author.write(Author.Title, 0, text)
            }
            PopupButton {
                flat: true
                iconName: "more"
                iconOnly: true
                objectName: "author/more"
                small: true
                text: qsTr("More for this lesson")

                popup: Menu {
                    width: 300 * Theme.growth
                    y: 28

                    MenuItem {
                        objectName: "author/anew"
                        text: qsTr("Start anew from the sandbox")

                        onTriggered: root.anewRequested()
                    }
                    MenuItem {
                        text: qsTr("Edit a lesson that you made…")

                        onTriggered: root.author.browse()
                    }
                }
            }
        }
        Page {
            id: page

            height: footer.y - y - 4
            width: side.width - 1
            y: heading.height - 8

            Paragraph {
                color: Theme.muted
                text: Glossary.keepingWords(qsTr("Play the run, and do what your lesson is about. Pause at each moment that matters, and mark it with one of the buttons above the stage. Each step leads from one marked moment to the next."))
                visible: root.author.moments.count === 0
            }
            LayoutRepeater {
                model: root.author.moments

                TimedRow {
                    required property MomentView view
                    required property int index

                    Layout.topMargin: index > 0 ? -6 : 0
                    detail: view.kind
                    faulty: view.faulty
                    highlighted: index === root.author.step.index
                    objectName: "author/step/" + index
                    text: view.words
                    time: view.time

                    onClicked: root.author.select(index)
                }
            }
            Button {
                iconName: "undo"
                objectName: "author/restore"
                small: true
                text: qsTr("Put it back")
                visible: root.author.canRestore

                onClicked: root.author.restore()
            }
            DraftStepEditor {
                id: editor

                Layout.fillWidth: true
                Layout.topMargin: 4
                author: root.author
                visible: root.author.step.index >= 0

                onEntered: root.previews = true
            }
        }
        Column {
            id: footer

            spacing: 6
            width: side.width - 2 * x
            x: Theme.margin
            y: side.height - height - 8

            ErrorText {
                maximumLineCount: 5
                objectName: "author/faults"
                text: root.author.step.faults
                width: footer.width
            }
            RowLayout {
                width: footer.width

                Remark {
                    color: root.author.step.passes ? Theme.stable : Theme.muted
                    objectName: "author/verdict"
                    text: root.author.step.verdict
                }
                Button {
                    enabled: root.author.moments.count > 0
                    objectName: "author/save"
                    primary: root.author.unsaved
                    text: qsTr("Save…")

                    onClicked: root.author.browseForSave()
                }
            }
        }
        Rule {
            anchors.right: parent.right
            height: side.height
        }
    }
    RowLayout {
        id: bar

        height: 46
        spacing: 6
        width: root.width - x - Theme.margin
        x: side.width + Theme.margin

        Segments {
            choices: [qsTr("The run"), qsTr("Preview")]
            current: root.showsPreview ? 1 : 0
            enabled: root.author.page.open
            label: qsTr("View")
            objectName: "author/view"

            onChosen: index => root.previews = index === 1
        }
        Label {
            Layout.fillWidth: true
            color: Theme.muted
            horizontalAlignment: Text.AlignRight
            text: root.showsPreview ? qsTr("This is what a learner will see. Go back to the run to mark another moment.") : qsTr("Mark this moment with")
        }
        Marker { kind: Author.Text; objectName: "author/markText"; text: qsTr("Text") }
        Marker { kind: Author.Question; objectName: "author/markQuestion"; text: qsTr("A question"); tip: qsTr("It is asked at the moment before, and this moment answers it.") }
        Marker { kind: Author.Goal; objectName: "author/markGoal"; text: qsTr("A goal"); tip: qsTr("The learner starts at the moment before, and has to get here.") }
    }
    Item {
        id: main

        height: root.height - y
        width: root.width - x
        x: side.width
        y: bar.height

        Zoom {
            height: main.height / scale
            scale: Math.min(1, main.width / (desk.leastMain - 8))
            visible: !root.showsPreview
            width: main.width / scale

            Desk {
                id: desk

                anchors.fill: parent
                lab: root.author.lab
                overlays: true
                sandboxShown: false

                onNotice: text => root.notice(text)
            }
        }
        Once {
            wanted: root.showsPreview

            // The learner's whole window, as small as it must be.
            Zoom {
                id: preview

                height: main.height / scale
                scale: Math.min(1, main.width / 1100)
                visible: root.showsPreview
                width: main.width / scale

                LessonPanel {
                    id: panel

                    height: preview.height
                    page: root.author.page
                    player: root.author.player
                    previewing: true
                    width: 300 * Math.min(Theme.growth, 1.2)
                }
                LessonStage {
                    height: preview.height
                    page: root.author.page
                    player: root.author.player
                    width: preview.width - x
                    x: panel.width
                }
            }
        }
    }

    component Marker: Button {
        required property int kind

        iconName: "plus"
        visible: !root.showsPreview

        onClicked: {
            root.author.mark(kind, desk.subject.diagram ? "rebalance" : desk.subject.staged);
            root.author.rebuild();
            editor.begin(kind);
        }
    }
}
