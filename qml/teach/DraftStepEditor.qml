pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// The words of one step of a lesson that is being made.
ColumnLayout {
    id: root

    required property Author author
    readonly property DraftView step: author.step

    // Its preview should be in view.
    signal entered

    spacing: Theme.gap

    TextBox {
        label: qsTr("Heading, if you want one")
        lines: 1
        objectName: "author/heading"
        text: root.step.heading

        onEdited: text => root.author.write(Author.Heading, 0, text)
        onEntered: root.enter(false)
    }
    TextBox {
        id: before

        label: root.step.textLabel
        objectName: "author/text"
        text: root.step.text
        visible: label !== ""

        onEdited: text => root.author.write(Author.Before, 0, text)
        onEntered: root.enter(false)
    }
    LayoutRepeater {
        model: root.author.answers

        Rectangle {
            id: answer

            required property AnswerView view
            required property int index

            Layout.fillWidth: true
            color: view.right ? Theme.stableFill : Theme.background
            implicitHeight: fields.height + 14
            radius: Theme.radius

            Column {
                id: fields

                spacing: 4
                width: answer.width - 16
                x: 8
                y: 7

                TextBox {
                    label: qsTr("Answer %1").arg(String.fromCharCode(65 + answer.index))
                    lines: 1
                    objectName: "author/answer/" + answer.index
                    text: answer.view.text
                    width: fields.width

                    onEdited: text => root.author.write(Author.AnswerText, answer.index, text)
                    onEntered: root.enter(false)
                }
                TextBox {
                    label: answer.view.right ? qsTr("Why it is right") : qsTr("Why it is wrong")
                    lines: 1
                    objectName: "author/why/" + answer.index
                    text: answer.view.why
                    width: fields.width

                    onEdited: text => root.author.write(Author.AnswerWhy, answer.index, text)
                    onEntered: root.enter(answer.view.right)
                }
                Row {
                    CheckRow {
                        objectName: "author/right/" + answer.index
                        on: answer.view.right
                        text: qsTr("This is the right answer")
                        width: fields.width - 28

                        onClicked: root.author.setRight(answer.index)
                    }
                    ToolButton {
                        iconName: "close"
                        objectName: "author/removeAnswer/" + answer.index
                        text: qsTr("Remove this answer")
                        visible: root.author.answers.count > 2

                        onClicked: root.author.removeAnswer(answer.index)
                    }
                }
            }
        }
    }
    Button {
        iconName: "plus"
        objectName: "author/addAnswer"
        small: true
        text: qsTr("Another answer")
        visible: root.author.answers.count > 0 && root.author.answers.count < 5

        onClicked: root.author.addAnswer()
    }
    Note {
        font.weight: Font.DemiBold
        text: qsTr("The goal is met when")
        visible: root.step.solution !== ""
    }
    LayoutRepeater {
        model: root.author.conditions

        CheckRow {
            required property NeedView view
            required property int index

            Layout.fillWidth: true
            Layout.topMargin: -6
            objectName: "author/condition/" + index
            on: view.met
            text: view.text

            onClicked: root.author.toggleCondition(index)
        }
    }
    Remark {
        objectName: "author/solution"
        text: Glossary.keepingWords(root.step.solution)
        visible: text !== ""
    }
    TextBox {
        label: qsTr("A hint, if you want one")
        lines: 1
        objectName: "author/hint"
        text: root.step.hint
        visible: root.step.solution !== ""

        onEdited: text => root.author.write(Author.Hint, 0, text)
    }
    TextBox {
        id: after

        label: root.step.thenLabel
        objectName: "author/then"
        placeholderText: qsTr("{lag} stands for the lag of this moment.")
        text: root.step.then

        onEdited: text => root.author.write(Author.After, 0, text)
        onEntered: root.enter(true)
    }
    Button {
        objectName: "author/remove"
        small: true
        text: qsTr("Remove this step")

        onClicked: root.author.remove()
    }

    function begin(kind: int): void {
        if (kind === Author.Text)
            after.take();
        else
            before.take();
    }
    function enter(atItsEnd: bool): void {
        author.previewEnd(atItsEnd);
        entered();
    }
}
