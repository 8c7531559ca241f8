import QtQuick
import QtQuick.Layouts
import RebalanceLab

// One part of a playlist.
Page {
    id: root

    required property Lecture lecture
    readonly property LectureView view: lecture.view
    readonly property var steps: Array.from(view.steps)

    Heading {
        Layout.fillWidth: true
        font.pixelSize: Theme.titleText + 4
        text: root.view.heading
        visible: !root.view.isCard
    }
    ErrorText {
        objectName: "playlist/fault"
        text: root.view.fault
    }
    TextBox {
        id: heading

        label: qsTr("The card's title")
        lines: 1
        objectName: "playlist/heading"
        text: root.view.heading
        visible: root.view.isCard

        onEdited: text => root.lecture.write(Lecture.Heading, text)
    }
    TextBox {
        label: qsTr("Its text, for the room")
        lines: 3
        objectName: "playlist/text"
        text: root.view.text
        visible: root.view.isCard

        onEdited: text => root.lecture.write(Lecture.CardText, text)
    }
    GridLayout {
        columnSpacing: 12
        columns: 2

        Label {
            text: qsTr("First step")
            visible: root.steps.length > 0
        }
        Chooser {
            choices: root.steps
            current: root.view.from
            menuWidth: 400
            objectName: "playlist/from"
            visible: root.steps.length > 0

            onChosen: index => root.lecture.setSteps(index, Math.max(index, root.view.to))
        }
        Label {
            text: qsTr("Last step")
            visible: root.steps.length > 0
        }
        Chooser {
            choices: root.steps
            current: root.view.to
            menuWidth: 400
            objectName: "playlist/to"
            visible: root.steps.length > 0

            onChosen: index => root.lecture.setSteps(Math.min(index, root.view.from), index)
        }
        Label {
            id: minutesLabel

            text: qsTr("Minutes")
        }
        Row {
            spacing: 12

            Field {
                Accessible.name: minutesLabel.text
                objectName: "playlist/minutes"
                text: root.view.minutes
                validator: IntValidator { bottom: 1; top: 600 }
                width: 60

                onTextEdited: {
                    if (acceptableInput)
                        root.lecture.setMinutes(Number(text));
                }
            }
            CheckRow {
                objectName: "playlist/countdown"
                on: root.view.countdown
                text: qsTr("Count them down on the card")
                visible: root.view.isCard
                width: 260 * Theme.growth
                y: 2

                onClicked: root.lecture.setCountdown(!on)
            }
        }
    }
    TextBox {
        label: qsTr("Speaker notes, which only you see")
        lines: 6
        objectName: "playlist/notes"
        text: root.view.notes

        onEdited: text => root.lecture.write(Lecture.Notes, text)
    }

    function begin(): void {
        heading.take();
    }
}
