import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// A lesson on the path through its unit.
T.AbstractButton {
    id: root

    required property LessonView view
    // Whether the path goes on from here, in this row.
    required property bool leadsOn

    Accessible.description: view.status + ". " + view.tip
    Accessible.name: view.title
    Accessible.role: Accessible.Button
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: words.y + words.height + 8
    objectName: "course/" + view.lessonId

    Keys.onReturnPressed: clicked()

    background: Rectangle {
        border.color: root.view.next || root.hovered ? Theme.accent : "transparent"
        color: root.view.next ? Theme.accentFill : "transparent"
        radius: 10

        FocusRing {
            visible: root.visualFocus
        }
    }

    Rectangle {
        anchors.verticalCenter: number.verticalCenter
        color: root.view.done ? Theme.stable : Theme.border
        height: 3
        radius: 1.5
        visible: root.leadsOn
        width: root.width - number.width - 8
        x: number.x + number.width + 4
    }
    Mark {
        id: number

        chosen: root.view.next || root.view.share > 0
        good: root.view.done
        implicitHeight: Math.round(14 * Theme.growth) * 2
        radius: root.view.kind === "lesson" ? height / 2 : 7
        text: root.view.number
        x: 9
        y: 8
    }
    Column {
        id: words

        spacing: 3
        width: root.width - x - 9
        x: 9
        y: number.y + number.height + 6

        Paragraph {
            font.pixelSize: Theme.bodyText - 1
            font.weight: Font.DemiBold
            maximumLineCount: 3
            text: Glossary.keepingWords(root.view.title)
            width: parent.width
        }
        Remark {
            maximumLineCount: 3
            text: Glossary.keepingWords(root.view.summary)
            visible: text !== "" && root.width > 190 * Theme.growth
            width: parent.width
        }
        Note {
            color: root.view.done ? Theme.stable : root.view.share > 0 ? Theme.accent : Theme.muted
            font.weight: Font.DemiBold
            objectName: root.objectName + "/status"
            text: root.view.status
            width: parent.width
        }
        Note {
            objectName: root.objectName + "/level"
            text: root.view.levelText + (root.view.levelText !== "" && root.view.after !== "" ? " · " : "") + root.view.after
            visible: !root.view.done
            width: parent.width
        }
    }
    Tip {
        shown: root.hovered || root.visualFocus
        text: Glossary.keepingWords(root.view.tip)
    }
}
