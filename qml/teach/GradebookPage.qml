pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RebalanceLab

// The marks of a class, and what it most often got wrong.
Item {
    id: root

    required property Gradebook book
    required property Lab sandbox
    readonly property var tasks: book.tasks
    readonly property real nameWidth: 220 * Theme.growth
    readonly property real cellWidth: Math.floor(Math.max(110 * Theme.growth, Math.min(260 * Theme.growth, (table.width - nameWidth - 64 * Theme.growth - 12) / Math.max(1, tasks.length))))

    objectName: "gradebook"

    RowLayout {
        id: heading

        spacing: 12
        width: root.width - 2 * x
        x: 20
        y: 20

        ToolButton {
            iconName: "back"
            objectName: "gradebook/close"
            text: qsTr("Back to the course map")

            onClicked: root.book.close()
        }
        Heading {
            Layout.maximumWidth: root.width * 0.45
            font.pixelSize: Theme.titleText + 6
            text: root.book.title
        }
        Label {
            Layout.fillWidth: true
            color: Theme.muted
            objectName: "gradebook/summary"
            text: root.book.summary
        }
        Button {
            enabled: !root.book.busy && root.book.students.count > 0
            objectName: "gradebook/export"
            primary: true
            text: qsTr("Save as CSV…")

            onClicked: root.book.browseForExport()
        }
    }
    RowLayout {
        height: root.height - y - 20
        spacing: 12
        width: heading.width
        x: heading.x
        y: heading.y + heading.height + 12

        Card {
            Layout.fillHeight: true
            Layout.fillWidth: true
            radius: 12
            visible: root.tasks.length > 0

            Item {
                id: heads

                clip: true
                height: Math.round(40 * Theme.growth)
                width: table.width
                x: table.x
                y: 12

                Row {
                    x: -table.contentX

                    Head {
                        text: qsTr("Student")
                        width: root.nameWidth
                    }
                    Head {
                        text: qsTr("Total")
                        width: 64 * Theme.growth
                    }
                    Repeater {
                        model: root.tasks.length

                        Head {
                            required property int index

                            leftPadding: 11
                            text: Glossary.keepingWords(root.tasks[index] ?? "")
                            width: root.cellWidth
                        }
                    }
                }
            }
            ScrollList {
                id: table

                anchors.fill: parent
                anchors.margins: 14
                anchors.topMargin: heads.y + heads.height
                contentWidth: root.nameWidth + 64 * Theme.growth + root.tasks.length * root.cellWidth
                flickableDirection: Flickable.AutoFlickIfNeeded
                model: root.book.students

                T.ScrollBar.horizontal: ScrollBar {}
                delegate: StudentRow {
                    required property int index

                    cellWidth: root.cellWidth
                    nameWidth: root.nameWidth
                    objectName: "student/" + index
                    tasks: root.tasks
                    width: table.contentWidth

                    onRunRequested: task => root.book.showRun(index, task, root.sandbox)
                }
            }
        }
        Card {
            Layout.fillHeight: true
            Layout.fillWidth: root.tasks.length === 0
            Layout.preferredWidth: Math.round(Math.max(300, root.width * 0.27))
            radius: 12

            Page {
                anchors.fill: parent

                Heading {
                    text: qsTr("Files to look at")
                    visible: root.book.remarks !== ""
                }
                Paragraph {
                    Accessible.name: text
                    Accessible.role: Accessible.StaticText
                    Layout.bottomMargin: Theme.gap
                    color: Theme.danger
                    font.pixelSize: Theme.bodyText - 1
                    objectName: "gradebook/remarks"
                    text: root.book.remarks
                    visible: text !== ""
                }
                Heading {
                    Layout.fillWidth: true
                    text: root.book.wrongAnswers.count > 0 ? qsTr("The most common wrong answers") : qsTr("No answer was wrong")
                    visible: !root.book.busy && root.book.students.count > 0
                }
                LayoutRepeater {
                    model: root.book.wrongAnswers

                    ColumnLayout {
                        id: wrong

                        required property WrongAnswerView view
                        required property int index

                        Layout.topMargin: 6
                        spacing: 3

                        RowLayout {
                            spacing: Theme.gap

                            ShareBar {
                                Layout.preferredWidth: 60
                                least: height
                                share: wrong.view.share
                            }
                            Note {
                                Layout.fillWidth: true
                                text: wrong.view.count + " · " + wrong.view.task
                            }
                        }
                        Remark {
                            text: Glossary.keepingWords(wrong.view.question)
                        }
                        Paragraph {
                            color: Theme.danger
                            font.weight: Font.DemiBold
                            objectName: "wrong/" + wrong.index
                            text: Glossary.keepingWords(wrong.view.answer)
                        }
                    }
                }
            }
        }
    }

    component Head: Paragraph {
        color: Theme.muted
        font.pixelSize: Theme.bodyText - 1
        font.weight: Font.DemiBold
        maximumLineCount: 2
    }
}
