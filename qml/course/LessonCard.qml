import QtQuick
import QtQuick.Templates as T
import RebalanceLab

T.AbstractButton {
    id: root

    required property LessonView view

    Accessible.description: view.status + ". " + view.summary
    Accessible.name: view.title
    Accessible.role: Accessible.Button
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: Math.round(112 * Theme.growth)
    objectName: "course/" + view.lessonId

    Keys.onReturnPressed: clicked()

    background: Card {
        border.color: root.hovered ? Theme.accent : Theme.border
        radius: 10

        FocusRing {
            visible: root.visualFocus
        }
    }

    Mark {
        id: number

        chosen: root.view.share > 0
        good: root.view.done
        implicitHeight: Math.round(13 * Theme.growth) * 2
        text: root.view.number
        x: 12
        y: 11
    }
    Column {
        spacing: 3
        width: root.width - x - 10
        x: number.x + number.width + 10
        y: 14

        Paragraph {
            id: title

            font.weight: Font.DemiBold
            maximumLineCount: 2
            text: Glossary.keepingWords(root.view.title)
            width: parent.width
        }
        Remark {
            font.pixelSize: Theme.bodyText - 1
            maximumLineCount: 4 - title.lineCount
            text: Glossary.keepingWords(Glossary.plain(root.view.summary))
            width: parent.width
        }
    }
    Note {
        id: status

        color: root.view.done ? Theme.stable : root.view.share > 0 ? Theme.accent : Theme.muted
        font.weight: Font.DemiBold
        objectName: root.objectName + "/status"
        text: root.view.status
        x: number.x + number.width + 10
        y: root.height - height - 9
    }
    ShareBar {
        anchors.verticalCenter: status.verticalCenter
        least: height
        share: root.view.share
        visible: !root.view.done && share > 0
        width: root.width - x - 14
        x: status.x + status.width + Theme.gap
    }
}
