pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// What a lesson's step says to the room: its text, its question or its task, and then how that turned out.
Card {
    id: root

    required property LessonPage page
    required property Player player
    // The room's own settings can be entered.
    property bool trying
    readonly property bool editing: trying && !page.running && !page.done
    readonly property bool asks: page.answers.count > 0
    readonly property bool concluded: page.done && (asks || page.hasGoal || page.exercise !== "" || page.then !== "")
    readonly property string words: concluded ? page.then : page.text
    readonly property int textSize: (words.length < 190 ? 26 : words.length < 300 ? 24 : 22) - (concluded && asks || page.hasGoal || page.exercise !== "" ? 2 : 0)
    readonly property int rowSize: Math.min(22, textSize - 1)
    readonly property bool solving: page.hasGoal && (page.running || page.done)
    // The actions of the solution, once it is the one on the stage.
    readonly property var solution: visible && solving ? Staging.solutionOf(player) : []

    implicitHeight: Math.max(88, Math.ceil(column.implicitHeight) + 24)
    objectName: "board"
    radius: 10

    onWordsChanged: scroller.contentY = 0

    Announcement {
        text: root.page.speech
    }
    Scroller {
        id: scroller

        anchors.fill: parent
        anchors.margins: 1
        bar.visible: interactive
        clip: interactive
        contentHeight: root.implicitHeight - 2
        interactive: contentHeight > height + 1

        Column {
            id: column

            spacing: Theme.gap
            width: scroller.width - 2 * x
            x: 21
            y: Math.round((scroller.contentHeight - implicitHeight) / 2)

            Row {
                spacing: 12
                visible: !root.concluded && (root.page.heading !== "" || root.page.label !== root.page.kind || root.asks || root.page.hasGoal) || root.page.verdict !== ""

                Heading {
                    id: kind

                    color: root.page.verdict === "" ? Theme.accent : root.page.success ? Theme.stable : Theme.danger
                    font.pixelSize: root.rowSize
                    objectName: "board/kind"
                    text: root.page.verdict || root.page.label
                    visible: text !== ""
                }
                ProseText {
                    font.pixelSize: root.rowSize
                    font.weight: Font.Bold
                    lineHeight: 1
                    linked: false
                    source: root.concluded ? root.page.scoreDetail : root.page.heading
                    width: column.width - (kind.text === "" ? 0 : kind.width + 12)
                }
            }
            // An answer means little without its question.
            ProseText {
                color: Theme.muted
                font.pixelSize: 18
                lineHeight: 1
                linked: false
                objectName: "board/question"
                source: root.concluded && (root.asks || root.page.exercise !== "") ? root.page.text : ""
                width: column.width
            }
            EvenGrid {
                id: results

                columnSpacing: Theme.gap
                rowSpacing: Theme.gap
                visible: root.asks && root.concluded
                width: column.width

                Repeater {
                    model: root.page.answers

                    Answer {
                        grid: results
                        objectName: "board/result/" + index
                        textSize: root.rowSize - 1
                        visible: view.why !== ""
                    }
                }
            }
            ProseText {
                font.pixelSize: root.textSize
                font.weight: root.page.canAnswer ? Font.Medium : Font.Normal
                lineHeight: 1.02
                linked: false
                objectName: "board/text"
                source: root.words
                width: column.width
            }
            LessonPicture {
                Accessible.name: root.page.pictureText
                Accessible.role: Accessible.Graphic
                height: Math.min(implicitHeight, 200)
                png: root.page.picture
                visible: implicitWidth > 0 && !root.concluded
                width: column.width
            }
            EvenGrid {
                id: answers

                columnSpacing: Theme.gap
                mostColumns: root.page.answers.count === 3 ? 3 : 2
                rowSpacing: Theme.gap
                visible: root.asks && !root.concluded && !root.page.running
                width: column.width

                Repeater {
                    model: root.page.answers

                    Answer {
                        grid: answers
                        objectName: "board/answer/" + index
                        open: root.page.canAnswer && !view.picked
                        textSize: root.rowSize

                        onClicked: root.player.answer(index)
                    }
                }
            }
            ExerciseBoard {
                columns: 3
                page: root.page
                player: root.player
                textSize: root.rowSize - 2
                width: column.width
            }
            EvenGrid {
                id: needs

                columnSpacing: 36
                rowSpacing: 4
                visible: root.page.needs.count > 0
                width: column.width

                Repeater {
                    model: root.page.needs

                    NeedRow {
                        textSize: root.rowSize - 2
                        width: needs.cellWidth
                    }
                }
            }
            Item {
                height: levers.height * enlarged.scale
                visible: root.editing
                width: column.width

                Zoom {
                    id: enlarged

                    scale: 1.25

                    Flow {
                        id: levers

                        spacing: 6
                        width: Math.floor(column.width / enlarged.scale)

                        Repeater {
                            model: root.page.levers

                            Rectangle {
                                id: tile

                                required property LeverView view
                                required property int index

                                color: Theme.background
                                height: lever.height + 10
                                radius: Theme.radius
                                width: Math.floor((levers.width - 12) / 3)

                                LeverRow {
                                    id: lever

                                    objectName: "board/lever/" + tile.index
                                    view: tile.view
                                    width: tile.width - 2 * x
                                    x: Theme.gap
                                    y: 5

                                    onChosen: choice => root.player.chooseLever(tile.index, choice)
                                    onEdited: value => root.player.setLever(tile.index, value)
                                    onSubmitted: root.player.run()
                                }
                            }
                        }
                        Button {
                            iconName: "play"
                            implicitHeight: 42
                            objectName: "board/run"
                            primary: true
                            text: qsTr("Run")

                            onClicked: root.player.run()
                        }
                    }
                }
            }
            Flow {
                spacing: 6
                visible: root.page.hasGoal && !root.editing && (root.solving || root.page.levers.count > 0)
                width: column.width

                Repeater {
                    model: root.page.levers

                    Change {
                        required property LeverView view

                        // Before the solution, the room sees what it may change.
                        text: view.label + (root.solving ? " → " : ": ") + (view.choices[view.choice] ?? view.value)
                        visible: view.moved || !root.solving
                    }
                }
                Repeater {
                    model: root.solution.length

                    Change {
                        required property int index

                        text: root.solution[index] ?? ""
                    }
                }
            }
            ErrorText {
                font.pixelSize: root.rowSize
                text: root.page.error
                width: column.width
            }
        }
    }

    component Answer: AnswerButton {
        id: answer

        required property EvenGrid grid

        height: grid.heightOf(answer)
        width: grid.cellWidth
    }
    component Change: Rectangle {
        property alias text: label.text

        color: Theme.accentFill
        height: root.solving ? 34 : 30
        objectName: root.solving ? "board/change" : "board/lever"
        radius: Theme.radius
        width: label.implicitWidth + 24

        Strong {
            id: label

            anchors.centerIn: parent
            color: Theme.accent
            font.pixelSize: root.solving ? 20 : 18
        }
    }
}
