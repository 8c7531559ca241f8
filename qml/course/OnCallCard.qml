import QtQuick
import QtQuick.Layouts
import RebalanceLab

// The way into an incident whose cause the learner is not told.
Card {
    id: root

    required property Course course
    // As for UnitCard.
    required property real room

    implicitHeight: words.height + 28
    radius: 12

    Column {
        id: words

        spacing: 4
        width: root.room - 3 * x - start.width
        x: 21
        y: 14

        RowLayout {
            spacing: 12

            Heading {
                font.pixelSize: Theme.titleText + 1
                text: qsTr("On call")
            }
            Label {
                color: Theme.muted
                objectName: "course/onCall/detail"
                text: root.course.onCallDetail
            }
        }
        Paragraph {
            color: Theme.muted
            text: Glossary.keepingWords(qsTr("You are paged about a group that you have never seen. The cause can be any in the course. Find it in the logs, the offsets and the stage, and then fix it."))
            width: words.width
        }
    }
    Button {
        id: start

        anchors.verticalCenter: parent.verticalCenter
        iconName: "risk"
        implicitHeight: 38
        objectName: "course/onCall"
        text: qsTr("Take an incident")
        x: root.room - width - words.x

        onClicked: root.course.open("on-call")
    }
}
