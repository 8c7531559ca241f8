pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// A playlist: its parts in order, and the selected one with its notes.
Item {
    id: root

    required property Lecture lecture
    readonly property LectureView view: lecture.view

    signal presentRequested
    signal runRequested

    objectName: "playlist"

    onVisibleChanged: list.positionViewAtIndex(view.index, ListView.Contain)

    RowLayout {
        id: heading

        spacing: Theme.gap
        width: Math.min(root.width - 40, 1420 * Theme.growth)
        x: Math.round((root.width - width) / 2)
        y: 16

        ToolButton {
            iconName: "back"
            objectName: "playlist/close"
            text: qsTr("Back to the course map")

            onClicked: root.lecture.hide()
        }
        Field {
            Accessible.name: placeholderText
            Layout.fillWidth: true
            font.family: Theme.sans
            font.pixelSize: Theme.titleText + 2
            font.weight: Font.Bold
            implicitHeight: 38
            maximumLength: 100
            objectName: "playlist/title"
            placeholderText: qsTr("Title")
            text: root.view.title

            onTextEdited: root.lecture.write(Lecture.Title, text)
        }
        Label {
            color: Theme.muted
            objectName: "playlist/summary"
            rightPadding: Theme.gap
            text: root.view.summary
        }
        Chooser {
            readonly property var builtIn: Array.from(root.lecture.builtInTitles())

            choices: builtIn.concat([qsTr("A playlist file…"), qsTr("A new playlist")])
            menuWidth: 500
            objectName: "playlist/open"
            text: qsTr("Open")

            onChosen: index => index < builtIn.length ? root.lecture.openBuiltIn(index) : index === builtIn.length ? root.lecture.browse() : root.lecture.create()
        }
        Button {
            checked: root.lecture.unsaved
            objectName: "playlist/save"
            text: qsTr("Save…")

            onClicked: root.lecture.browseForSave()
        }
        Button {
            enabled: root.view.index >= 0
            iconName: "present"
            implicitHeight: 38
            objectName: "playlist/present"
            primary: true
            text: root.view.index > 0 ? qsTr("Present from here") : qsTr("Present")

            onClicked: root.presentRequested()
        }
    }
    Card {
        id: parts

        height: root.height - y - 16
        radius: 12
        width: Math.round(heading.width * 0.42)
        x: heading.x
        y: heading.y + heading.height + 12

        ScrollList {
            id: list

            anchors.bottomMargin: 52
            anchors.fill: parent
            anchors.margins: 8
            currentIndex: root.view.index
            highlightMoveDuration: 0
            keyNavigationEnabled: false
            model: root.lecture.entries

            delegate: TimedRow {
                required property EntryOfPlaylist view
                required property int index

                detail: view.detail
                faulty: view.faulty
                highlighted: index === root.view.index
                objectName: "playlist/item/" + index
                text: view.title
                time: view.begins
                width: list.width - 8

                onActiveFocusChanged: list.positionViewAtIndex(index, ListView.Contain)
                onClicked: root.lecture.select(index)
            }
        }
        RowLayout {
            spacing: 4
            width: parts.width - 2 * x
            x: 12
            y: parts.height - height - 10

            Chooser {
                choices: [qsTr("Lessons…"), qsTr("The sandbox's run, with its bookmarks"), qsTr("A card with a title and text")]
                menuWidth: 320
                objectName: "playlist/add"
                text: qsTr("Add")

                onChosen: index => index === 0 ? adding.open() : index === 1 ? root.runRequested() : root.addCard()
            }
            Button {
                iconName: "undo"
                objectName: "playlist/restore"
                text: qsTr("Put it back")
                visible: root.lecture.canRestore

                onClicked: root.lecture.restore()
            }
            Item {
                Layout.fillWidth: true
            }
            IconButton {
                enabled: root.view.index > 0
                iconName: "up"
                objectName: "playlist/up"
                text: qsTr("Move up")

                onClicked: root.lecture.move(-1)
            }
            IconButton {
                enabled: root.view.index + 1 < list.count
                iconName: "down"
                objectName: "playlist/down"
                text: qsTr("Move down")

                onClicked: root.lecture.move(1)
            }
            Button {
                enabled: root.view.index >= 0
                objectName: "playlist/remove"
                text: qsTr("Remove")

                onClicked: root.lecture.remove()
            }
        }
    }
    Card {
        height: parts.height
        radius: 12
        width: heading.width - parts.width - 12
        x: parts.x + parts.width + 12
        y: parts.y

        Remark {
            anchors.centerIn: parent
            text: qsTr("Add lessons, runs and cards, in the order in which you will show them.")
            visible: root.view.index < 0
        }
        PlaylistItemEditor {
            id: editor

            anchors.fill: parent
            anchors.margins: 4
            lecture: root.lecture
            visible: root.view.index >= 0
        }
    }
    // By then the menu has given the focus back.
    Timer {
        id: menuClosed

        interval: 1

        onTriggered: editor.begin()
    }
    LazyDialog {
        id: adding

        Dialog {
            id: dialog

            acceptEnabled: lessons.chosen.length > 0
            acceptText: qsTr("Add")
            implicitWidth: 560 * Theme.growth
            objectName: "addLessons"
            title: qsTr("Add lessons")

            onAboutToShow: {
                lessons.chosen = [];
                root.lecture.course.homework.offer();
            }
            onSubmitted: {
                root.lecture.addLessons(lessons.chosen);
                close();
            }

            LessonChecklist {
                id: lessons

                implicitHeight: Math.max(120, Math.min(440 * Theme.growth, dialog.room))
                model: root.lecture.course.homework.choices
                objectName: "addLessons/list"
            }
        }
    }

    function addCard(): void {
        lecture.addCard();
        menuClosed.start();
    }
}
