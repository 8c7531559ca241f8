pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import RebalanceLab

// Where to go on, and all the units. Nothing is locked.
Page {
    id: root

    required property Course course
    readonly property real room: Math.min(width - 60, 1420 * Theme.growth)
    readonly property string recapTitle: course.recapTitle
    // The one that a dialog is about.
    property int homework

    signal sandboxRequested
    signal lectureRequested
    signal authorRequested

    objectName: "courseMap"

    onRecapTitleChanged: contentY = recapTitle === "" ? contentY : 0

    ColumnLayout {
        Layout.alignment: Qt.AlignHCenter
        Layout.bottomMargin: Theme.gap
        Layout.fillWidth: false
        Layout.preferredWidth: root.room
        spacing: 10

        Recap {
            Layout.fillWidth: true
            course: root.course
            visible: root.recapTitle !== ""
        }
        Rectangle {
            Layout.fillWidth: true
            Layout.topMargin: 4
            color: Theme.captionFill
            implicitHeight: welcome.height + 44
            radius: 14

            RowLayout {
                id: welcome

                spacing: 12
                width: parent.width - 56
                x: 28
                y: 22

                ColumnLayout {
                    Layout.rightMargin: 20
                    spacing: 5

                    Label {
                        color: Theme.captionText
                        opacity: 0.85
                        text: root.course.resumes ? qsTr("Where you left off") : qsTr("Up next")
                        visible: !root.course.fresh && root.course.nextId !== ""
                    }
                    Heading {
                        Layout.fillWidth: true
                        color: Theme.captionText
                        font.pixelSize: Theme.titleText + 9
                        objectName: "course/welcome"
                        text: root.course.fresh ? qsTr("See how Kafka consumer groups work") : root.course.nextId === "" ? qsTr("You have finished the course") : root.course.nextTitle
                    }
                    Paragraph {
                        color: Theme.captionText
                        font.pixelSize: Theme.bodyText + 1
                        opacity: 0.85
                        text: Glossary.keepingWords(root.course.fresh ? qsTr("Each lesson answers one question on a live simulation. You need to know nothing about Kafka.") : root.course.nextId === "" ? qsTr("Now paste your own group into the sandbox, and ask what if.") : Glossary.plain(root.course.nextDetail))
                    }
                }
                Button {
                    implicitHeight: 42
                    objectName: "course/review"
                    text: root.course.reviewText
                    visible: text !== ""

                    onClicked: root.course.review()
                }
                Button {
                    iconName: "play"
                    implicitHeight: 42
                    objectName: "course/start"
                    primary: true
                    text: root.course.fresh ? qsTr("Start the first lesson") : root.course.resumes ? qsTr("Resume") : qsTr("Start")
                    visible: root.course.nextId !== ""

                    onClicked: root.course.open(root.course.nextId)
                }
                Button {
                    implicitHeight: 42
                    objectName: "course/sandbox"
                    text: qsTr("Explore the sandbox")
                    visible: root.course.fresh || root.course.nextId === ""

                    onClicked: root.sandboxRequested()
                }
            }
        }
        RowLayout {
            spacing: Theme.gap

            Segments {
                choices: [qsTr("Whole course"), qsTr("One hour")]
                current: root.course.shortRoute ? 1 : 0
                label: qsTr("Route")
                objectName: "course/route"

                onChosen: index => root.course.shortRoute = index === 1
            }
            ShareBar {
                Layout.preferredWidth: 90
                least: height
                share: root.course.share
            }
            Label {
                Layout.fillWidth: true
                color: Theme.muted
                objectName: "course/summary"
                text: root.course.summary
            }
            Button {
                objectName: "course/glossary"
                text: qsTr("Glossary")

                onClicked: Glossary.show("")
            }
            Chooser {
                readonly property var ways: [qsTr("A lesson or a homework…"), qsTr("A folder of lessons…"), qsTr("Forget those that I opened")]

                choices: root.course.hasOwnLessons ? ways : [ways[0], ways[1]]
                menuWidth: 230
                objectName: "course/own"
                text: qsTr("Open")

                onChosen: index => index === 2 ? root.course.forgetOwnLessons() : root.course.browse(index === 1)
            }
            Chooser {
                choices: [qsTr("Set homework…"), qsTr("Mark a folder…"), qsTr("Give a lecture…"), qsTr("Make a lesson…")]
                objectName: "course/teach"
                text: qsTr("Teach")

                onChosen: index => index === 0 ? setDialog.open() : index === 1 ? root.course.gradebook.browse() : index === 2 ? root.lectureRequested() : root.authorRequested()
            }
            Chooser {
                choices: [qsTr("Export as a table…"), qsTr("Reset…")]
                objectName: "course/progress"
                text: qsTr("Progress")

                onChosen: index => index === 0 ? root.course.browseForExport() : resetDialog.open()
            }
        }
        ErrorText {
            font.pixelSize: Theme.bodyText - 1
            objectName: "course/trouble"
            text: root.course.trouble + (root.course.trouble !== "" && root.course.error !== "" ? "\n" : "") + root.course.error
        }
        LayoutRepeater {
            model: root.course.units

            UnitCard {
                Layout.fillWidth: true
                course: root.course
                room: root.room

                onHandInRequested: {
                    root.homework = view.homework;
                    handInDialog.open();
                }
                onRemovalRequested: {
                    root.homework = view.homework;
                    removeDialog.open();
                }
            }
        }
        OnCallCard {
            Layout.fillWidth: true
            course: root.course
            room: root.room
            visible: !root.course.shortRoute
        }
    }
    LazyDialog {
        id: setDialog

        HomeworkDialog {
            desk: root.course.homework
        }
    }
    LazyDialog {
        id: handInDialog

        Dialog {
            acceptEnabled: studentName.text.trim() !== ""
            acceptText: qsTr("Save the file…")
            objectName: "handIn"
            title: qsTr("Hand in your work")

            onOpened: {
                studentName.text = root.course.homework.lastName();
                studentName.forceActiveFocus();
            }
            onSubmitted: finish(root.course.homework.handIn(root.homework, studentName.text, ""))

            DialogText {
                text: Glossary.keepingWords(qsTr("The file holds your name, and the answers, hints and fixes of all your attempts, with their times. Send it to your teacher. You can go on working, and send a newer one."))
            }
            Strong {
                id: nameLabel

                text: qsTr("Your name")
            }
            Field {
                id: studentName

                Accessible.name: nameLabel.text
                Layout.fillWidth: true
                font.family: Theme.sans
                maximumLength: 100
                objectName: "handIn/name"
            }
        }
    }
    LazyDialog {
        id: removeDialog

        Dialog {
            acceptText: qsTr("Remove")
            objectName: "removeHomework"
            title: qsTr("Remove this homework?")

            onSubmitted: {
                close();
                root.course.homework.remove(root.homework);
            }

            DialogText {
                text: Glossary.keepingWords(qsTr("Your work on it is removed too. A file that you have saved for your teacher stays."))
            }
        }
    }
    LazyDialog {
        id: resetDialog

        Dialog {
            acceptText: qsTr("Reset")
            objectName: "resetProgress"
            title: qsTr("Reset your progress?")

            onSubmitted: {
                root.course.resetProgress();
                close();
            }

            Paragraph {
                text: qsTr("All lessons count as new again, and your scores are gone. Homework stays. This cannot be undone.")
            }
        }
    }
}
