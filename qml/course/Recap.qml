import QtQuick
import RebalanceLab

// What to take away from the lesson that has just been finished.
Rectangle {
    id: root

    required property Course course

    color: Theme.stableFill
    implicitHeight: column.height + 36
    objectName: "recap"
    radius: 14

    Announcement {
        text: root.course.recapTitle === "" ? "" : heading.text + " " + root.course.recapResult + " " + Glossary.plain(root.course.recapPoints)
    }
    Mark {
        id: mark

        good: true
        implicitHeight: Math.round(16 * Theme.growth) * 2
        x: 28
        y: 16
    }
    Column {
        id: column

        spacing: Theme.gap
        width: root.width - x - 28
        x: mark.x + mark.width + 14
        y: 18

        Heading {
            id: heading

            font.pixelSize: Theme.titleText + 4
            text: qsTr("You have finished “%1”").arg(root.course.recapTitle)
            width: column.width
        }
        ProseText {
            font.pixelSize: Theme.bodyText + 2
            objectName: "recap/points"
            source: root.course.recapPoints
            width: column.width
        }
        Paragraph {
            color: Theme.stable
            font.weight: Font.DemiBold
            objectName: "recap/result"
            text: Glossary.keepingWords(root.course.recapResult)
            visible: text !== ""
            width: column.width
        }
        Button {
            iconName: "risk"
            objectName: "recap/onCall"
            text: qsTr("Take the next incident")
            visible: root.course.recapsIncident

            onClicked: root.course.open("on-call")
        }
    }
}
