pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// The lesson, beside its stage.
Rectangle {
    id: root

    required property LessonPage page
    required property Player player
    // For its author, who has nowhere to go from it.
    property bool previewing

    signal mapRequested
    signal sandboxRequested
    signal setupRequested
    signal handoutRequested(bool answers)

    color: Theme.surface
    objectName: "lesson"

    Announcement {
        objectName: "lesson/speech"
        text: root.page.speech
    }
    RowLayout {
        id: heading

        height: 38 * Theme.growth
        spacing: 2
        width: root.width - 12
        x: 6

        ToolButton {
            iconName: "back"
            objectName: "lesson/map"
            text: qsTr("Back to the course map")
            visible: !root.previewing

            onClicked: root.mapRequested()
        }
        Paragraph {
            color: Theme.muted
            font.pixelSize: Theme.bodyText - 1
            font.weight: Font.DemiBold
            leftPadding: root.previewing ? 10 : 0
            lineHeight: 0.9
            maximumLineCount: 2
            objectName: "lesson/title"
            text: root.page.title
        }
        PopupButton {
            flat: true
            iconName: "more"
            iconOnly: true
            objectName: "lesson/more"
            small: true
            text: qsTr("More for this lesson")
            visible: !root.previewing

            popup: Menu {
                width: 300 * Theme.growth
                y: 28

                MenuItem {
                    objectName: "lesson/sandbox"
                    text: qsTr("Open this moment in the sandbox")

                    onTriggered: root.sandboxRequested()
                }
                MenuItem {
                    enabled: !root.page.compares
                    keyName: "B"
                    objectName: "lesson/setup"
                    text: qsTr("Look at the setup")

                    onTriggered: root.setupRequested()
                }
                MenuItem {
                    objectName: "lesson/glossary"
                    text: qsTr("Glossary")

                    onTriggered: Glossary.show("")
                }
                MenuItem {
                    objectName: "lesson/worksheet"
                    text: qsTr("Save a worksheet…")

                    onTriggered: root.handoutRequested(false)
                }
                MenuItem {
                    enabled: !root.page.homework
                    objectName: "lesson/handout"
                    text: qsTr("Save its answer key…")

                    onTriggered: root.handoutRequested(true)
                }
            }
        }
    }
    StepTrack {
        id: track

        count: root.page.steps
        current: root.page.step
        done: root.page.stepsDone
        visible: !root.page.reviewing
        width: root.width - 2 * x
        x: Theme.margin + 2
        y: heading.height - 4

        onChosen: step => root.player.askToGoTo(step)
    }
    StepBody {
        height: footer.y - y - 4
        objectName: "lesson/body"
        page: root.page
        player: root.player
        size: root.width > 350 * Theme.growth ? 1.2 : 1.07
        width: root.width - 1
        y: track.y + track.height - 4
    }
    ColumnLayout {
        id: footer

        spacing: 6
        width: root.width - 2 * x
        x: Theme.margin
        y: root.height - height - 8

        Flow {
            Layout.fillWidth: true
            spacing: 4
            visible: root.page.hasGoal && !root.page.done && !root.page.running || root.page.rejoinText !== ""

            Button {
                objectName: "lesson/hint"
                small: true
                text: root.page.hintText
                visible: root.page.hintsLeft > 0 && !root.page.done

                onClicked: root.player.hint()
            }
            Button {
                objectName: "lesson/solution"
                small: true
                text: qsTr("Show me")
                visible: root.page.hasGoal && !root.page.done && !root.page.running

                onClicked: root.page.solutionWarning === "" ? root.player.showSolution() : solutionDialog.open()
            }
            Button {
                iconName: "reset"
                objectName: "lesson/rejoin"
                small: true
                text: root.page.rejoinText
                visible: text !== ""

                onClicked: root.player.rejoin()
            }
        }
        Paragraph {
            color: Theme.muted
            font.pixelSize: Theme.bodyText - 1
            objectName: "lesson/open"
            text: Glossary.keepingWords(root.page.openText)
            visible: text !== ""
        }
        Button {
            Layout.fillWidth: true
            objectName: "lesson/firstOpen"
            primary: !root.page.proceedInvites
            text: qsTr("Go to step %1").arg(root.page.firstOpen + 1)
            visible: root.page.firstOpen >= 0

            onClicked: root.player.goTo(root.page.firstOpen)
        }
        RowLayout {
            spacing: 6

            Button {
                enabled: root.page.canGoBack
                objectName: "lesson/back"
                text: qsTr("Back")
                tip: qsTr("To the earlier moment (Shift+N)")

                onClicked: root.player.back()
            }
            Button {
                Layout.fillWidth: true
                objectName: "lesson/next"
                primary: root.page.proceedInvites
                text: root.page.proceedText

                onClicked: root.player.proceed()
            }
        }
    }
    Rule {
        anchors.right: parent.right
        height: root.height
    }
    Dialog {
        id: skipDialog

        property int step
        property int points

        acceptText: qsTr("Skip (−%1)").arg(points)
        objectName: "skipCost"
        title: qsTr("Skip without naming the cause?")

        onSubmitted: {
            close();
            root.player.goTo(step);
        }

        DialogText {
            objectName: "skipCost/text"
            text: Glossary.keepingWords(qsTr("That costs %1 points, unless you come back and answer before you solve the challenge.").arg(skipDialog.points))
        }
    }
    Dialog {
        id: solutionDialog

        acceptText: qsTr("Show me")
        objectName: "solutionCost"
        title: qsTr("See a solution?")

        onSubmitted: {
            close();
            root.player.showSolution();
        }

        DialogText {
            objectName: "solutionCost/text"
            text: Glossary.keepingWords(root.page.solutionWarning)
        }
    }
    Connections {
        function onSkipWouldCost(step: int, points: int): void {
            skipDialog.step = step;
            skipDialog.points = points;
            skipDialog.open();
        }

        target: root.player
    }
}
