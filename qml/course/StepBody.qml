pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import RebalanceLab

// What a step says and asks, and what came of it.
Page {
    id: root

    required property LessonPage page
    required property Player player
    // 1 beside the stage, and more for a room.
    property real size: 1
    readonly property int textSize: Math.round(Theme.bodyText * size)
    readonly property string place: page.title + page.step
    // Whatever is added to a step comes at its end.
    readonly property string news: page.then + page.verdict + page.error + page.hints.length
    property bool following

    component Box: Rectangle {
        id: box

        default property alias content: inside.data

        Layout.fillWidth: true
        implicitHeight: inside.height + 18
        radius: Theme.radius

        children: ColumnLayout {
            id: inside

            spacing: 7
            width: box.width - 20
            x: 10
            y: 9
        }
    }

    onContentHeightChanged: follow()
    onMovementStarted: following = false
    onNewsChanged: {
        following = page.done || page.verdict !== "" || page.error !== "" || following;
        follow();
    }
    onPlaceChanged: {
        following = false;
        contentY = 0;
    }

    Heading {
        Layout.bottomMargin: -5
        color: Theme.accent
        font.capitalization: Font.AllUppercase
        font.letterSpacing: 0.6
        font.pixelSize: Math.round(Theme.smallText * root.size)
        objectName: "lesson/kind"
        text: root.page.label
        visible: text !== ""
    }
    ProseText {
        Accessible.role: Accessible.Heading
        Layout.fillWidth: true
        font.pixelSize: Math.round((Theme.titleText + 2) * root.size)
        font.weight: Font.Bold
        lineHeight: 1
        linked: false
        objectName: "lesson/heading"
        source: root.page.heading
    }
    ProseText {
        Layout.bottomMargin: 2
        Layout.fillWidth: true
        font.pixelSize: root.textSize
        objectName: "lesson/text"
        source: root.page.text
    }
    LessonPicture {
        Accessible.name: root.page.pictureText
        Accessible.role: Accessible.Graphic
        Layout.fillWidth: true
        Layout.preferredHeight: implicitWidth > 0 ? implicitHeight * Math.min(1, (root.width - 2 * Theme.margin - 4) / implicitWidth) : 0
        objectName: "lesson/picture"
        png: root.page.picture
        visible: implicitWidth > 0
    }
    LayoutRepeater {
        model: root.page.answers

        AnswerButton {
            Layout.fillWidth: true
            objectName: "answer/" + index
            open: root.page.canAnswer && !view.picked
            textSize: root.textSize
            // What was neither picked nor right makes room for the explanations.
            visible: !root.page.done || view.why !== ""

            onClicked: root.player.answer(index)
        }
    }
    ExerciseBoard {
        Layout.fillWidth: true
        page: root.page
        player: root.player
        textSize: root.textSize - 1
    }
    Remark {
        objectName: "lesson/stakes"
        text: root.page.stakes
        visible: text !== ""
    }
    LayoutRepeater {
        model: root.page.levers

        LeverRow {
            required property int index

            Layout.fillWidth: true
            enabled: !root.page.running
            objectName: "lever/" + index

            onChosen: choice => root.player.chooseLever(index, choice)
            onEdited: value => root.player.setLever(index, value)
            onSubmitted: root.player.run()
        }
    }
    Box {
        color: Theme.background
        visible: root.page.needs.count > 0

        LayoutRepeater {
            model: root.page.needs

            NeedRow {
                required property int index

                Layout.fillWidth: true
                objectName: "need/" + index
                textSize: root.textSize - 1
            }
        }
    }
    LayoutRepeater {
        model: root.page.done ? 0 : root.page.hints.length

        Box {
            id: hint

            required property int index

            color: Theme.rebalancingFill

            Component.onCompleted: root.following = true

            ProseText {
                Layout.fillWidth: true
                font.pixelSize: root.textSize - 1
                objectName: "hint/" + hint.index
                source: root.page.hints[hint.index] ?? ""
            }
        }
    }
    ErrorText {
        font.pixelSize: root.textSize - 1
        objectName: "lesson/error"
        text: root.page.error
    }
    Box {
        color: root.page.success ? Theme.stableFill : root.page.done ? Theme.accentFill : Theme.dangerFill
        visible: root.page.verdict !== "" || root.page.then !== ""

        Paragraph {
            Accessible.name: text
            Accessible.role: Accessible.AlertMessage
            color: root.page.success ? Theme.stable : Theme.danger
            font.pixelSize: root.textSize + (root.page.success ? 2 : -1)
            font.weight: Font.Bold
            objectName: "lesson/verdict"
            text: Glossary.keepingWords(root.page.verdict)
            visible: text !== ""
        }
        ProseText {
            Layout.fillWidth: true
            font.pixelSize: root.textSize - 1
            font.weight: Font.DemiBold
            objectName: "lesson/par"
            source: root.page.scoreDetail
        }
        ProseText {
            Layout.fillWidth: true
            font.pixelSize: root.textSize
            objectName: "lesson/then"
            source: root.page.then
        }
    }

    function follow(): void {
        contentY = following ? Math.max(0, contentHeight - height) : Math.min(contentY, Math.max(0, contentHeight - height));
    }
}
