pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import RebalanceLab

// Where to go on, and all the units. Nothing is locked.
Page {
    id: root

    required property Course course
    readonly property real room: Math.min(width - 60, 1420 * Theme.growth)
    readonly property int columns: Math.max(2, Math.floor(room / (272 * Theme.growth)))

    signal sandboxRequested

    objectName: "courseMap"

    ColumnLayout {
        Layout.alignment: Qt.AlignHCenter
        Layout.bottomMargin: Theme.gap
        Layout.fillWidth: false
        Layout.preferredWidth: root.room
        spacing: 10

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

            ShareBar {
                Layout.preferredWidth: 140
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
                readonly property var ways: [qsTr("A lesson file…"), qsTr("A folder of lessons…"), qsTr("Forget those that I opened")]

                choices: root.course.hasOwnLessons ? ways : [ways[0], ways[1]]
                menuWidth: 230
                objectName: "course/own"
                text: qsTr("Open a lesson")

                onChosen: index => index === 2 ? root.course.forgetOwnLessons() : root.course.browse(index === 1)
            }
            Chooser {
                choices: [qsTr("Export for a teacher…"), qsTr("Reset…")]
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

            ColumnLayout {
                id: unit

                required property UnitView view

                spacing: Theme.gap

                RowLayout {
                    Layout.topMargin: 10
                    spacing: 12

                    Heading {
                        Accessible.name: text
                        Accessible.role: Accessible.Heading
                        Layout.maximumWidth: root.room * 0.7
                        font.pixelSize: Theme.titleText + 2
                        text: unit.view.title
                    }
                    Label {
                        color: Theme.muted
                        text: unit.view.detail
                    }
                }
                Grid {
                    columns: root.columns
                    spacing: 10

                    Repeater {
                        model: unit.view.count

                        LessonCard {
                            required property int index

                            view: root.course.lessonAt(unit.view.first + index)
                            width: Math.floor((root.room + 10) / root.columns) - 10

                            onClicked: root.course.open(view.lessonId)
                        }
                    }
                }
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
                text: qsTr("All lessons count as new again, and your scores are gone. This cannot be undone.")
            }
        }
    }
}
